#include "features/reviews/reviews_store.h"

#include "features/reviews/review_findings_store.h"
#include "lib/base/text.h"

static Effort effort_in(const Rows *rows, const char *column) {
    int index = string_index(row_text(rows, 0, column), EFFORT_NAMES, EFFORT_COUNT);
    return index < 0 ? EFFORT_QUICK : (Effort)index;
}

static ReviewRun run_in(const Rows *rows) {
    return (ReviewRun){effort_in(rows, "effort"), row_int(rows, 0, "user_id"), (int)row_int(rows, 0, "round"),
                       (int)row_int(rows, 0, "chunks"), (int)row_int(rows, 0, "chunks_done")};
}

static Status require_row(Store *store, const Rows *rows) {
    return rows->count > 0 ? STATUS_OK
                           : FAIL(store->error, STATUS_NOT_FOUND, "not_found", "There is no such game.");
}

Status reviews_lock(Store *store, GameId game) {
    Rows rows;
    TRY(SQL(store, &rows, "SELECT FROM games WHERE id = $1 FOR NO KEY UPDATE", sql_int(game)));
    return require_row(store, &rows);
}

Status reviews_lock_wanting(Store *store, const GameId *ids, int count, Effort effort,
                            ReviewCandidate **candidates, int *candidate_count) {
    Rows rows;
    TRY(SQL(
        store, &rows,
        "WITH wanting AS (SELECT id, variant FROM games g"
        "  WHERE id = ANY($1::bigint[]) AND status = 'finished' AND ply_count > 0"
        "  AND NOT EXISTS (SELECT FROM reviews WHERE game_id = g.id"
        "                  AND array_position(ARRAY['quick', 'standard', 'deep'], effort) > $2)"
        "  AND (SELECT coalesce(bool_or(status = 'failed'), true) FROM jobs"
        "       WHERE subject = g.id AND kind = '" REVIEW_JOB "')"
        "  ORDER BY id FOR NO KEY UPDATE OF g) "
        "SELECT id, variant FROM wanting JOIN unnest($1::bigint[]) WITH ORDINALITY given (id, n) USING (id) "
        "GROUP BY id, variant ORDER BY min(n)",
        sql_ints(store->arena, ids, count), sql_int(effort)));
    *candidates = ARENA_NEW(store->arena, ReviewCandidate, rows.count);
    *candidate_count = rows.count;
    for (int i = 0; i < rows.count; i++) {
        (*candidates)[i] = (ReviewCandidate){row_int(&rows, i, "id"), row_text(&rows, i, "variant")};
    }
    return STATUS_OK;
}

Status reviews_status(Store *store, GameId game, ReviewStatus *status, json_t **review) {
    Rows rows;
    TRY(SQL(
        store, &rows,
        "SELECT r.effort AS finished_effort, run.effort, run.user_id, round, chunks, chunks_done, j.*,"
        " CASE WHEN $2 THEN coalesce(r.body, CASE WHEN j.class IS NOT NULL THEN provisional END) END AS body "
        "FROM (SELECT min(class) AS class, min(error) FILTER (WHERE status = 'failed') AS failure,"
        "       bool_or(status = 'running') AS running FROM jobs WHERE subject = $1 AND kind = '" REVIEW_JOB
        "') j LEFT JOIN reviews r ON r.game_id = $1 LEFT JOIN review_runs run ON run.game_id = $1",
        sql_int(game), sql_bool(review != NULL)));
    ReviewRun run = run_in(&rows);
    *status = (ReviewStatus){
        .finished = !row_is_null(&rows, 0, "finished_effort"),
        .finished_effort = effort_in(&rows, "finished_effort"),
        .under_way = !row_is_null(&rows, 0, "effort") && !row_is_null(&rows, 0, "class"),
        .run = run,
        .class = (JobClass)row_int(&rows, 0, "class"),
        .started =
            run.round > 0 || (run.round == 0 && (run.chunks_done > 0 || row_bool(&rows, 0, "running"))),
        .failure = row_text(&rows, 0, "failure"),
    };
    if (review) {
        *review = row_json(&rows, 0, "body");
    }
    return STATUS_OK;
}

Status reviews_place(Store *store, GameId game, int *place) {
    Rows rows;
    TRY(SQL(store, &rows,
            "SELECT count(DISTINCT subject) + 1 AS place FROM jobs WHERE status = 'queued' AND kind = "
            "'" REVIEW_JOB "' AND (class, turn, id) < (SELECT class, turn, id FROM jobs WHERE subject = $1 "
            "AND kind = '" REVIEW_JOB "' ORDER BY class, turn, id LIMIT 1)",
            sql_int(game)));
    *place = (int)row_int(&rows, 0, "place");
    return STATUS_OK;
}

Status reviews_after(Store *store, GameId after, int limit, GameId **games, int *count) {
    Rows rows;
    TRY(SQL(store, &rows,
            "SELECT ARRAY(SELECT game_id FROM reviews WHERE game_id > $1 ORDER BY game_id LIMIT $2) AS games",
            sql_int(after), sql_int(limit)));
    *games = row_ints(&rows, 0, "games", count);
    return STATUS_OK;
}

Status reviews_count_awaited(Store *store, UserId user, int *count) {
    Rows rows;
    TRY(SQL(
        store, &rows,
        "SELECT count(DISTINCT subject) FROM jobs WHERE user_id = $1 AND class = $2 AND status <> 'failed'"
        " AND kind = '" REVIEW_JOB "'",
        sql_int(user), sql_int(JOB_CLASS_REVIEW)));
    *count = (int)row_int(&rows, 0, "count");
    return STATUS_OK;
}

static SqlValue sql_accuracy(Accuracy accuracy, Color color) {
    double value = accuracy.by_color[color];
    return value < 0 ? sql_null() : sql_real(value);
}

Status reviews_save(Store *store, GameId game, const Review *review, const json_t *body) {
    const Accuracy *phases = review->phase_accuracy;
    TRY(SQL(store, NULL, "DELETE FROM reviews WHERE game_id = $1", sql_int(game)));
    return SQL(
        store, NULL,
        "WITH given AS MATERIALIZED (SELECT $2::text::jsonb AS b), stored AS ("
        " INSERT INTO reviews (game_id, effort, engine, nodes, accuracy, phase_accuracy, counts, body)"
        " SELECT $1, b->>'effort', b->>'engine', (b->'nodes')::bigint,"
        "  ARRAY[b#>>'{accuracy,white}', b#>>'{accuracy,black}']::real[],"
        "  ARRAY[[$3::real, $4::real, $5::real], [$6::real, $7::real, $8::real]], b->'counts', $2::text::json"
        " FROM given) "
        "INSERT INTO review_moves"
        " (game_id, ply, seat, phase, label, loss, win_before, missed_chance, move, best, reason, "
        "find_chance) "
        "SELECT $1, n - 1, (m->>'color' = 'black')::integer, m->>'phase', m->>'label', (m->'loss')::real,"
        " abs(100 * (m->>'color' = 'black')::integer"
        "     - (lag(m#>'{score,win}', 1, b#>'{start,win}') OVER (ORDER BY n))::real),"
        " (m->'missed_chance')::boolean, m->>'uci', m->>'best', m#>>'{reasons,0,code}',"
        " (m#>'{peers,find}')::real "
        "FROM given, jsonb_array_elements(b->'moves') WITH ORDINALITY AS moves (m, n)",
        sql_int(game), sql_json(body), sql_accuracy(phases[PHASE_OPENING], WHITE),
        sql_accuracy(phases[PHASE_MIDDLEGAME], WHITE), sql_accuracy(phases[PHASE_ENDGAME], WHITE),
        sql_accuracy(phases[PHASE_OPENING], BLACK), sql_accuracy(phases[PHASE_MIDDLEGAME], BLACK),
        sql_accuracy(phases[PHASE_ENDGAME], BLACK));
}

Status reviews_amend(Store *store, GameId game, const json_t *body) {
    return SQL(
        store, NULL,
        "WITH given AS MATERIALIZED (SELECT $2::text::jsonb AS b), stored AS ("
        " UPDATE reviews SET body = $2::text::json, nodes = (b->'nodes')::bigint FROM given WHERE game_id = "
        "$1) "
        "UPDATE review_moves SET reason = m#>>'{reasons,0,code}', find_chance = (m#>'{peers,find}')::real "
        "FROM given, jsonb_array_elements(b->'moves') WITH ORDINALITY AS moves (m, n) "
        "WHERE game_id = $1 AND ply = n - 1",
        sql_int(game), sql_json(body));
}

Status review_runs_start(Store *store, GameId game, Effort effort, UserId user) {
    return SQL(
        store, NULL,
        "INSERT INTO review_runs (game_id, effort, user_id) VALUES ($1, $2, $3) "
        "ON CONFLICT (game_id) DO UPDATE SET effort = $2, user_id = $3, round = DEFAULT, chunks = DEFAULT,"
        " chunks_done = DEFAULT, findings = DEFAULT, provisional = DEFAULT",
        sql_int(game), sql_text(EFFORT_NAMES[effort]), sql_id(user));
}

Status review_runs_add_chunk(Store *store, GameId game, const Finding *findings, int count, ReviewRun *run) {
    Rows rows;
    TRY(SQL(store, &rows,
            "UPDATE review_runs SET chunks_done = chunks_done + 1, findings = findings || $2::integer[] "
            "WHERE game_id = $1 RETURNING effort, user_id, round, chunks, chunks_done",
            sql_int(game), sql_findings(store->arena, findings, count)));
    TRY(require_row(store, &rows));
    *run = run_in(&rows);
    return STATUS_OK;
}

Status review_runs_findings(Store *store, GameId game, Findings *findings) {
    Rows rows;
    TRY(SQL(store, &rows, "SELECT findings FROM review_runs WHERE game_id = $1", sql_int(game)));
    TRY(require_row(store, &rows));
    *findings = row_findings(&rows, 0, "findings");
    return STATUS_OK;
}

Status review_runs_begin_round(Store *store, GameId game, int round, int chunks, const json_t *provisional) {
    return SQL(store, NULL,
               "UPDATE review_runs SET round = $2, chunks = $3, chunks_done = 0,"
               " provisional = coalesce($4, provisional) WHERE game_id = $1",
               sql_int(game), sql_int(round), sql_int(chunks),
               provisional ? sql_json(provisional) : sql_null());
}

Status review_runs_take_over(Store *store, GameId game, UserId user, json_t **payloads) {
    Rows rows;
    TRY(SQL(store, &rows,
            "WITH asked AS (UPDATE review_runs SET user_id = $2 WHERE game_id = $1) "
            "SELECT coalesce(json_agg(payload ORDER BY id), '[]') AS payloads FROM jobs "
            "WHERE subject = $1 AND kind = '" REVIEW_JOB "'",
            sql_int(game), sql_id(user)));
    *payloads = row_json(&rows, 0, "payloads");
    return jobs_cancel(store, REVIEW_JOB, game);
}

Status review_runs_delete(Store *store, GameId game) {
    return SQL(store, NULL, "DELETE FROM review_runs WHERE game_id = $1", sql_int(game));
}

Status review_runs_in_bulk(Store *store, UserId user, GameId **games, int *count) {
    Rows rows;
    TRY(SQL(store, &rows,
            "SELECT coalesce(array_agg(DISTINCT subject ORDER BY subject), '{}') AS games FROM jobs "
            "WHERE user_id = $1 AND class = $2 AND kind = '" REVIEW_JOB "'",
            sql_int(user), sql_int(JOB_CLASS_BULK)));
    *games = row_ints(&rows, 0, "games", count);
    return STATUS_OK;
}

Status review_jobs_forget(Store *store, UserId user) {
    return SQL(
        store, NULL,
        "DELETE FROM jobs j WHERE user_id = $1 AND kind = '" REVIEW_JOB "'"
        " AND NOT EXISTS (SELECT FROM games g WHERE g.id = j.subject AND g.owner_id IS DISTINCT FROM $1)",
        sql_int(user));
}
