/* A review as PGN notes: marks, [%eval] scores, the reasons in English, and their lines as variations. */
#pragma once

#include "lib/base/json.h"
#include "lib/base/status.h"
#include "lib/pgn/game.h"

/* `review` is the API's Review of the game's main line. The game's own comments and variations stay; only an
 * old score, and an old mark on a move that the review marks, give way. */
Status review_annotate(Arena *arena, const json_t *review, PgnGame *game, Error *error);
