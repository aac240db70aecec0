#include "lib/store/chat.h"

#include "lib/store/sql.h"

#define MESSAGE_COLUMNS                                                                                      \
    "m.id, m.user_id, (SELECT name FROM users WHERE id = m.user_id), m.text, iso_time(m.at) AS at"

Status chat_add(Store *store, GameId game, UserId user, const char *text, json_t **message) {
    Rows rows;
    TRY(SQL(store, &rows,
            "INSERT INTO chat_messages AS m (game_id, user_id, text) VALUES ($1, $2, $3) "
            "RETURNING " MESSAGE_COLUMNS,
            sql_int(game), sql_int(user), sql_text(text)));
    *message = row_object(&rows, 0);
    return STATUS_OK;
}

Status chat_history(Store *store, GameId game, UserId reader, json_t **messages) {
    Rows rows;
    TRY(SQL(store, &rows,
            "SELECT * FROM (SELECT " MESSAGE_COLUMNS " FROM chat_messages m WHERE game_id = $1"
            "   AND (m.user_id = $2 OR NOT EXISTS (SELECT FROM seats WHERE game_id = $1 AND user_id = $2 AND "
            "muted))"
            "   AND NOT EXISTS (SELECT FROM blocks WHERE user_id = $2 AND blocked_id = m.user_id)"
            "   ORDER BY m.id DESC LIMIT 500) latest ORDER BY id",
            sql_int(game), sql_int(reader)));
    *messages = rows_array(&rows);
    return STATUS_OK;
}

Status chat_listeners(Store *store, GameId game, UserId author, UserId **users, int *count) {
    Rows rows;
    TRY(SQL(store, &rows,
            "SELECT array_agg(user_id) AS users FROM seats s WHERE game_id = $1 AND (user_id = $2"
            "   OR (user_id IS NOT NULL AND NOT muted"
            "     AND NOT EXISTS (SELECT FROM blocks WHERE user_id = s.user_id AND blocked_id = $2)))",
            sql_int(game), sql_int(author)));
    *users = row_ints(&rows, 0, "users", count);
    return STATUS_OK;
}

Status chat_is_muted(Store *store, GameId game, UserId user, bool *muted) {
    Rows rows;
    TRY(SQL(store, &rows, "SELECT 1 FROM seats WHERE game_id = $1 AND user_id = $2 AND muted", sql_int(game),
            sql_int(user)));
    *muted = rows.count > 0;
    return STATUS_OK;
}

Status chat_set_muted(Store *store, GameId game, UserId user, bool muted) {
    return SQL(store, NULL, "UPDATE seats SET muted = $3 WHERE game_id = $1 AND user_id = $2", sql_int(game),
               sql_int(user), sql_bool(muted));
}

Status blocks_add(Store *store, UserId user, UserId blocked) {
    return SQL(store, NULL, "INSERT INTO blocks VALUES ($1, $2) ON CONFLICT DO NOTHING", sql_int(user),
               sql_int(blocked));
}

Status blocks_remove(Store *store, UserId user, UserId blocked) {
    return SQL(store, NULL, "DELETE FROM blocks WHERE user_id = $1 AND blocked_id = $2", sql_int(user),
               sql_int(blocked));
}

Status blocks_list(Store *store, UserId user, json_t **players) {
    Rows rows;
    TRY(SQL(store, &rows,
            "SELECT id AS user_id, name FROM blocks b JOIN users ON id = blocked_id WHERE b.user_id = $1 "
            "ORDER BY name",
            sql_int(user)));
    *players = rows_array(&rows);
    return STATUS_OK;
}

Status blocks_between(Store *store, UserId one, UserId other, bool *blocked) {
    Rows rows;
    TRY(SQL(store, &rows, "SELECT 1 FROM blocks WHERE (user_id, blocked_id) IN (($1, $2), ($2, $1))",
            sql_int(one), sql_int(other)));
    *blocked = rows.count > 0;
    return STATUS_OK;
}

Status reports_add(Store *store, UserId user, UserId reported, const char *reason, const json_t *messages) {
    return SQL(store, NULL,
               "INSERT INTO reports (user_id, reported_id, reason, messages) VALUES ($1, $2, $3, $4)",
               sql_int(user), sql_int(reported), sql_text(reason), sql_json(messages));
}

Status reports_list(Store *store, json_t **reports) {
    Rows rows;
    TRY(SQL(store, &rows,
            "SELECT r.id, json_build_object('user_id', a.id::text, 'name', a.name) AS reporter,"
            "   json_build_object('user_id', b.id::text, 'name', b.name) AS reported, reason, messages, open,"
            "   iso_time(at) AS at"
            " FROM reports r JOIN users a ON a.id = user_id JOIN users b ON b.id = reported_id"
            " ORDER BY open DESC, r.id DESC LIMIT 200"));
    *reports = rows_array(&rows);
    return STATUS_OK;
}

Status reports_close(Store *store, int64_t id) {
    Rows rows;
    TRY(SQL(store, &rows, "UPDATE reports SET open = false WHERE id = $1", sql_int(id)));
    return rows.count ? STATUS_OK
                      : FAIL(store->error, STATUS_NOT_FOUND, "not_found", "There is no such report.");
}
