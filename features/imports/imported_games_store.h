/* Imported games as rows of `games`, stored some thousands at a time. */
#pragma once

#include "features/imports/import_batches_store.h"

/* In the order that game_rows_add writes them. */
#define IMPORTED_GAME_COLUMNS                                                                                \
    "import_key, batch_id, owner_id, collection_id, owner_seat, public, mode, status,"                       \
    "   white, black, white_rating, black_rating, played_at, created_at, played_on, result, ending,"         \
    "   clock_kind, clock_initial, clock_increment,"                                                         \
    "   variant, start_fen, ply_count, moves, ply_clocks, pgn_tags, pgn_moves"

#define CHAPTER_TAG "ChapterName"

typedef enum {
    ROW_NEW,
    ROW_DUPLICATE,
    ROW_CONTESTED, /* a copy of a known game, which may bring notes */
} RowFate;

/* A part of the bytes of a GameRows. */
typedef struct {
    size_t offset, length;
} Extent;

typedef struct {
    int64_t key;
    Extent whole, clocks, tags, movetext; /* a null value has no length */
    int64_t chapter;                      /* a hash of the name of a study's chapter, or 0 */
    int64_t kept_bytes;                   /* what it counts for in a quota */
    RowFate fate;
    bool taken_for_new; /* it is not looked for; if it is stored after all, storing it is refused */
    GameId twin;        /* the stored game that it is a copy of, or 0 */
} GameRow;

/* A zeroed one is empty. Filling it needs no Store. */
typedef struct {
    GameRow *rows;
    int count, capacity;
    Text bytes;
    Text scratch;
    Move *moves;
    Millis *clocks;
} GameRows;

enum { NO_SEAT = -1 };

void game_rows_add(GameRows *rows, const Batch *batch, const PgnGame *game, int owner_seat);
void game_rows_clear(GameRows *rows);
void game_rows_free(GameRows *rows);
/* Marks each row that repeats an earlier one as ROW_DUPLICATE or ROW_CONTESTED. */
void game_rows_mark_repeats(GameRows *rows);

static inline bool game_row_is_noted(const GameRow *row) {
    return row->clocks.length || row->movetext.length || row->chapter;
}

/* A hash of its clocks, its movetext and its chapter's name. */
int64_t game_row_digest(const GameRows *rows, const GameRow *row);
/* Mixes that into its key. */
void game_row_rekey(GameRows *rows, GameRow *row);
/* NULL for a null value. */
const char *game_row_text(Arena *arena, const GameRows *rows, Extent value);
const Millis *game_row_clocks(Arena *arena, const GameRows *rows, const GameRow *row, int *count);

/* Stores the new rows; of a dry run, only their keys. STATUS_CONFLICT when one is stored
 * already. */
Status imported_games_store(Store *store, const Batch *batch, const GameRows *rows);
Status imported_games_forget_dry_run(Store *store, BatchId batch);
Status imported_games_find(Store *store, int64_t key, GameId *id);

/* Deletes up to `limit` of a batch's games with their reviews' jobs, and says how many went. */
Status imported_games_delete(Store *store, BatchId batch, int limit, int *deleted);
/* Renews the planner's figures, which a large batch leaves far behind. */
Status imported_games_analyze(Store *store);
