#include "lib/store/imported_games.h"

#include <endian.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "lib/base/macros.h"
#include "lib/chess/fen.h"
#include "lib/pgn/facts.h"
#include "lib/pgn/writer.h"
#include "lib/store/copy.h"
#include "lib/store/games.h"
#include "lib/store/sql.h"

/* In the order that game_rows_add writes them. */
#define COPY_GAMES                                                                                           \
    "COPY games (import_key, batch_id, owner_id, collection_id, owner_seat, public, mode, status,"           \
    "   white, black, white_rating, black_rating, played_at, created_at, result, ending,"                    \
    "   clock_kind, clock_initial, clock_increment,"                                                         \
    "   variant, start_fen, ply_count, moves, ply_clocks, pgn_tags, pgn_moves) FROM STDIN (FORMAT binary)"
enum { GAME_COLUMN_COUNT = 26, FIRST_CAPACITY = 64, MAX_NAME_BYTES = 200 };

static void copy_id(Text *out, int64_t id) {
    if (id) {
        copy_bigint(out, id);
    } else {
        copy_null(out);
    }
}

static void copy_integer_if(Text *out, bool known, int number) {
    if (known) {
        copy_integer(out, number);
    } else {
        copy_null(out);
    }
}

/* The tag section keeps the whole of a name that is too long for a list. */
static void copy_name(Text *out, const char *name) {
    size_t length = strnlen(name, MAX_NAME_BYTES);
    while ((name[length] & 0xc0) == 0x80) {
        length--;
    }
    copy_bytes(out, name, length);
}

static void copy_facts(Text *out, const PgnGame *game) {
    copy_name(out, pgn_tag_or(game, "White", "?"));
    copy_name(out, pgn_tag_or(game, "Black", "?"));
    for (Color color = WHITE; color <= BLACK; color++) {
        int rating = pgn_rating(game, color);
        copy_integer_if(out, rating != 0, rating);
    }
    int64_t played_at;
    played_at = pgn_played_at(game, &played_at) ? played_at : time(NULL);
    copy_timestamp(out, played_at);
    copy_timestamp(out, played_at);
    copy_text(out, game->result ? PGN_RESULT_NAMES[game->result] : NULL);
    copy_text(out, ENDING_NAMES[pgn_ending(game)]);
    TimeControl control = pgn_time_control(game);
    copy_text(out, CLOCK_KIND_NAMES[control.kind]);
    copy_integer_if(out, control.kind != CLOCK_NONE, control.initial_s);
    copy_integer_if(out, control.kind != CLOCK_NONE, control.increment_s);
}

/* Returns its length. */
static size_t copy_scratch(GameRows *rows) {
    size_t length = rows->scratch.length;
    copy_bytes(&rows->bytes, text_string(&rows->scratch), length);
    text_clear(&rows->scratch);
    return length;
}

/* Returns the bytes that count towards a quota. */
static size_t copy_play(GameRows *rows, const PgnGame *game) {
    Text *out = &rows->bytes;
    bool chess960 = game->start.chess960;
    char fen[FEN_SIZE];
    copy_text(out, chess960 ? CHESS960_VARIANT.name : STANDARD_VARIANT.name);
    copy_text(out, chess960 || pgn_has_own_start(game) ? fen_write(&game->start, fen) : NULL);
    copy_integer(out, game->ply_count);
    for (int ply = 0; ply < game->ply_count; ply++) {
        text_append(&rows->scratch, &(uint16_t){htole16(game->moves[ply])}, sizeof(Move));
    }
    size_t kept = copy_scratch(rows);
    if (game->annotated && pgn_ply_clocks(game, rows->clocks)) {
        copy_integers(out, rows->clocks, game->ply_count);
    } else {
        copy_null(out);
    }
    pgn_write_tags(&rows->scratch, game);
    kept += copy_scratch(rows);
    if (!game->annotated || pgn_has_only_clocks(game)) {
        copy_null(out);
        return kept;
    }
    pgn_write_moves(&rows->scratch, game);
    return kept + copy_scratch(rows);
}

void game_rows_add(GameRows *rows, const Batch *batch, const PgnGame *game, int owner_seat) {
    if (rows->count == rows->capacity) {
        rows->capacity = MAX(2 * rows->capacity, FIRST_CAPACITY);
        rows->rows = must_realloc(rows->rows, (size_t)rows->capacity * sizeof(GameRow));
        rows->clocks = must_realloc(rows->clocks, PGN_MAX_PLIES * sizeof(Millis));
    }
    Text *out = &rows->bytes;
    GameRow row = {.key = pgn_identity(game, batch->owner - batch->collection), .offset = out->length};
    copy_row(out, GAME_COLUMN_COUNT);
    copy_bigint(out, row.key);
    copy_bigint(out, batch->id);
    copy_id(out, batch->owner);
    copy_id(out, batch->collection);
    copy_integer_if(out, owner_seat != NO_SEAT, owner_seat);
    copy_bool(out, batch->collection != 0);
    copy_text(out, MODE_NAMES[MODE_IMPORTED]);
    copy_text(out, GAME_STATUS_NAMES[GAME_FINISHED]);
    copy_facts(out, game);
    row.kept_bytes = (int64_t)copy_play(rows, game);
    row.length = out->length - row.offset;
    rows->rows[rows->count++] = row;
}

void game_rows_clear(GameRows *rows) {
    rows->count = 0;
    text_clear(&rows->bytes);
}

void game_rows_free(GameRows *rows) {
    free(rows->rows);
    free(rows->clocks);
    text_free(&rows->bytes);
    text_free(&rows->scratch);
    *rows = (GameRows){0};
}

void game_rows_skip_repeats(GameRows *rows) {
    Arena arena = {0};
    size_t size = 2 * (size_t)rows->count + 1;
    const GameRow **seen = ARENA_NEW(&arena, const GameRow *, size);
    for (int i = 0; i < rows->count; i++) {
        GameRow *row = &rows->rows[i];
        size_t slot = (uint64_t)row->key % size;
        while (seen[slot] && seen[slot]->key != row->key) {
            slot = (slot + 1) % size;
        }
        row->skipped = seen[slot] != NULL;
        seen[slot] = row;
    }
    arena_reset(&arena);
}

/* The keys of all rows, or of those that are not skipped. */
static SqlValue keys_of(Store *store, const GameRows *rows, bool all) {
    int64_t *keys = ARENA_NEW(store->arena, int64_t, rows->count);
    int count = 0;
    for (int i = 0; i < rows->count; i++) {
        if (all || !rows->rows[i].skipped) {
            keys[count++] = rows->rows[i].key;
        }
    }
    return sql_ints(store->arena, keys, count);
}

Status imported_games_skip_known(Store *store, const Batch *batch, GameRows *rows, int *count) {
    /* Scalar subqueries, planned afresh, stay one index probe a key while the tables grow under us. */
    static const char KNOWN[] =
        "SELECT array_agg(place - 1) AS places FROM unnest($1::bigint[]) WITH ORDINALITY AS given (key, "
        "place) "
        "WHERE (SELECT true FROM games WHERE import_key = key)"
        "   OR ($3 AND (SELECT true FROM import_dry_keys WHERE batch_id = $2 AND import_key = key))";
    const SqlValue values[] = {keys_of(store, rows, true), sql_int(batch->id), sql_bool(batch->dry_run)};
    Rows found;
    TRY(SQL(store, NULL, "SET LOCAL enable_seqscan = off"));
    TRY(sql_once(store, &found, KNOWN, values, COUNT_OF(values)));
    TRY(SQL(store, NULL, "RESET enable_seqscan"));
    const int64_t *places = row_ints(&found, 0, "places", count);
    for (int i = 0; i < *count; i++) {
        rows->rows[places[i]].skipped = true;
    }
    return STATUS_OK;
}

Status imported_games_store(Store *store, const Batch *batch, const GameRows *rows) {
    if (batch->dry_run) {
        return SQL(store, NULL, "INSERT INTO import_dry_keys SELECT $1, unnest($2::bigint[])",
                   sql_int(batch->id), keys_of(store, rows, false));
    }
    TRY(copy_begin(store, COPY_GAMES));
    for (int i = 0; i < rows->count;) {
        size_t offset = rows->rows[i].offset, length = 0;
        for (; i < rows->count && !rows->rows[i].skipped; i++) {
            length += rows->rows[i].length;
        }
        copy_send(store, rows->bytes.bytes + offset, length);
        i++;
    }
    return copy_end(store);
}

Status imported_games_forget_dry_run(Store *store, BatchId batch) {
    return SQL(store, NULL, "DELETE FROM import_dry_keys WHERE batch_id = $1", sql_int(batch));
}

Status imported_games_find(Store *store, int64_t key, GameId *id) {
    Rows rows;
    TRY(SQL(store, &rows, "SELECT id FROM games WHERE import_key = $1", sql_int(key)));
    *id = rows.count ? row_int(&rows, 0, "id") : 0;
    return STATUS_OK;
}

Status imported_games_delete(Store *store, BatchId batch, int limit, int *deleted) {
    const SqlValue values[] = {sql_int(batch), sql_int(limit)};
    Rows rows;
    TRY(sql_once(store, &rows,
                 "DELETE FROM games WHERE id = ANY (ARRAY("
                 "   SELECT id FROM games WHERE batch_id = $1 ORDER BY batch_id, id LIMIT $2))",
                 values, COUNT_OF(values)));
    *deleted = rows.count;
    return STATUS_OK;
}

Status imported_games_analyze(Store *store) {
    return SQL(
        store, NULL,
        "ANALYZE (SKIP_LOCKED) games (id, owner_id, batch_id, collection_id, played_at, mode, status)");
}
