/* Imported games as rows of `games`, stored some thousands at a time. */
#pragma once

#include "lib/store/import_batches.h"

typedef struct {
    int64_t key;
    size_t offset, length; /* in the bytes of its GameRows */
    int64_t kept_bytes;    /* what it counts for in a quota */
    bool skipped;          /* it is not to be stored */
} GameRow;

/* A zeroed one is empty. Filling it needs no Store. */
typedef struct {
    GameRow *rows;
    int count, capacity;
    Text bytes;
    Text scratch;
    Millis *clocks;
} GameRows;

enum { NO_SEAT = -1 };

void game_rows_add(GameRows *rows, const Batch *batch, const PgnGame *game, int owner_seat);
void game_rows_clear(GameRows *rows);
void game_rows_free(GameRows *rows);
/* Marks as skipped each row that repeats an earlier one. */
void game_rows_skip_repeats(GameRows *rows);

/* Marks as skipped each row that is stored already, or that this dry run has met. */
Status imported_games_skip_known(Store *store, const Batch *batch, GameRows *rows, int *count);
/* Stores the rows that are not skipped; of a dry run, only their keys. STATUS_CONFLICT when one is stored
 * already. */
Status imported_games_store(Store *store, const Batch *batch, const GameRows *rows);
Status imported_games_forget_dry_run(Store *store, BatchId batch);
Status imported_games_find(Store *store, int64_t key, GameId *id);

/* Deletes up to `limit` of a batch's games, and says how many went. */
Status imported_games_delete(Store *store, BatchId batch, int limit, int *deleted);
/* Renews the planner's figures, which a large batch leaves far behind. */
Status imported_games_analyze(Store *store);
