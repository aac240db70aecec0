#include "features/studies/studies_store.h"

#include "lib/base/macros.h"
#include "lib/pgn/reader.h"
#include "platform/db/sql.h"

const char *const STUDY_ROLE_NAMES[STUDY_ROLE_COUNT] = {NULL, "reader", "editor", "owner"};
const char *const STUDY_SIDES[2] = {"white", "black"};

Status studies_load(Store *store, UserId viewer, StudyId id, const char *link, Study *study) {
    Rows rows;
    TRY(SQL(store, &rows,
            "SELECT owner_id, name, repertoire, version, coalesce(study_role(s, $1),"
            "   CASE WHEN link = $3 AND may_see($1, owner_id)"
            "     AND NOT (SELECT suspended FROM users WHERE id = owner_id) THEN 'reader' END) AS role"
            " FROM studies s WHERE id = $2",
            sql_int(viewer), sql_int(id), sql_text(link)));
    *study = (Study){.id = id};
    if (rows.count) {
        int role = string_index(row_text(&rows, 0, "role"), STUDY_ROLE_NAMES, STUDY_ROLE_COUNT);
        *study = (Study){id,
                         row_int(&rows, 0, "owner_id"),
                         row_text(&rows, 0, "name"),
                         row_text(&rows, 0, "repertoire"),
                         row_int(&rows, 0, "version"),
                         (StudyRole)MAX(role, STUDY_STRANGER)};
    }
    return STATUS_OK;
}

#define OWNER_NAME "(SELECT name FROM users WHERE id = s.owner_id AND may_see($1, id)) AS owner"

Status studies_list(Store *store, UserId viewer, int64_t group, json_t **cards) {
    Rows rows;
    TRY(SQL(
        store, &rows,
        "SELECT id, name, repertoire, role, " OWNER_NAME ", chapter_count, move_count,"
        "   iso_time(changed_at) AS changed_at FROM (SELECT id FROM studies WHERE owner_id = $1"
        "   UNION SELECT study_id FROM study_members WHERE user_id = $1"
        "   UNION SELECT study_id FROM study_circle_readers WHERE user_id = $1"
        "   UNION SELECT study_id FROM study_loans WHERE user_id = $1) offered (offered_id),"
        "   LATERAL (SELECT s.*, study_role(s, $1) AS role FROM studies s WHERE id = offered_id OFFSET 0) s,"
        "   LATERAL (SELECT count(*) AS chapter_count, sum(move_count) AS move_count"
        "     FROM study_chapters WHERE study_id = s.id) c"
        " WHERE role IS NOT NULL AND ($2::bigint = 0"
        "   OR EXISTS (SELECT FROM study_circle_readers WHERE circle_id = $2 AND study_id = s.id OFFSET 0))"
        " ORDER BY s.changed_at DESC, id DESC",
        sql_int(viewer), sql_int(group)));
    *cards = rows_array(&rows);
    return STATUS_OK;
}

Status studies_describe(Store *store, UserId viewer, const Study *study, json_t **description) {
    Rows rows;
    TRY(SQL(store, &rows,
            "SELECT $2::bigint AS id, name, repertoire, version, $3::text AS role, " OWNER_NAME ","
            "   CASE WHEN owner_id = $1 THEN link END AS link,"
            "   owner_id = $1 AND NOT may_see(0, $1) AS restricted,"
            "   to_json(ARRAY(SELECT circle_id::text FROM study_circles WHERE study_id = id AND owner_id = "
            "$1)) AS groups,"
            "   (SELECT coalesce(json_agg(json_build_object('id', u.id::text, 'name', u.name, 'username', "
            "u.username, 'can_edit', can_edit)"
            "       ORDER BY u.name), '[]') FROM study_members m JOIN users u ON u.id = user_id"
            "     WHERE study_id = s.id AND $1 IN (owner_id, u.id) AND may_see($1, u.id)) AS members,"
            "   (SELECT json_agg(json_build_object('id', id::text, 'name', name, 'orientation', orientation,"
            "       'quiz', quiz, 'move_count', move_count, 'version', version) ORDER BY place)"
            "     FROM study_chapters WHERE study_id = s.id) AS chapters"
            " FROM studies s WHERE id = $2",
            sql_int(viewer), sql_int(study->id), sql_text(STUDY_ROLE_NAMES[study->role])));
    if (!rows.count) {
        return FAIL(store->error, STATUS_NOT_FOUND, "no_such_study", "There is no such study.");
    }
    *description = row_object(&rows, 0);
    return STATUS_OK;
}

Status studies_count(Store *store, UserId owner, int64_t *count) {
    Rows rows;
    TRY(SQL(store, &rows, "SELECT count(*) FROM studies WHERE owner_id = $1", sql_int(owner)));
    *count = row_int(&rows, 0, "count");
    return STATUS_OK;
}

Status studies_size(Store *store, StudyId id, StudySize *size) {
    Rows rows;
    TRY(SQL(store, &rows,
            "SELECT count(*), sum(move_count) AS moves, sum(octet_length(pgn)) AS bytes"
            " FROM study_chapters WHERE study_id = $1",
            sql_int(id)));
    *size = (StudySize){row_int(&rows, 0, "count"), row_int(&rows, 0, "moves"), row_int(&rows, 0, "bytes")};
    return STATUS_OK;
}

Status studies_audience(Store *store, StudyId id, UserId **users, int *count) {
    Rows rows;
    TRY(SQL(store, &rows,
            "SELECT ARRAY(SELECT owner_id FROM studies WHERE id = $1 UNION SELECT user_id FROM study_members"
            "   JOIN studies s ON id = study_id WHERE id = $1 AND study_role(s, user_id) IS NOT NULL) AS ids",
            sql_int(id)));
    *users = row_ints(&rows, 0, "ids", count);
    return STATUS_OK;
}

Status studies_insert(Store *store, UserId owner, StudyId *id) {
    Rows rows;
    TRY(SQL(store, &rows, "INSERT INTO studies (owner_id, name) VALUES ($1, '') RETURNING id",
            sql_int(owner)));
    *id = row_int(&rows, 0, "id");
    return STATUS_OK;
}

Status studies_touch(Store *store, StudyId id) {
    return SQL(store, NULL, "UPDATE studies SET version = version + 1, changed_at = now() WHERE id = $1",
               sql_int(id));
}

Status studies_save(Store *store, const Study *study) {
    return SQL(store, NULL, "UPDATE studies SET name = $2, repertoire = $3 WHERE id = $1", sql_int(study->id),
               sql_text(study->name), sql_text(study->repertoire));
}

Status studies_set_link(Store *store, StudyId id, const char *link) {
    return SQL(store, NULL,
               "UPDATE studies SET link = $2 WHERE id = $1 AND (link IS NULL OR $2::text IS NULL)",
               sql_int(id), sql_text(link));
}

Status studies_delete(Store *store, StudyId id) {
    return SQL(store, NULL, "DELETE FROM studies WHERE id = $1", sql_int(id));
}

Status studies_bequeath(Store *store, UserId guest, UserId heir) {
    return SQL(store, NULL, "UPDATE studies SET owner_id = $2, version = version + 1 WHERE owner_id = $1",
               sql_int(guest), sql_int(heir));
}

Status studies_put_member(Store *store, StudyId id, UserId user, bool can_edit, int64_t *count) {
    Rows rows;
    TRY(SQL(store, &rows,
            "WITH put AS (INSERT INTO study_members VALUES ($1, $2, $3)"
            "   ON CONFLICT (study_id, user_id) DO UPDATE SET can_edit = excluded.can_edit)"
            " SELECT count(*) + 1 AS count FROM study_members WHERE study_id = $1 AND user_id <> $2",
            sql_int(id), sql_int(user), sql_bool(can_edit)));
    *count = row_int(&rows, 0, "count");
    return STATUS_OK;
}

Status studies_remove_member(Store *store, StudyId id, UserId user) {
    return SQL(store, NULL, "DELETE FROM study_members WHERE study_id = $1 AND user_id = $2", sql_int(id),
               sql_int(user));
}

Status studies_set_group(Store *store, StudyId id, int64_t group, bool shared) {
    return shared ? SQL(store, NULL, "INSERT INTO study_circles VALUES ($1, $2) ON CONFLICT DO NOTHING",
                        sql_int(id), sql_int(group))
                  : SQL(store, NULL, "DELETE FROM study_circles WHERE study_id = $1 AND circle_id = $2",
                        sql_int(id), sql_int(group));
}

Status chapters_load(Store *store, StudyId id, ChapterId only, Chapter **chapters, int *count) {
    Rows rows;
    TRY(SQL(store, &rows,
            "SELECT id, name, orientation, quiz, version, pgn FROM study_chapters"
            " WHERE study_id = $1 AND $2::bigint IN (0, id) ORDER BY place",
            sql_int(id), sql_int(only)));
    *count = rows.count;
    *chapters = ARENA_NEW(store->arena, Chapter, rows.count);
    for (int i = 0; i < rows.count; i++) {
        Chapter *chapter = &(*chapters)[i];
        *chapter = (Chapter){row_int(&rows, i, "id"), row_text(&rows, i, "name"),
                             (Color)string_index(row_text(&rows, i, "orientation"), STUDY_SIDES, 2),
                             row_bool(&rows, i, "quiz"), (int)row_int(&rows, i, "version")};
        TRY(pgn_parse(store->arena, row_text(&rows, i, "pgn"), &chapter->tree, store->error));
    }
    return STATUS_OK;
}

Status chapters_insert(Store *store, StudyId id, Chapter *chapter, const TreeText *text) {
    Rows rows;
    TRY(SQL(store, &rows,
            "INSERT INTO study_chapters (study_id, place, name, orientation, quiz, pgn, move_count)"
            " SELECT $1, coalesce(max(place), 0) + 1, $2, $3, $4, $5, $6 FROM study_chapters"
            " WHERE study_id = $1 RETURNING id",
            sql_int(id), sql_text(chapter->name), sql_text(STUDY_SIDES[chapter->orientation]),
            sql_bool(chapter->quiz), sql_text(text->pgn), sql_int(text->move_count)));
    chapter->id = row_int(&rows, 0, "id");
    return STATUS_OK;
}

Status chapters_save_tree(Store *store, Chapter *chapter, const TreeText *text) {
    chapter->version++;
    return SQL(store, NULL, "UPDATE study_chapters SET pgn = $2, move_count = $3, version = $4 WHERE id = $1",
               sql_int(chapter->id), sql_text(text->pgn), sql_int(text->move_count),
               sql_int(chapter->version));
}

Status chapters_save(Store *store, const Chapter *chapter) {
    return SQL(store, NULL, "UPDATE study_chapters SET name = $2, orientation = $3, quiz = $4 WHERE id = $1",
               sql_int(chapter->id), sql_text(chapter->name), sql_text(STUDY_SIDES[chapter->orientation]),
               sql_bool(chapter->quiz));
}

/* The others take the odd places, which leaves an even one before and after each. */
Status chapters_move(Store *store, StudyId id, ChapterId chapter, int64_t place) {
    return SQL(store, NULL,
               "UPDATE study_chapters c SET place = moved.place FROM ("
               "   SELECT id, 2 * row_number() OVER (ORDER BY place) - 1 AS place FROM study_chapters"
               "   WHERE study_id = $1 AND id <> $2 UNION ALL SELECT $2, 2 * $3::bigint) moved"
               " WHERE c.id = moved.id",
               sql_int(id), sql_int(chapter), sql_int(place));
}

Status chapters_delete(Store *store, ChapterId chapter) {
    return SQL(store, NULL, "DELETE FROM study_chapters WHERE id = $1", sql_int(chapter));
}
