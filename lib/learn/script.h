/* A short line of play that the program itself holds, written in SAN. */
#pragma once

#include "lib/base/status.h"
#include "lib/chess/position.h"

enum { MAX_SCRIPT_PLIES = 24 };

typedef struct {
    Position positions[MAX_SCRIPT_PLIES + 1]; /* before each move, and after the last */
    Move moves[MAX_SCRIPT_PLIES];
    int length;
} Script;

/* Reads moves with single spaces between them, up to the text's end or a "|". */
Status script_read(const Position *start, const char *text, Script *script, Error *error);
/* Its move in that position, or NO_MOVE. Where it stands there twice, that of `ply`, or else the last. */
Move script_move(const Script *script, const Position *position, int ply);
