#include "features/imports/import_copies_store.h"

#include "lib/base/macros.h"
#include "platform/db/copy.h"
#include "platform/db/sql.h"

/* For each row that is not taken for new, the id of its stored twin: 0 for one that a dry run would have
 * stored, and -1 for none. */
static Status find_twins(Store *store, const Batch *batch, const GameRows *rows, const GameId **ids) {
    /* Scalar subqueries, planned afresh, stay one index probe a key while the tables grow under us. */
    static const char TWINS[] =
        "SELECT ARRAY(SELECT coalesce((SELECT id FROM games WHERE import_key = key),"
        "   CASE WHEN $3 THEN (SELECT 0 FROM import_dry_keys WHERE batch_id = $2 AND import_key = key) END)"
        "   FROM unnest($1::bigint[]) key) AS ids";
    int64_t *keys = ARENA_NEW(store->arena, int64_t, rows->count);
    int count = 0;
    for (int i = 0; i < rows->count; i++) {
        keys[count] = rows->rows[i].key;
        count += !rows->rows[i].taken_for_new;
    }
    const SqlValue values[] = {sql_ints(store->arena, keys, count), sql_int(batch->id),
                               sql_bool(batch->dry_run)};
    Rows found;
    TRY(sql_once(store, &found, TWINS, values, COUNT_OF(values)));
    *ids = row_ints(&found, 0, "ids", &(int){0});
    return STATUS_OK;
}

/* Marks the rows whose twins have the very same clocks and movetext as duplicates. Sending those end to end
 * to be compared costs less than hashing them on both sides. */
static Status mark_exact_copies(Store *store, const GameRows *rows, GameRow **noted, int count) {
    static const char SAME[] =
        "SELECT ARRAY(SELECT (SELECT 1 FROM games WHERE id = twin"
        "       AND coalesce(ply_clocks, '{}') = ($2::integer[])[clocks_start + 1 : clocks_end]"
        "       AND coalesce(textsend(pgn_moves), '') = substr($4::bytea, text_start + 1, text_end - "
        "text_start))"
        "   FROM unnest($1::bigint[], $3::integer[], ($3::integer[])[2:], $5::integer[], ($5::integer[])[2:])"
        "       AS given (twin, clocks_start, clocks_end, text_start, text_end)) AS same";
    Arena *arena = store->arena;
    int64_t *twins = ARENA_NEW(arena, int64_t, count), *clock_starts = ARENA_NEW(arena, int64_t, count + 1),
            *text_starts = ARENA_NEW(arena, int64_t, count + 1);
    Text *clocks = text_in(arena), *texts = text_in(arena), *array = text_in(arena);
    for (int i = 0; i < count; i++) {
        int clock_count;
        const Millis *own = game_row_clocks(arena, rows, noted[i], &clock_count);
        text_append(clocks, own, sizeof *own * (size_t)clock_count);
        text_append(texts, rows->bytes.bytes + noted[i]->movetext.offset, noted[i]->movetext.length);
        twins[i] = noted[i]->twin;
        clock_starts[i + 1] = clock_starts[i] + clock_count;
        text_starts[i + 1] = (int64_t)texts->length;
    }
    copy_integers(array, (const void *)clocks->bytes, (int)clock_starts[count]);
    enum { LENGTH_BYTES = 4 }; /* a parameter is as a value in COPY, without the length before it */
    const SqlValue values[] = {
        sql_ints(arena, twins, count), sql_bytes(array->bytes + LENGTH_BYTES, array->length - LENGTH_BYTES),
        sql_ints(arena, clock_starts, count + 1), sql_bytes(texts->bytes, texts->length),
        sql_ints(arena, text_starts, count + 1)};
    Rows found;
    TRY(sql_once(store, &found, SAME, values, COUNT_OF(values)));
    const int64_t *same = row_ints(&found, 0, "same", &(int){0});
    for (int i = 0; i < count; i++) {
        noted[i]->fate = same[i] == 1 ? ROW_DUPLICATE : ROW_CONTESTED;
    }
    return STATUS_OK;
}

Status copies_mark_known(Store *store, const Batch *batch, GameRows *rows, int *count) {
    const GameId *twins;
    TRY(SQL(store, NULL, "SET LOCAL enable_seqscan = off"));
    TRY(find_twins(store, batch, rows, &twins));
    GameRow **noted = ARENA_NEW(store->arena, GameRow *, rows->count);
    int noted_count = *count = 0;
    for (int i = 0; i < rows->count; i++) {
        GameRow *row = &rows->rows[i];
        GameId twin = row->taken_for_new ? -1 : *twins++;
        *count += twin >= 0;
        if (twin >= 0 && row->fate != ROW_DUPLICATE) {
            row->twin = twin;
            row->fate = game_row_is_noted(row) ? ROW_CONTESTED : ROW_DUPLICATE;
            if (row->fate == ROW_CONTESTED && row->twin && !row->chapter) {
                noted[noted_count++] = row;
            }
        }
    }
    TRY(noted_count ? mark_exact_copies(store, rows, noted, noted_count) : STATUS_OK);
    return SQL(store, NULL, "RESET enable_seqscan");
}

Status copies_find(Store *store, const Batch *batch, int64_t key, Twin *twin) {
    Rows rows;
    TRY(SQL(store, &rows,
            "SELECT id, true AS noted FROM games WHERE import_key = $1 "
            "UNION ALL SELECT 0, noted FROM import_dry_keys WHERE batch_id = $2 AND import_key = $1",
            sql_int(key), sql_int(batch->id)));
    *twin = rows.count ? (Twin){true, row_int(&rows, 0, "id"), row_bool(&rows, 0, "noted")} : (Twin){0};
    return STATUS_OK;
}

Status copies_enrich(Store *store, Batch *batch, GameId id, const GameRows *rows, const GameRow *row,
                     const char *tags, int64_t *growth) {
    int count;
    const Millis *clocks = game_row_clocks(store->arena, rows, row, &count);
    Rows changed;
    TRY(SQL(store, &changed,
            "WITH grown AS ("
            "   UPDATE games g SET ply_clocks = $2, pgn_moves = $3, pgn_tags = $4 FROM games before"
            "   WHERE g.id = $1 AND before.id = $1"
            "   RETURNING g.batch_id, imported_bytes(g) - imported_bytes(before) AS bytes), "
            "charged AS (UPDATE import_batches b SET kept_bytes = kept_bytes + bytes FROM grown"
            "   WHERE b.id = batch_id) "
            "SELECT * FROM grown",
            sql_int(id), count ? sql_ints(store->arena, clocks, count) : sql_null(),
            sql_text(game_row_text(store->arena, rows, row->movetext)), sql_text(tags)));
    *growth = changed.count ? row_int(&changed, 0, "bytes") : 0;
    batch->progress.kept.bytes +=
        changed.count && row_int(&changed, 0, "batch_id") == batch->id ? *growth : 0;
    return STATUS_OK;
}

Status copies_add(Store *store, const Batch *batch, const GameRows *rows) {
    int64_t *ids = ARENA_NEW(store->arena, int64_t, rows->count), first = INT64_MAX, last = 0;
    int count = 0;
    for (const GameRow *row = rows->rows; row < rows->rows + rows->count; row++) {
        if (row->twin) {
            ids[count++] = row->twin;
            first = MIN(first, row->twin);
            last = MAX(last, row->twin);
        }
    }
    return count ? SQL(store, NULL,
                       "INSERT INTO import_copies (batch_id, first_id, last_id, game_ids) VALUES ($1, $2, "
                       "$3, $4)",
                       sql_int(batch->id), sql_int(first), sql_int(last), sql_ints(store->arena, ids, count))
                 : STATUS_OK;
}

Status copies_drop(Store *store, BatchId batch) {
    return SQL(store, NULL, "DELETE FROM import_copies WHERE batch_id = $1", sql_int(batch));
}

Status copies_hand_over(Store *store, const Batch *batch, int64_t *handed_to, bool *done) {
    static const char HAND_OVER[] =
        "WITH heir AS MATERIALIZED ("
        "   SELECT c.* FROM import_copies c JOIN import_batches b ON b.id = c.batch_id"
        "   WHERE (b.owner_id = $2 OR b.collection_id = $3) AND c.id > $4 AND b.id <> $1"
        "       AND last_id >= (SELECT id FROM games WHERE batch_id = $1 ORDER BY batch_id, id LIMIT 1)"
        "       AND first_id <= (SELECT id FROM games WHERE batch_id = $1 ORDER BY batch_id DESC, id DESC "
        "LIMIT 1)"
        "   ORDER BY c.id LIMIT 1), "
        "moved AS ("
        "   UPDATE games g SET batch_id = (SELECT batch_id FROM heir)"
        "   WHERE id = ANY (ARRAY(SELECT unnest(game_ids) FROM heir)) AND batch_id = $1"
        "   RETURNING imported_bytes(g) AS bytes), "
        "counted AS ("
        "   UPDATE import_batches b SET kept_games = kept_games + sign * games, kept_bytes = kept_bytes + "
        "sign * bytes"
        "   FROM (SELECT count(*) AS games, sum(bytes) AS bytes FROM moved) total,"
        "       (VALUES ($1, -1), ((SELECT batch_id FROM heir), 1)) side (id, sign)"
        "   WHERE b.id = side.id AND games > 0) "
        "SELECT id FROM heir";
    const SqlValue values[] = {sql_int(batch->id), sql_id(batch->owner), sql_id(batch->collection),
                               sql_int(*handed_to)};
    Rows rows;
    TRY(sql_once(store, &rows, HAND_OVER, values, COUNT_OF(values)));
    *done = !rows.count;
    *handed_to = *done ? *handed_to : row_int(&rows, 0, "id");
    return STATUS_OK;
}
