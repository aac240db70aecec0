#include "features/homework/marks_store.h"

#include <string.h>

#include "platform/db/sql.h"

#define MARK "state, h.size, done, solved, spent_s"
#define ASSIGNMENT                                                                                           \
    "a.id::text, a.group_id::text, a.title, a.kind, a.size, iso_time(a.due_at) AS due_at, a.fen,"            \
    " (a.kind IN ('drills', 'game') OR a.kind = 'puzzles' AND a.rating IS NULL) AS personal"
/* The rows of a query as one JSON array. */
#define LIST(query) "(SELECT coalesce(json_agg(r), '[]') FROM (" query ") r)"
/* Each pupil's tasks, with what they did in them. */
#define TASKS_DONE                                                                                           \
    "homework_tasks t ON t.assignment_id = h.assignment_id AND (t.user_id IS NULL OR t.user_id = h.user_id)" \
    " AND (h.kind <> 'drills' OR oversees($1, h.user_id))"                                                   \
    " LEFT JOIN homework_attempts w ON w.task_id = t.id AND w.user_id = h.user_id"

static Status one_row(Store *store, const Rows *rows, json_t **reply) {
    if (rows->count == 0) {
        return FAIL(store->error, STATUS_NOT_FOUND, "no_such_pupil", "There is no such pupil here.");
    }
    *reply = row_object(rows, 0);
    return STATUS_OK;
}

/* clang-format off */
Status marks_of_group(Store *store, GroupId group, json_t **reply) {
    Rows rows;
    TRY(SQL(store, &rows,
        "WITH h AS MATERIALIZED (SELECT assignment_id, user_id, finished_at, " MARK
        "  FROM homework h WHERE group_id = $1),"
        " totals AS (SELECT user_id, count(*) AS assigned, count(finished_at) AS finished,"
        "  count(*) FILTER (WHERE state = 'overdue') AS overdue, sum(done) AS done, sum(solved) AS solved,"
        "  sum(spent_s) AS spent_s FROM h GROUP BY 1),"
        " counts AS (SELECT assignment_id AS id, count(*) AS pupils, count(finished_at) AS finished"
        "  FROM h GROUP BY 1) "
        "SELECT " LIST(
            "SELECT " ASSIGNMENT ", coalesce(pupils, 0) AS pupils, coalesce(finished, 0) AS finished"
            " FROM assignments a LEFT JOIN counts USING (id) WHERE group_id = $1"
            " ORDER BY a.due_at DESC, a.id DESC") " AS assignments, " LIST(
            "SELECT u.id::text AS user_id, name, username, coalesce(assigned, 0) AS assigned,"
            " coalesce(finished, 0) AS finished, coalesce(overdue, 0) AS overdue, coalesce(done, 0) AS done,"
            " coalesce(solved, 0) AS solved, coalesce(spent_s, 0) AS spent_s"
            " FROM group_members m JOIN users u ON u.id = m.user_id LEFT JOIN totals USING (user_id)"
            " WHERE group_id = $1 AND NOT leader ORDER BY lower(name), u.id") " AS members",
        sql_int(group)));
    return one_row(store, &rows, reply);
}

Status marks_of_assignment(Store *store, int64_t assignment, json_t **reply) {
    Rows rows;
    TRY(SQL(store, &rows,
        "SELECT " ASSIGNMENT ", " LIST(
            "SELECT u.id::text AS user_id, name, " MARK ", game ->> 'result' AS result"
            " FROM homework h JOIN users u ON u.id = user_id WHERE assignment_id = $1"
            " ORDER BY lower(name), u.id") " AS pupils, " LIST(
            "SELECT place, card ->> 'fen' AS fen, card ->> 'name' AS name, count(outcome) AS done,"
            " count(*) FILTER (WHERE outcome = 'solved') AS solved"
            " FROM homework_tasks t LEFT JOIN homework_attempts ON task_id = t.id"
            " WHERE assignment_id = $1 AND t.user_id IS NULL GROUP BY t.id ORDER BY place") " AS tasks, " LIST(
            "SELECT i.id, count(outcome) AS done, count(*) FILTER (WHERE outcome = 'solved') AS solved"
            " FROM (SELECT user_id FROM homework WHERE assignment_id = $1 UNION ALL SELECT 0) h,"
            " item_marks($1, h.user_id) i GROUP BY i.id, place ORDER BY place") " AS items"
        " FROM assignments a WHERE id = $1",
        sql_int(assignment)));
    return one_row(store, &rows, reply);
}

Status marks_of_pupil(Store *store, UserId viewer, int64_t assignment, UserId pupil, json_t **reply) {
    Rows rows;
    TRY(SQL(store, &rows,
        "SELECT CASE WHEN oversees($1, user_id) THEN game_id END AS game_id, game, " LIST(
            "SELECT place, card, coalesce(tries, '[]') AS tries, coalesce(hinted, false) AS hinted, outcome,"
            " coalesce(w.spent_ms, 0) / 1000 AS spent_s FROM homework h JOIN " TASKS_DONE
            " WHERE h.assignment_id = $2 AND h.user_id = $3 ORDER BY place") " AS tasks, "
        LIST("SELECT * FROM item_marks($2, $3)") " AS items"
        " FROM homework WHERE assignment_id = $2 AND user_id = $3",
        sql_int(viewer), sql_int(assignment), sql_int(pupil)));
    return one_row(store, &rows, reply);
}

#define IN_TERM " BETWEEN to_timestamp($4::bigint) AND to_timestamp($5::bigint)"

Status marks_of_term(Store *store, UserId viewer, GroupId group, UserId pupil, int64_t from, int64_t to,
                     json_t **reply) {
    Rows rows;
    TRY(SQL(store, &rows,
        "WITH events AS ("
        "  SELECT played_at AS at, 1 AS games, (result = (ARRAY['1-0', '0-1'])[seat + 1])::integer AS won,"
        "   accuracy[seat + 1] AS accuracy, 0 AS puzzles, 0 AS solved"
        "  FROM played_games p LEFT JOIN reviews USING (game_id)"
        "  WHERE user_id = $3 AND result IS NOT NULL AND seat IS NOT NULL AND played_at" IN_TERM
        "  UNION ALL SELECT finished_at, 0, 0, NULL, 1, solved::integer FROM puzzle_attempts"
        "  WHERE user_id = $3 AND finished_at" IN_TERM ") "
        "SELECT name, " LIST(
            "SELECT to_char(at, 'YYYY-MM') AS month, sum(games) AS games, sum(won) AS won,"
            " round(avg(accuracy)) AS accuracy, sum(puzzles) AS puzzles, sum(solved) AS solved"
            " FROM events GROUP BY 1 ORDER BY 1") " AS months, " LIST(
            "SELECT pool, round((array_agg(before ORDER BY id))[1]) AS before,"
            " round((array_agg(after ORDER BY id DESC))[1]) AS after"
            " FROM rating_changes WHERE user_id = $3 AND at" IN_TERM " GROUP BY 1 ORDER BY 1") " AS ratings, " LIST(
            "SELECT assignment_id::text AS id, title, kind, iso_time(due_at) AS due_at, " MARK ","
            " game ->> 'result' AS result FROM homework h WHERE group_id = $2 AND user_id = $3"
            " AND least(h.due_at, now())" IN_TERM " ORDER BY h.due_at, assignment_id") " AS homework, " LIST(
            "SELECT cause, count(*) AS errors FROM caused_errors WHERE user_id = $3 AND reviewed_at" IN_TERM
            " GROUP BY 1 ORDER BY 2 DESC, 1 LIMIT 3") " AS causes"
        " FROM group_members JOIN users u ON u.id = user_id"
        " WHERE group_id = $2 AND user_id = $3 AND NOT leader AND oversees($1, $3)",
        sql_int(viewer), sql_int(group), sql_int(pupil), sql_int(from), sql_int(to)));
    return one_row(store, &rows, reply);
}
/* clang-format on */

/* A spreadsheet would take text that begins with one of these for a formula, a number or a date. */
static void add_cell(Text *csv, const char *text, bool typed) {
    text_add(csv, typed && *text && strchr("=+-@ \t\r\n0123456789", *text) ? "\"'" : "\"");
    for (; *text; text++) {
        text_append(csv, *text == '"' ? "\"\"" : text, *text == '"' ? 2 : 1);
    }
    text_add_char(csv, '"');
}

/* Every column is text, and people typed the first `typed` of them. The byte order mark tells Excel of UTF-8.
 */
static Status write_csv(const Rows *rows, int typed, Text *csv) {
    text_add(csv, "\xEF\xBB\xBF");
    for (int row = -1; row < rows->count; row++) {
        for (int column = 0; column < PQnfields(rows->result); column++) {
            const char *name = PQfname(rows->result, column);
            const char *text = row < 0 ? name : row_text(rows, row, name);
            text_add(csv, column ? "," : "");
            add_cell(csv, text ? text : "", column < typed);
        }
        text_add(csv, "\r\n");
    }
    return STATUS_OK;
}

Status marks_group_csv(Store *store, GroupId group, Text *csv) {
    Rows rows;
    TRY(SQL(
        store, &rows,
        "SELECT name, username, title, iso_time(due_at) AS due, state, size::text AS exercises, done::text,"
        " solved::text, spent_s::text AS seconds, iso_time(finished_at) AS finished"
        " FROM homework h JOIN users u ON u.id = user_id WHERE group_id = $1"
        " ORDER BY lower(name), u.id, due_at, assignment_id",
        sql_int(group)));
    return write_csv(&rows, 3, csv);
}

Status marks_assignment_csv(Store *store, UserId viewer, int64_t assignment, Text *csv) {
    Rows rows;
    TRY(SQL(store, &rows,
            "SELECT name, username, coalesce(card ->> 'name', i.id) AS exercise,"
            " coalesce(t.place, i.place)::text AS number,"
            " card ->> 'fen' AS position, coalesce(w.outcome, i.outcome, game ->> 'result') AS outcome, "
            "hinted::text AS hint,"
            " (CASE WHEN kind = 'game' THEN h.spent_s ELSE coalesce(w.spent_ms / 1000, i.spent_s) END)::text "
            "AS seconds,"
            " (SELECT string_agg(coalesce((try ->> 'san') || CASE WHEN (try -> 'right')::boolean THEN ''"
            "   ELSE '?' END, try #>> '{}'), ' ')"
            "  FROM jsonb_array_elements(coalesce(tries, game -> 'moves')) try) AS moves"
            " FROM homework h JOIN users u ON u.id = h.user_id LEFT JOIN " TASKS_DONE
            " LEFT JOIN item_marks($2, h.user_id) i ON true"
            " WHERE h.assignment_id = $2 ORDER BY lower(name), u.id, t.place, i.place",
            sql_int(viewer), sql_int(assignment)));
    return write_csv(&rows, 3, csv);
}
