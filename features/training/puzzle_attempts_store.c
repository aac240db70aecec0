#include "features/training/puzzle_attempts_store.h"

#include "platform/db/sql.h"

enum { RECENT_ATTEMPTS = 10, STRENGTH_ATTEMPTS = 1000 };

Status attempts_note_hint(Store *store, UserId user, const char *puzzle) {
    return SQL(store, NULL,
               "INSERT INTO puzzle_attempts AS a (user_id, puzzle_id, hinted) VALUES ($1, $2, true) "
               "ON CONFLICT (user_id, puzzle_id) DO UPDATE SET hinted = true WHERE a.solved IS NULL",
               sql_int(user), sql_text(puzzle));
}

Status attempts_end(Store *store, Attempt *attempt, bool *first) {
    Rows rows;
    TRY(SQL(store, &rows,
            "INSERT INTO puzzle_attempts AS a (user_id, puzzle_id, solved, finished_at) VALUES ($1, $2, $3, "
            "now()) "
            "ON CONFLICT (user_id, puzzle_id) DO UPDATE SET solved = $3, finished_at = now() WHERE a.solved "
            "IS NULL "
            "RETURNING hinted",
            sql_int(attempt->user), sql_text(attempt->puzzle), sql_bool(attempt->solved)));
    *first = rows.count > 0;
    attempt->hinted = *first && row_bool(&rows, 0, "hinted");
    return STATUS_OK;
}

Status attempts_score(Store *store, const Attempt *attempt) {
    TRY(SQL(store, NULL,
            "UPDATE puzzle_attempts SET rating_change = $3, puzzle_rating = $4 WHERE user_id = $1 AND "
            "puzzle_id = $2",
            sql_int(attempt->user), sql_text(attempt->puzzle), sql_int(attempt->rating_change),
            sql_int(attempt->puzzle_rating)));
    /* A hinted solve neither lengthens a streak nor ends it. */
    return SQL(
        store, NULL,
        "INSERT INTO puzzle_solvers AS s VALUES ($1, 1, $2, $3, $3) ON CONFLICT (user_id) DO UPDATE SET"
        "  attempted = s.attempted + 1, solved = s.solved + $2, streak = (s.streak + $3) * $2,"
        "  best_streak = greatest(s.best_streak, s.streak + $3)",
        sql_int(attempt->user), sql_int(attempt->solved), sql_int(attempt->solved && !attempt->hinted));
}

Status attempts_count_since(Store *store, UserId user, int64_t since_ms, const char *theme, int *count) {
    Rows rows;
    TRY(SQL(
        store, &rows,
        "SELECT count(*) FROM puzzle_attempts JOIN puzzles p ON p.id = puzzle_id WHERE user_id = $1 "
        "AND finished_at >= to_timestamp($2::bigint / 1000.0) AND ($3::text IS NULL OR $3 = ANY (themes))",
        sql_int(user), sql_int(since_ms), sql_text(theme)));
    *count = (int)row_int(&rows, 0, "count");
    return STATUS_OK;
}

Status attempts_describe(Store *store, UserId user, const char *puzzle, json_t **attempt) {
    Rows rows;
    TRY(SQL(
        store, &rows,
        "SELECT solved, hinted, rating_change, nullif(game_url, '') AS game_url,"
        "  to_json(ARRAY(SELECT name FROM puzzle_themes WHERE name = ANY (themes) ORDER BY place)) AS themes "
        "FROM puzzle_attempts JOIN puzzles p ON p.id = puzzle_id "
        "WHERE user_id = $1 AND puzzle_id = $2 AND solved IS NOT NULL",
        sql_int(user), sql_text(puzzle)));
    *attempt = rows.count ? row_object(&rows, 0) : json_null();
    return STATUS_OK;
}

#define LATEST                                                                                               \
    "SELECT p.id, puzzle_rating AS rating, p.themes, solved, hinted, rating_change "                         \
    "FROM puzzle_attempts JOIN puzzles p ON p.id = puzzle_id "                                               \
    "WHERE user_id = $1 AND finished_at IS NOT NULL ORDER BY finished_at DESC LIMIT $2"

Status attempts_record(Store *store, UserId user, double rating, json_t **record) {
    Rows rows;
    TRY(SQL(store, &rows,
            "SELECT coalesce(max(attempted), 0) AS attempted, coalesce(max(solved), 0) AS solved,"
            "  coalesce(max(streak), 0) AS streak, coalesce(max(best_streak), 0) AS best_streak "
            "FROM puzzle_solvers WHERE user_id = $1",
            sql_int(user)));
    *record = row_object(&rows, 0);
    TRY(SQL(store, &rows, "SELECT id, rating, solved, hinted, rating_change FROM (" LATEST ") latest",
            sql_int(user), sql_int(RECENT_ATTEMPTS)));
    json_put(*record, "recent", rows_array(&rows));
    /* The user's rating, moved by Elo's odds of what they solved against what that rating should have solved.
     * One win and one loss are added to both, so that a few results say little. */
    TRY(SQL(store, &rows,
            "SELECT theme, attempted, solved, round($3::float8 + 400 * log((solved + 1.0) / (attempted - "
            "solved + 1)"
            "  * (attempted - expected + 1) / (expected + 1)))::integer AS strength "
            "FROM (SELECT t.name AS theme, count(*) AS attempted,"
            "    count(*) FILTER (WHERE solved AND NOT hinted) AS solved,"
            "    sum(1 / (1 + 10 ^ ((rating - $3::float8) / 400))) AS expected"
            "  FROM (" LATEST ") latest JOIN puzzle_themes t ON t.name = ANY (themes)"
            "  WHERE t.name <> 'homegrown' GROUP BY t.name) themes "
            "ORDER BY strength DESC, theme",
            sql_int(user), sql_int(STRENGTH_ATTEMPTS), sql_real(rating)));
    json_put(*record, "themes", rows_array(&rows));
    return STATUS_OK;
}
