#include "features/online/chat_store.h"

#include "platform/db/sql.h"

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
            "   AND ($2 = 0 OR (may_see($2, m.user_id) AND may_see(m.user_id, $2)))"
            "   ORDER BY m.id DESC LIMIT 500) latest ORDER BY id",
            sql_int(game), sql_int(reader)));
    *messages = rows_array(&rows);
    return STATUS_OK;
}

Status chat_listeners(Store *store, GameId game, UserId author, UserId **users, int *count) {
    Rows rows;
    TRY(SQL(store, &rows,
            "SELECT array_agg(user_id) AS users FROM seats s WHERE game_id = $1 AND (user_id = $2"
            "   OR (NOT muted AND may_reach($2, user_id)))",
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
    Rows rows;
    TRY(SQL(store, &rows,
            "INSERT INTO blocks (user_id, blocked_id, met) SELECT $1, $2, met FROM has_met($1, $2) met"
            " WHERE may_list($1, $2) OR (met AND may_see($1, $2))"
            " ON CONFLICT (user_id, blocked_id) DO UPDATE SET met = blocks.met OR excluded.met",
            sql_int(user), sql_int(blocked)));
    return rows.count ? STATUS_OK
                      : FAIL(store->error, STATUS_NOT_FOUND, "no_such_user", "There is no such user.");
}

Status blocks_remove(Store *store, UserId user, UserId blocked) {
    return SQL(store, NULL, "DELETE FROM blocks WHERE user_id = $1 AND blocked_id = $2", sql_int(user),
               sql_int(blocked));
}

Status blocks_list(Store *store, UserId user, json_t **players) {
    Rows rows;
    TRY(SQL(store, &rows,
            "SELECT id AS user_id, CASE WHEN met THEN name END AS name FROM blocks b JOIN users ON id = "
            "blocked_id"
            " WHERE b.user_id = $1 AND may_see($1, id) ORDER BY 2, 1",
            sql_int(user)));
    *players = rows_array(&rows);
    return STATUS_OK;
}

Status chat_is_silenced(Store *store, GameId game, UserId user, bool *silenced) {
    Rows rows;
    TRY(SQL(store, &rows, "SELECT 1 FROM seats WHERE game_id = $1 AND class_silences($2, user_id)",
            sql_int(game), sql_int(user)));
    *silenced = rows.count > 0;
    return STATUS_OK;
}

Status chat_bequeath(Store *store, UserId guest, const User *member) {
    SqlValue from = sql_int(guest), to = sql_int(member->id);
    if (!member->protected) {
        TRY(SQL(store, NULL, "UPDATE chat_messages SET user_id = $2 WHERE user_id = $1", from, to));
    }
    return SQL(store, NULL,
               "INSERT INTO blocks SELECT $2, blocked_id FROM blocks WHERE user_id = $1 AND blocked_id <> $2"
               " UNION SELECT user_id, $2 FROM blocks WHERE blocked_id = $1 AND user_id <> $2"
               " ON CONFLICT DO NOTHING",
               from, to);
}
