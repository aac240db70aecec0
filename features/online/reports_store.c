#include "features/online/reports_store.h"

#include "platform/db/sql.h"

Status reports_add(Store *store, GameId game, UserId user, UserId reported, const char *reason,
                   const json_t *messages) {
    return SQL(store, NULL,
               "WITH report AS (INSERT INTO reports (game_id, user_id, reported_id, reason, messages)"
               "   VALUES ($1, $2, $3, $4, $5) RETURNING id)"
               " INSERT INTO report_names SELECT report.id, a.name, a.username, b.name, b.username"
               " FROM report, users a, users b WHERE a.id = $2 AND b.id = $3",
               sql_int(game), sql_int(user), sql_int(reported), sql_text(reason), sql_json(messages));
}

static Status describe(Store *store, SqlValue ids, json_t **reports) {
    Rows rows;
    TRY(SQL(store, &rows,
            "SELECT r.id, (SELECT id FROM games WHERE id = r.game_id) AS game_id,"
            "   json_build_object('user_id', a.id::text, 'name', reporter_name, 'username',"
            "     coalesce(a.username, reporter_username), 'suspended', a.suspended IS TRUE) AS reporter,"
            "   json_build_object('user_id', b.id::text, 'name', reported_name, 'username',"
            "     coalesce(b.username, reported_username), 'suspended', b.suspended IS TRUE) AS reported,"
            "   reason, messages, open, iso_time(at) AS at"
            " FROM reports r JOIN report_names ON report_id = r.id"
            " LEFT JOIN users a ON a.id = user_id LEFT JOIN users b ON b.id = reported_id"
            " WHERE $1::bigint[] IS NULL OR r.id = ANY ($1) ORDER BY open DESC, r.id DESC LIMIT 200",
            ids));
    *reports = rows_array(&rows);
    return STATUS_OK;
}

Status reports_list(Store *store, json_t **reports) {
    return describe(store, sql_null(), reports);
}

Status reports_describe(Store *store, const int64_t *ids, int count, json_t **reports) {
    *reports = json_array();
    return count ? describe(store, sql_ints(store->arena, ids, count), reports) : STATUS_OK;
}

Status reports_count_open(Store *store, int64_t *count) {
    Rows rows;
    TRY(SQL(store, &rows, "SELECT count(*) FROM reports WHERE open"));
    *count = row_int(&rows, 0, "count");
    return STATUS_OK;
}

Status reports_close(Store *store, int64_t id) {
    Rows rows;
    TRY(SQL(store, &rows, "UPDATE reports SET open = false WHERE id = $1", sql_int(id)));
    return rows.count ? STATUS_OK
                      : FAIL(store->error, STATUS_NOT_FOUND, "not_found", "There is no such report.");
}

Status reports_bequeath(Store *store, UserId guest, UserId member) {
    return SQL(store, NULL, "UPDATE reports SET reported_id = $2 WHERE reported_id = $1", sql_int(guest),
               sql_int(member));
}
