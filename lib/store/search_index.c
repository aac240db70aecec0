#include "lib/store/search_index.h"

#include "lib/base/macros.h"
#include "lib/search/facts_cache.h"
#include "lib/store/games.h"
#include "lib/store/sql.h"

_Static_assert(OPENING_MAX_PLIES == 60, "FIRST_MOVES takes two bytes for each");
#define FIRST_MOVES "substring(g.moves FOR 120) AS moves"
#define GAME_COLUMNS                                                                                         \
    "g.variant, g.start_fen, " FIRST_MOVES ", g.result, g.clock_kind, g.clock_initial, g.clock_increment"
/* Of the batches `b`, given SCOPE_VALUES. */
#define IN_SCOPE "(b.owner_id = $1 OR b.collection_id = $2) AND b.id = coalesce($3, b.id)"
#define SCOPE_VALUES(scope)                                                                                  \
    sql_id((scope).shelf.owner), sql_id((scope).shelf.collection), sql_id((scope).batch),                    \
        sql_int((int64_t)(scope).book)

Status search_index_snapshot(Store *store) {
    return SQL(store, NULL, "SET TRANSACTION ISOLATION LEVEL REPEATABLE READ");
}

/* Runs a statement that gives one bytea for each element of its arrays. The usual hexadecimal form would
 * double the megabytes that a search reads, so it asks for binary. */
static Status fetch_binary(Store *store, Rows *rows, const char *statement, const int64_t *ids,
                           const int64_t *buckets, int count) {
    PGconn *connection = NULL;
    TRY(sql_connection(store, &connection));
    const char *values[] = {sql_ints(store->arena, ids, count).bytes,
                            buckets ? sql_ints(store->arena, buckets, count).bytes : NULL};
    return sql_take(store, PQexecParams(connection, statement, buckets ? 2 : 1, NULL, values, NULL, NULL, 1),
                    rows);
}

static Bytes binary_at(const Rows *rows, int row) {
    return (Bytes){(const uint8_t *)PQgetvalue(rows->result, row, 0),
                   (size_t)PQgetlength(rows->result, row, 0)};
}

static Status load_buckets(Store *store, StoredSegment *segments, int count, const SearchKey *keys,
                           int key_count) {
    int64_t *ids = ARENA_NEW(store->arena, int64_t, count * key_count);
    int64_t *buckets = ARENA_NEW(store->arena, int64_t, count * key_count);
    for (int i = 0; i < count * key_count; i++) {
        ids[i] = segments[i / key_count].id;
        buckets[i] = bucket_of(keys[i % key_count]);
    }
    Rows rows;
    TRY(fetch_binary(
        store, &rows,
        "SELECT (SELECT postings FROM search_buckets b WHERE segment_id = w.id AND b.bucket = w.bucket) "
        "FROM unnest($1::bigint[], $2::integer[]) WITH ORDINALITY w (id, bucket, place) ORDER BY place",
        ids, buckets, count * key_count));
    for (int i = 0; i < rows.count; i++) {
        segments[i / key_count].segment.buckets[i % key_count] = binary_at(&rows, i);
    }
    return STATUS_OK;
}

Status search_index_segments(Store *store, IndexScope scope, const SearchKey *keys, int key_count,
                             StoredSegment **segments, int *count) {
    Rows rows;
    TRY(SQL(store, &rows,
            "SELECT s.id, s.first_id, s.last_id, s.deleted FROM import_batches b JOIN search_segments s ON "
            "s.batch_id = b.id "
            "WHERE " IN_SCOPE " AND s.book = $4 AND cardinality(s.deleted) < s.games "
            "ORDER BY s.newest DESC, s.first_id DESC",
            SCOPE_VALUES(scope)));
    *count = rows.count;
    *segments = ARENA_NEW(store->arena, StoredSegment, rows.count);
    for (int i = 0; i < rows.count; i++) {
        StoredSegment *stored = &(*segments)[i];
        stored->id = row_int(&rows, i, "id");
        stored->segment.first_id = row_int(&rows, i, "first_id");
        stored->slot_count = (int)(row_int(&rows, i, "last_id") - stored->segment.first_id + 1);
        stored->segment.deleted = row_ints(&rows, i, "deleted", &stored->segment.deleted_count);
    }
    return *count > 0 && key_count > 0 ? load_buckets(store, *segments, *count, keys, key_count) : STATUS_OK;
}

Status search_index_load_facts(Store *store, StoredSegment *segments, int count) {
    int64_t *ids = ARENA_NEW(store->arena, int64_t, count);
    int missing = 0;
    for (int i = 0; i < count; i++) {
        segments[i].segment.facts = facts_cache_get(store->arena, segments[i].id);
        if (!segments[i].segment.facts.length) {
            ids[missing++] = segments[i].id;
        }
    }
    if (!missing) {
        return STATUS_OK;
    }
    Rows rows;
    TRY(fetch_binary(store, &rows,
                     "SELECT (SELECT facts FROM search_segments s WHERE s.id = w.id) "
                     "FROM unnest($1::bigint[]) WITH ORDINALITY w (id, place) ORDER BY place",
                     ids, NULL, missing));
    for (int i = 0, row = 0; i < count; i++) {
        if (!segments[i].segment.facts.length) {
            segments[i].segment.facts = binary_at(&rows, row++);
            facts_cache_put(segments[i].id, segments[i].segment.facts);
        }
    }
    return STATUS_OK;
}

Status search_index_backlogs(Store *store, IndexScope scope, Backlog **backlogs, int *count) {
    Rows rows;
    if (scope.shelf.owner == 0 && scope.shelf.collection == 0) {
        TRY(SQL(
            store, &rows,
            "SELECT b.id, b.last_id FROM indexed_batches($1) b "
            "WHERE b.last_id < (SELECT max(g.id) FROM games g WHERE g.batch_id = b.id) ORDER BY b.id DESC",
            sql_int((int64_t)scope.book)));
    } else {
        TRY(SQL(store, &rows,
                "SELECT b.id, b.last_id FROM indexed_batches($4) b WHERE " IN_SCOPE
                " AND b.last_id < (SELECT max(g.id) FROM games g WHERE g.batch_id = b.id) ORDER BY b.id DESC",
                SCOPE_VALUES(scope)));
    }
    *count = rows.count;
    *backlogs = ARENA_NEW(store->arena, Backlog, rows.count);
    for (int i = 0; i < rows.count; i++) {
        (*backlogs)[i] = (Backlog){row_int(&rows, i, "id"), row_int(&rows, i, "last_id")};
    }
    return STATUS_OK;
}

Status search_index_backlog_size(Store *store, Backlog backlog, int64_t *games) {
    Rows rows;
    TRY(SQL(store, &rows, "SELECT count(*) FROM games WHERE batch_id = $1 AND id > $2",
            sql_int(backlog.batch), sql_int(backlog.last_id)));
    *games = row_int(&rows, 0, "count");
    return STATUS_OK;
}

Status search_index_count(Store *store, IndexScope scope, int64_t *games) {
    Rows rows;
    TRY(SQL(store, &rows,
            "WITH b AS MATERIALIZED (SELECT id, last_id, last_id < (SELECT max(g.id) FROM games g"
            "   WHERE g.batch_id = b.id) AS behind FROM indexed_batches($4) b WHERE " IN_SCOPE ")"
            " SELECT sum(CASE WHEN behind THEN (SELECT count(*) FROM games g WHERE g.batch_id = b.id"
            "     AND g.id > b.last_id) ELSE 0 END"
            "   + (SELECT coalesce(sum(s.games - cardinality(s.deleted)), 0) FROM search_segments s"
            "     WHERE s.batch_id = b.id AND s.book = $4))::bigint AS games FROM b",
            SCOPE_VALUES(scope)));
    *games = row_int(&rows, 0, "games");
    return STATUS_OK;
}

static IndexedGame game_from_row(const Rows *rows, int row) {
    TimeControl control = {
        MAX(CLOCK_NONE, string_index(row_text(rows, row, "clock_kind"), CLOCK_KIND_NAMES, CLOCK_KIND_COUNT)),
        (int)row_int(rows, row, "clock_initial"), (int)row_int(rows, row, "clock_increment")};
    IndexedGame game = {
        .id = row_int(rows, row, "id"),
        .facts.played_at = row_int(rows, row, "seconds"),
        .facts.result =
            MAX(PGN_UNKNOWN, string_index(row_text(rows, row, "result"), PGN_RESULT_NAMES, PGN_RESULT_COUNT)),
        .facts.speed = speed_of(control),
        .names = {row_text(rows, row, "white"), row_text(rows, row, "black")},
        .variant = variant_find(row_text(rows, row, "variant")),
        .start_fen = row_text(rows, row, "start_fen"),
    };
    if (!row_is_null(rows, row, "seat") && game.variant != NULL && game.variant->seat_count == 2) {
        game.facts.side = row_int(rows, row, "seat") == 0 ? SIDE_WHITE : SIDE_BLACK;
    }
    size_t length = 0;
    const uint8_t *moves = row_bytes(rows, row, "moves", &length);
    game.ply_count = (int)(length / sizeof(Move));
    for (int ply = 0; ply < game.ply_count; ply++) {
        game.moves[ply] = move_unpack(moves, ply);
    }
    return game;
}

static IndexedGame *games_from_rows(const Rows *rows, int *count) {
    IndexedGame *games = ARENA_NEW(rows->arena, IndexedGame, rows->count);
    for (int i = 0; i < rows->count; i++) {
        games[i] = game_from_row(rows, i);
    }
    *count = rows->count;
    return games;
}

Status search_index_read_backlog(Store *store, Backlog backlog, int limit, IndexedGame **games, int *count) {
    Rows rows;
    TRY(SQL(store, &rows,
            "SELECT g.id, floor(date_part('epoch', g.played_at))::bigint AS seconds, g.owner_seat AS seat, "
            "  g.white, g.black, " GAME_COLUMNS
            " FROM games g WHERE g.batch_id = $1 AND g.id > $2 ORDER BY g.id LIMIT $3",
            sql_int(backlog.batch), sql_int(backlog.last_id), sql_int(MIN(limit, SEGMENT_SLOTS))));
    *games = games_from_rows(&rows, count);
    return STATUS_OK;
}

/* The names in the even or the odd seats, when $3 asks for them. */
#define SEAT_NAMES(parity)                                                                                   \
    "(SELECT string_agg(coalesce(s.name, u.name, s.bot), ' ') FROM seats s LEFT JOIN users u ON u.id = "     \
    "s.user_id "                                                                                             \
    "WHERE $3 AND s.game_id = g.game_id AND s.seat % 2 = " parity ")"

Status search_index_read_played(Store *store, PlayedQuery query, IndexedGame **games, int *count) {
    Rows rows;
    TRY(SQL(store, &rows,
            "SELECT g.game_id AS id, floor(date_part('epoch', g.played_at))::bigint + $4 AS seconds, "
            "g.seat, " SEAT_NAMES("0") " AS white, " SEAT_NAMES(
                "1") " AS black, " GAME_COLUMNS " FROM played_games g WHERE g.user_id = $1 AND g.mode = "
                     "coalesce($2, g.mode) AND g.game_id > $5 "
                     "ORDER BY g.game_id LIMIT $6",
            sql_int(query.user), sql_text(query.mode), sql_bool(query.with_names),
            sql_int(query.utc_offset_s), sql_int(query.after), sql_int(SEGMENT_SLOTS)));
    *games = games_from_rows(&rows, count);
    return STATUS_OK;
}

Status search_index_lock(Store *store, uint64_t book) {
    TRY(SQL(store, NULL, "SELECT pg_advisory_xact_lock(search_index_lock())"));
    return SQL(store, NULL, "DELETE FROM search_segments WHERE book <> $1", sql_int((int64_t)book));
}

Status search_index_insert(Store *store, int64_t batch, GameId first_id, const SegmentBuilder *builder) {
    int64_t starts[SEGMENT_BUCKETS + 1];
    for (int i = 0; i <= SEGMENT_BUCKETS; i++) {
        starts[i] = (int64_t)builder->bucket_starts[i];
    }
    return SQL(
        store, NULL,
        "WITH segment AS (INSERT INTO search_segments (batch_id, book, first_id, last_id, games, newest, "
        "facts, "
        "  build_ms) "
        "  VALUES ($1, $2, $3, $4, $5, $6, $7, "
        "  date_part('epoch', clock_timestamp() - now()) * 1000) RETURNING id) "
        "INSERT INTO search_buckets SELECT segment.id, b.place - 1, "
        "  substring($8::bytea FROM b.start + 1 FOR b.stop - b.start) "
        "FROM segment, unnest($9::integer[], $10::integer[]) WITH ORDINALITY b (start, stop, place) "
        "WHERE b.stop > b.start",
        sql_int(batch), sql_int((int64_t)opening_book_fingerprint(builder->book)), sql_int(first_id),
        sql_int(first_id + builder->slot_count - 1), sql_int(builder->game_count), sql_int(builder->newest),
        sql_bytes(builder->facts, (size_t)builder->slot_count * sizeof(PackedFacts)),
        sql_bytes(text_string(&builder->buckets), builder->buckets.length),
        sql_ints(store->arena, starts, SEGMENT_BUCKETS), sql_ints(store->arena, starts + 1, SEGMENT_BUCKETS));
}

Status search_index_size(Store *store, json_t **size) {
    Rows rows;
    TRY(SQL(store, &rows,
            "SELECT coalesce(sum(games - cardinality(deleted)), 0)::bigint AS games, "
            "  coalesce(sum(build_ms), 0) AS build_ms, "
            "  pg_total_relation_size('search_segments') + pg_total_relation_size('search_buckets') AS bytes "
            "FROM search_segments"));
    *size = row_object(&rows, 0);
    return STATUS_OK;
}
