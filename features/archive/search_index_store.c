#include "features/archive/search_index_store.h"

#include "features/games/games.h"
#include "lib/base/macros.h"
#include "platform/db/sql.h"

/* A row of the log has at most 1,024 ids. */
enum { CHANGES_AT_ONCE = 1000, IDS_A_CHANGE = 1024 };

static SqlValue sql_shelf(Shelf shelf) {
    return sql_int(shelf.owner - shelf.collection);
}

static Shelf row_shelf(const Rows *rows) {
    int64_t shelf = rows->count ? row_int(rows, 0, "shelf") : 0;
    return (Shelf){MAX(shelf, 0), MAX(-shelf, 0)};
}

static SqlValue sql_book(const OpeningBook *book) {
    return sql_int((int64_t)opening_book_fingerprint(book));
}

Status search_index_snapshot(Store *store) {
    return SQL(store, NULL, "SET TRANSACTION ISOLATION LEVEL REPEATABLE READ");
}

#define SEGMENT_COLUMNS "id, shelf, first_id, last_id, games, is_full, deleted"

static StoredSegment segment_from_row(const Rows *rows, int row) {
    StoredSegment stored = {row_int(rows, row, "id"), row_int(rows, row, "first_id"),
                            row_int(rows, row, "last_id"), row_bool(rows, row, "is_full"),
                            .segment.count = (int)row_int(rows, row, "games")};
    stored.segment.deleted = row_ints(rows, row, "deleted", &stored.segment.deleted_count);
    return stored;
}

Status search_index_segments(Store *store, Shelf shelf, StoredSegment **segments, int *count) {
    Rows rows;
    TRY(SQL(store, &rows,
            "SELECT " SEGMENT_COLUMNS " FROM search_segments WHERE shelf = $1 ORDER BY newest DESC, id DESC",
            sql_shelf(shelf)));
    *segments = ARENA_NEW(store->arena, StoredSegment, rows.count);
    for (*count = 0; *count < rows.count; ++*count) {
        (*segments)[*count] = segment_from_row(&rows, *count);
    }
    return STATUS_OK;
}

/* Runs a statement that gives a bytea for each of the segments, $1, and each of the numbers, $2. The usual
 * hexadecimal form would double the megabytes that a search reads, so it asks for binary. */
static Status fetch_binary(Store *store, Rows *rows, const char *statement, const StoredSegment *segments,
                           int count, const int64_t *numbers, int number_count) {
    int64_t *ids = ARENA_NEW(store->arena, int64_t, count);
    for (int i = 0; i < count; i++) {
        ids[i] = segments[i].id;
    }
    PGconn *connection = NULL;
    TRY(sql_connection(store, &connection));
    const char *values[] = {sql_ints(store->arena, ids, count).bytes,
                            sql_ints(store->arena, numbers, number_count).bytes};
    return sql_take(store, PQexecParams(connection, statement, numbers ? 2 : 1, NULL, values, NULL, NULL, 1),
                    rows);
}

static Bytes binary_at(const Rows *rows, int row) {
    return (Bytes){(const uint8_t *)PQgetvalue(rows->result, row, 0),
                   (size_t)PQgetlength(rows->result, row, 0)};
}

Status search_index_load_buckets(Store *store, StoredSegment *segments, int count, const SearchKey *keys,
                                 int key_count) {
    if (key_count == 0) {
        return STATUS_OK;
    }
    int64_t *buckets = ARENA_NEW(store->arena, int64_t, key_count);
    for (int i = 0; i < key_count; i++) {
        buckets[i] = finest_bucket_of(keys[i]);
    }
    _Static_assert(MAX_BUCKET_BITS == 11, "as in the statement");
    Rows rows;
    TRY(fetch_binary(store, &rows,
                     "SELECT (SELECT postings FROM search_buckets WHERE segment_id = s.id AND bucket ="
                     "   k.finest >> (11 - (SELECT bucket_bits FROM search_segments WHERE id = s.id)))"
                     " FROM unnest($1::bigint[]) WITH ORDINALITY s (id, place),"
                     "   unnest($2::integer[]) WITH ORDINALITY k (finest, place) ORDER BY s.place, k.place",
                     segments, count, buckets, key_count));
    for (int i = 0; i < rows.count; i++) {
        segments[i / key_count].segment.buckets[i % key_count] = binary_at(&rows, i);
    }
    return STATUS_OK;
}

Status search_index_load_facts(Store *store, StoredSegment *stored) {
    Rows rows;
    TRY(fetch_binary(store, &rows, "SELECT facts FROM search_segments WHERE id = ($1::bigint[])[1]", stored,
                     1, NULL, 0));
    Bytes facts = binary_at(&rows, 0);
    stored->segment.facts = arena_copy(store->arena, facts.bytes, facts.length);
    return STATUS_OK;
}

Status search_index_load_openings(Store *store, StoredSegment *stored, const OpeningBook *book) {
    Rows rows;
    TRY(fetch_binary(store, &rows,
                     "SELECT openings FROM search_openings"
                     " WHERE segment_id = ($1::bigint[])[1] AND book = ($2::bigint[])[1]",
                     stored, 1, &(int64_t){(int64_t)opening_book_fingerprint(book)}, 1));
    Bytes openings = rows.count ? binary_at(&rows, 0) : (Bytes){0};
    stored->segment.openings =
        openings.length ? arena_copy(store->arena, openings.bytes, openings.length) : NULL;
    return STATUS_OK;
}

Status search_index_save_openings(Store *store, int64_t segment, const OpeningBook *book,
                                  const OpeningNumber *openings, int count) {
    return SQL(store, NULL,
               "INSERT INTO search_openings SELECT id, $2, $3 FROM search_segments WHERE id = $1"
               " FOR KEY SHARE SKIP LOCKED ON CONFLICT DO NOTHING",
               sql_int(segment), sql_book(book), sql_bytes(openings, (size_t)count * sizeof *openings));
}

static void read_changes(const Rows *rows, IdSet *changed, IdSet *backlog) {
    for (int row = 0, count = 0; row < rows->count; row++) {
        const GameId *ids = row_ints(rows, row, "ids", &count);
        bool gone = row_bool(rows, row, "gone");
        for (int i = 0; i < count; i++) {
            id_set_add(changed, ids[i]);
            if (backlog != NULL) {
                (gone ? id_set_remove : id_set_add)(backlog, ids[i]);
            }
        }
    }
}

Status search_index_changes(Store *store, Shelf shelf, IdSet *changed, IdSet *backlog) {
    Rows rows = {.count = CHANGES_AT_ONCE};
    for (int64_t after = 0; rows.count == CHANGES_AT_ONCE; arena_reset(store->arena)) {
        TRY(SQL(store, &rows,
                "SELECT id, gone, ids FROM search_changes WHERE shelf = $1 AND id > $2 ORDER BY id LIMIT $3",
                sql_shelf(shelf), sql_int(after), sql_int(CHANGES_AT_ONCE)));
        read_changes(&rows, changed, backlog);
        after = rows.count ? row_int(&rows, rows.count - 1, "id") : 0;
    }
    return STATUS_OK;
}

Status search_index_waiting(Store *store, Shelf shelf, int64_t *games) {
    Rows rows;
    TRY(shelf.owner || shelf.collection
            ? SQL(store, &rows, "SELECT sum(games) FROM search_changes WHERE shelf = $1", sql_shelf(shelf))
            : SQL(store, &rows, "SELECT sum(games) FROM search_changes_due"));
    *games = row_int(&rows, 0, "sum");
    return STATUS_OK;
}

static IndexedGame game_from_row(const Rows *rows, int row) {
    TimeControl control = {
        MAX(CLOCK_NONE, string_index(row_text(rows, row, "clock_kind"), CLOCK_KIND_NAMES, CLOCK_KIND_COUNT)),
        (int)row_int(rows, row, "clock_initial"), (int)row_int(rows, row, "clock_increment")};
    int result = string_index(row_text(rows, row, "result"), PGN_RESULT_NAMES, PGN_RESULT_COUNT);
    int mode = string_index(row_text(rows, row, "mode"), MODE_NAMES, MODE_COUNT);
    IndexedGame game = {
        .facts = {.id = row_int(rows, row, "id"),
                  .played_at = row_int(rows, row, "seconds"),
                  .vague_days = (uint64_t)row_int(rows, row, "vague_days"),
                  .imported = mode == MODE_IMPORTED,
                  .mode = MAX(mode, 0),
                  .result = MAX(result, PGN_UNKNOWN),
                  .speed = speed_of(control)},
        .batch = row_int(rows, row, "batch_id"),
        .names = {row_text(rows, row, "white"), row_text(rows, row, "black")},
        .event = row_text(rows, row, "event"),
        .round = row_text(rows, row, "round"),
        .opening = row_text(rows, row, "opening"),
        .variant = variant_find(row_text(rows, row, "variant")),
        .start_fen = row_text(rows, row, "start_fen"),
    };
    if (!row_is_null(rows, row, "seat") && game.variant != NULL && game.variant->seat_count == 2) {
        game.facts.side = row_int(rows, row, "seat") == 0 ? SIDE_WHITE : SIDE_BLACK;
    }
    size_t length = 0;
    const uint8_t *packed = row_bytes(rows, row, "moves", &length);
    Move *moves = ARENA_NEW(rows->arena, Move, length / sizeof(Move));
    for (game.moves = moves; game.ply_count < (int)(length / sizeof(Move)); game.ply_count++) {
        moves[game.ply_count] = move_unpack(packed, game.ply_count);
    }
    return game;
}

Status search_index_read_games(Store *store, Shelf shelf, const GameId *ids, int id_count, bool only_over,
                               IndexedGame **games, int *count) {
    static const char READ[] =
        "SELECT g.id, g.batch_id, g.mode, g.variant, g.start_fen, g.moves, g.result, g.clock_kind,"
        "   g.clock_initial, g.clock_increment, coalesce(played.seat, g.owner_seat) AS seat,"
        "   coalesce(played.white, g.white) AS white, coalesce(played.black, g.black) AS black,"
        "   floor(date_part('epoch', coalesce(g.played_at, g.created_at)))::bigint AS seconds,"
        "   vague_days(g.played_on) AS vague_days, stored_tag(g.pgn_tags, 'Event') AS event,"
        "   stored_tag(g.pgn_tags, 'Round') AS round, stored_tag(g.pgn_tags, 'Opening')"
        "     || coalesce(': ' || stored_tag(g.pgn_tags, 'Variation'), '') AS opening"
        " FROM games g LEFT JOIN LATERAL (SELECT true AS shelved, p.seat, names.* FROM played_games p,"
        "     (SELECT string_agg(name, ' ') FILTER (WHERE seat % 2 = 0) AS white,"
        "         string_agg(name, ' ') FILTER (WHERE seat % 2 = 1) AS black"
        "       FROM (SELECT seat, coalesce(name, (SELECT name FROM users WHERE id = user_id), bot) AS name"
        "         FROM seats WHERE game_id = g.id) named) names"
        "   WHERE g.batch_id IS NULL AND p.game_id = g.id AND p.user_id = $1 LIMIT 1) played ON true"
        " WHERE g.id = ANY ($2::bigint[]) AND (NOT $3 OR g.status IN ('finished', 'aborted'))"
        "   AND (played.shelved OR g.batch_id IS NOT NULL AND shelf_of(g.owner_id, g.collection_id) = $1)"
        " ORDER BY g.id";
    const SqlValue values[] = {sql_shelf(shelf), sql_ints(store->arena, ids, id_count), sql_bool(only_over)};
    Rows rows;
    TRY(sql_once(store, &rows, READ, values, COUNT_OF(values)));
    *games = ARENA_NEW(store->arena, IndexedGame, rows.count);
    for (*count = 0; *count < rows.count; ++*count) {
        (*games)[*count] = game_from_row(&rows, *count);
    }
    return STATUS_OK;
}

Status search_index_lock(Store *store) {
    return SQL(store, NULL, "SELECT pg_advisory_xact_lock(search_index_lock())");
}

Status search_index_take_changes(Store *store, Shelf *shelf, IdSet *changed) {
    static const char TAKE[] =
        "DELETE FROM search_changes WHERE id = ANY (ARRAY(SELECT id FROM ("
        "   SELECT id, sum(games) OVER (ORDER BY id) - games AS before FROM search_changes_due"
        "   WHERE shelf = (SELECT shelf FROM search_changes_due ORDER BY id LIMIT 1) ORDER BY id LIMIT $1) "
        "due"
        " WHERE before < $1)) RETURNING shelf, gone, ids";
    Rows rows;
    TRY(sql_once(store, &rows, TAKE, (const SqlValue[]){sql_int(SEGMENT_SLOTS)}, 1));
    *shelf = row_shelf(&rows);
    read_changes(&rows, changed, NULL);
    return STATUS_OK;
}

Status search_index_defer(Store *store, Shelf shelf, const GameId *ids, int count) {
    for (int at = 0; at < count; at += IDS_A_CHANGE) {
        int part = MIN(count - at, IDS_A_CHANGE);
        TRY(SQL(store, NULL, "INSERT INTO search_changes (shelf, games, ids) VALUES ($1, $2, $3)",
                sql_shelf(shelf), sql_int(part), sql_ints(store->arena, ids + at, part)));
    }
    return STATUS_OK;
}

Status search_index_insert(Store *store, Shelf shelf, const SegmentBuilder *builder) {
    int buckets = 1 << builder->bucket_bits;
    int64_t starts[MAX_BUCKETS + 1];
    for (int i = 0; i <= buckets; i++) {
        starts[i] = (int64_t)builder->bucket_starts[i];
    }
    Rows rows;
    TRY(SQL(store, &rows,
            "WITH segment AS (INSERT INTO search_segments"
            "     (shelf, first_id, last_id, games, is_full, bucket_bits, newest, facts, build_ms)"
            "   VALUES ($1, $2, $3, $4, $5, $6, $7, $8, date_part('epoch', clock_timestamp() - now()) * 1000)"
            "   RETURNING id),"
            " buckets AS (INSERT INTO search_buckets"
            "   SELECT segment.id, b.place - 1, substring($9::bytea FROM b.start + 1 FOR b.stop - b.start)"
            "   FROM segment, unnest($10::integer[], $11::integer[]) WITH ORDINALITY b (start, stop, place)"
            "   WHERE b.stop > b.start)"
            " TABLE segment",
            sql_shelf(shelf), sql_int(builder->facts[0].id), sql_int(builder->facts[builder->count - 1].id),
            sql_int(builder->count), sql_bool(segment_is_full(builder)), sql_int(builder->bucket_bits),
            sql_int(builder->newest), sql_bytes(builder->facts, (size_t)builder->count * sizeof(Facts)),
            sql_bytes(text_string(&builder->buckets), builder->buckets.length),
            sql_ints(store->arena, starts, buckets), sql_ints(store->arena, starts + 1, buckets)));
    return search_index_save_openings(store, row_int(&rows, 0, "id"), builder->book, builder->openings,
                                      builder->count);
}

Status search_index_save_deleted(Store *store, const StoredSegment *stored) {
    return SQL(store, NULL, "UPDATE search_segments SET deleted = $2 WHERE id = $1", sql_int(stored->id),
               sql_ints(store->arena, stored->segment.deleted, stored->segment.deleted_count));
}

Status search_index_remove(Store *store, int64_t segment) {
    return SQL(store, NULL, "DELETE FROM search_segments WHERE id = $1", sql_int(segment));
}

Status search_index_unnamed(Store *store, const OpeningBook *book, Shelf *shelf, StoredSegment *stored) {
    Rows rows;
    TRY(SQL(store, &rows,
            "SELECT " SEGMENT_COLUMNS " FROM search_segments s"
            " WHERE NOT EXISTS (SELECT FROM search_openings WHERE segment_id = s.id AND book = $1) LIMIT 1",
            sql_book(book)));
    *shelf = row_shelf(&rows);
    *stored = rows.count ? segment_from_row(&rows, 0) : (StoredSegment){0};
    return STATUS_OK;
}

Status search_index_size(Store *store, json_t **size) {
    Rows rows;
    TRY(SQL(
        store, &rows,
        "SELECT coalesce(sum(games - cardinality(deleted)), 0)::bigint AS games, count(*) AS segments,"
        "   coalesce(sum(build_ms), 0) AS build_ms, pg_total_relation_size('search_segments')"
        "   + pg_total_relation_size('search_buckets') + pg_total_relation_size('search_openings') AS bytes"
        " FROM search_segments"));
    *size = row_object(&rows, 0);
    return STATUS_OK;
}
