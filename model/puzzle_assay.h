/* Tests an error for a puzzle that the stock lacks. Each test is dearer than the one before: a skim by the
 * engine, a small search at each step, the quotas, and the search that confirms. */
#pragma once

#include "lib/base/rng.h"
#include "model/puzzle_quotas.h"
#include "platform/uci/engine.h"

enum { KNOWN_SLOTS = 1 << 16 };

typedef struct {
    Engine *engine;
    Error *error;
    Rng rng;
    Stock stock;
    PositionHash known[KNOWN_SLOTS];
} Mine;

/* Prints the puzzle as a row of the stock, and counts it. */
void mine_keep(Mine *mine, const Course *line);
/* `line` is an error, and a guess at what punishes it. It becomes the puzzle that was kept, or is emptied. */
Status mine_assay(Mine *mine, Course *line);
