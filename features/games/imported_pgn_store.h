/* An imported game's row as PGN again, with all of its tags and notes. */
#pragma once

#include "lib/base/text.h"
#include "lib/chess/types.h"
#include "platform/db/sql.h"

/* For statements that select IMPORTED_PGN_COLUMNS from `games g`. Appends one game and a blank line. */
#define IMPORTED_PGN_COLUMNS                                                                                 \
    "g.variant, g.start_fen, g.moves, g.ply_clocks, g.result, g.pgn_tags, g.pgn_moves"
Status imported_pgn_from_row(Store *store, const Rows *rows, int row, Text *out);

/* STATUS_NOT_FOUND when there is no such imported game. It does not ask who may see it. */
Status imported_pgn_load(Store *store, GameId id, Text *out);
/* The PGN of the first `done` games, which are as many as fit in a few megabytes; NULL for one that was not
 * imported. */
Status imported_pgn_of_games(Store *store, const GameId *ids, int count, const char **texts, int *done);
/* Makes one side of these imported games unknown. */
Status imported_pgn_forget_name(Store *store, const GameId *ids, int count, Color side);
