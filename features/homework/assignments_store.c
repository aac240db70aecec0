#include "features/homework/assignments_store.h"

#include "platform/db/sql.h"

enum { MAX_LISTED = 300 };

Status assignments_not_found(Store *store) {
    return FAIL(store->error, STATUS_NOT_FOUND, "no_such_assignment", "There is no such homework.");
}

Status assignments_load(Store *store, int64_t id, Assignment *assignment) {
    Rows rows;
    TRY(SQL(store, &rows,
            "SELECT group_id, title, kind, size, theme, rating, bot, fen, color,"
            " extract(epoch FROM due_at)::bigint AS due_s FROM assignments WHERE id = $1",
            sql_int(id)));
    if (rows.count == 0) {
        return assignments_not_found(store);
    }
    *assignment = (Assignment){
        .id = id,
        .group = row_int(&rows, 0, "group_id"),
        .title = row_text(&rows, 0, "title"),
        .due_s = row_int(&rows, 0, "due_s"),
        .work = {.kind = (WorkKind)string_index(row_text(&rows, 0, "kind"), WORK_NAMES, WORK_COUNT),
                 .count = (int)row_int(&rows, 0, "size"),
                 .theme = row_text(&rows, 0, "theme"),
                 .rating = (int)row_int(&rows, 0, "rating"),
                 .bot = row_text(&rows, 0, "bot"),
                 .fen = row_text(&rows, 0, "fen"),
                 .color = row_text(&rows, 0, "color")},
    };
    return STATUS_OK;
}

Status assignments_count(Store *store, GroupId group, int *count) {
    Rows rows;
    TRY(SQL(store, &rows, "SELECT count(*) AS n FROM assignments WHERE group_id = $1", sql_int(group)));
    *count = (int)row_int(&rows, 0, "n");
    return STATUS_OK;
}

Status assignments_insert(Store *store, Assignment *assignment, const UserId *pupils, int count) {
    const Work *work = &assignment->work;
    Rows rows;
    json_t *items = json_array();
    for (int index = 0; work->items && index < work->count; index++) {
        json_push(items, json_string(work->items[index]));
    }
    TRY(SQL(store, &rows,
            "INSERT INTO assignments (group_id, title, kind, size, everyone, due_at, theme, rating, bot, fen,"
            " color, items) VALUES ($1, $2, $3, $4, $5, to_timestamp($6::bigint), $7, $8, $9, $10, $11, $12)"
            " RETURNING id",
            sql_int(assignment->group), sql_text(assignment->title), sql_text(WORK_NAMES[work->kind]),
            sql_int(work->count), sql_bool(count == 0), sql_int(assignment->due_s), sql_text(work->theme),
            sql_id(work->rating), sql_text(work->bot), sql_text(work->fen), sql_text(work->color),
            sql_json(items)));
    assignment->id = row_int(&rows, 0, "id");
    return SQL(store, NULL,
               "INSERT INTO homework_sheets (assignment_id, user_id)"
               " SELECT DISTINCT $1::bigint, unnest($2::bigint[])",
               sql_int(assignment->id), sql_ints(store->arena, pupils, count));
}

Status assignments_update(Store *store, const Assignment *assignment) {
    return SQL(store, NULL,
               "UPDATE assignments SET title = $2, due_at = to_timestamp($3::bigint) WHERE id = $1",
               sql_int(assignment->id), sql_text(assignment->title), sql_int(assignment->due_s));
}

Status assignments_delete(Store *store, int64_t id) {
    return SQL(store, NULL, "DELETE FROM assignments WHERE id = $1", sql_int(id));
}

Status assignments_owing(Store *store, int64_t id, UserId **pupils, int *count) {
    Rows rows;
    TRY(SQL(
        store, &rows,
        "SELECT ARRAY(SELECT user_id FROM homework WHERE assignment_id = $1 AND finished_at IS NULL) AS ids",
        sql_int(id)));
    *pupils = row_ints(&rows, 0, "ids", count);
    return STATUS_OK;
}

Status homework_of(Store *store, UserId user, int64_t id, json_t **list) {
    Rows rows;
    TRY(SQL(
        store, &rows,
        "SELECT a.id, g.id AS group_id, g.name AS \"group\", h.title, h.kind, iso_time(h.due_at) AS due_at,"
        " state, h.size, done, solved, spent_s, game_id, game, a.bot, a.fen, a.color,"
        " (SELECT coalesce(json_agg(i), '[]') FROM item_marks(a.id, user_id) i) AS items"
        " FROM homework h JOIN assignments a ON a.id = assignment_id JOIN groups g ON g.id = h.group_id"
        " WHERE user_id = $1 AND $2::bigint IN (0, a.id) AND NOT g.archived"
        " ORDER BY finished_at DESC NULLS FIRST, h.due_at, a.id LIMIT $3",
        sql_int(user), sql_int(id), sql_int(MAX_LISTED)));
    *list = rows_array(&rows);
    return STATUS_OK;
}
