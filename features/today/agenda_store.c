#include "features/today/agenda_store.h"

#include "platform/db/sql.h"

enum { LATEST_GAMES = 50, MOST_HOMEWORK = 6, MOST_EVENTS = 3, MOST_PEOPLE = 8 };

#define DAWN "to_timestamp($2::bigint)"

Status agenda_record(Store *store, const Day *day, Record *record) {
    Rows rows;
    TRY(SQL(store, &rows,
            "WITH latest AS (SELECT id, mode, status, created_at, finished_at FROM games WHERE id IN ("
            "     SELECT game_id FROM seats WHERE user_id = $1 ORDER BY game_id DESC LIMIT $3)"
            "   AND mode <> 'local' AND NOT set_up),"
            " imported AS (SELECT id FROM games WHERE owner_id = $1 AND batch_id IS NOT NULL"
            "   ORDER BY played_at DESC, id DESC LIMIT $3)"
            " SELECT (SELECT coalesce(settings ->> 'level', '') FROM users WHERE id = $1) AS level,"
            "   EXISTS (SELECT FROM imported) AS imported,"
            "   EXISTS (SELECT FROM imported JOIN reviews ON game_id = id) AS reviewed,"
            "   count(*) FILTER (WHERE status = 'finished') AS played,"
            "   max(id) FILTER (WHERE status = 'finished' AND finished_at >= " DAWN ") AS finished,"
            "   max(id) FILTER (WHERE status = 'playing' AND mode = 'bot' AND created_at >= " DAWN
            ") AS playing"
            " FROM latest",
            sql_int(day->user), sql_int(day->start_s), sql_int(LATEST_GAMES)));
    *record = (Record){
        .level = row_text(&rows, 0, "level"),
        .played = (int)row_int(&rows, 0, "played"),
        .imported = row_bool(&rows, 0, "imported"),
        .reviewed = row_bool(&rows, 0, "reviewed"),
        .finished = row_int(&rows, 0, "finished"),
        .playing = row_int(&rows, 0, "playing"),
    };
    return STATUS_OK;
}

Status agenda_homework(Store *store, const Day *day, json_t **steps, int *seconds) {
    Rows rows;
    TRY(SQL(
        store, &rows,
        "SELECT id, title, iso_time(due_at) AS due_at, size AS count,"
        "   CASE WHEN finished_at IS NULL THEN done ELSE size END AS done, size * CASE kind WHEN 'game' THEN "
        "420"
        "     WHEN 'endings' THEN 180 WHEN 'course' THEN 120 WHEN 'repertoire' THEN 12 ELSE 50 END AS seconds"
        " FROM (SELECT assignment_id AS id, h.*, due_at < " DAWN " AS missed, row_number() OVER ("
        "       PARTITION BY due_at < " DAWN
        "       ORDER BY abs(extract(epoch FROM due_at) - $2), assignment_id) AS place"
        "   FROM homework h JOIN groups g ON g.id = group_id AND NOT archived"
        "   WHERE user_id = $1 AND due_at > " DAWN " - interval '14 days'"
        "     AND (finished_at IS NULL OR finished_at >= " DAWN ")) owed"
        " WHERE place = 1 OR NOT missed AND (place = 2 OR due_at < " DAWN " + interval '2 days')"
        " ORDER BY missed, place LIMIT $3",
        sql_int(day->user), sql_int(day->start_s), sql_int(MOST_HOMEWORK)));
    *steps = rows_array(&rows);
    *seconds = 0;
    for (int row = 0; row < rows.count; row++) {
        *seconds += (int)row_int(&rows, row, "seconds");
    }
    return STATUS_OK;
}

Status agenda_events(Store *store, const Day *day, json_t **events) {
    Rows rows;
    TRY(SQL(store, &rows,
            "SELECT p.id, g.id AS group_id, g.name AS group_name, split_part(text, E'\\n', 1) AS title,"
            "   iso_time(event_at) AS at"
            " FROM group_members m JOIN groups g ON g.id = m.group_id AND NOT archived"
            " JOIN group_posts p ON p.group_id = g.id"
            " WHERE m.user_id = $1 AND event_at BETWEEN now() AND " DAWN " + interval '2 days'"
            " ORDER BY event_at, p.id LIMIT $3",
            sql_int(day->user), sql_int(day->start_s), sql_int(MOST_EVENTS)));
    *events = rows_array(&rows);
    return STATUS_OK;
}

/* Sorted first, so that the rule is asked only until the list is full. */
Status agenda_people_here(Store *store, UserId viewer, json_t **reply) {
    Rows rows;
    TRY(SQL(
        store, &rows,
        "SELECT name, username, group_name FROM ("
        "   SELECT u.id, u.name, username, settings, (SELECT min(g.name) FROM group_members mine"
        "       JOIN group_members theirs USING (group_id) JOIN groups g ON g.id = group_id AND NOT archived"
        "       WHERE mine.user_id = $1 AND theirs.user_id = u.id) AS group_name"
        "   FROM presence JOIN users u ON u.id = user_id"
        "   WHERE seen_at > now() - interval '75 seconds' AND u.id <> $1"
        "   ORDER BY 5 NULLS LAST, lower(u.name), u.id OFFSET 0) sorted"
        " WHERE may_reach($1, id) AND (group_name IS NOT NULL"
        "   OR settings -> 'listedHere' IS DISTINCT FROM 'false' AND NOT EXISTS ("
        "     SELECT FROM group_members m JOIN groups g ON g.id = m.group_id"
        "     WHERE m.user_id = sorted.id AND NOT leader AND kind = 'class'))"
        " LIMIT $2",
        sql_int(viewer), sql_int(MOST_PEOPLE + 1)));
    bool more = rows.count > MOST_PEOPLE;
    rows.count -= more;
    *reply = json_pack("{s:o, s:b}", "people", rows_array(&rows), "more", more);
    return STATUS_OK;
}
