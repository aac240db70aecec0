#include "features/accounts/users_store.h"

User user_from_row(const Rows *rows, int row) {
    return (User){
        .id = row_int(rows, row, "id"),
        .username = row_text(rows, row, "username"),
        .name = row_text(rows, row, "name"),
        .password_hash = row_text(rows, row, "password_hash"),
        .admin = row_bool(rows, row, "admin"),
        .suspended = row_bool(rows, row, "suspended"),
        .protected = row_bool(rows, row, "protected"),
        .must_change_password = row_bool(rows, row, "must_change_password"),
    };
}

static Status require_row(Store *store, const Rows *rows) {
    return rows->count ? STATUS_OK
                       : FAIL(store->error, STATUS_NOT_FOUND, "no_such_user", "There is no such user.");
}

Status users_get(Store *store, UserId id, User *user) {
    Rows rows;
    TRY(SQL(store, &rows, "SELECT " USER_COLUMNS " FROM users u WHERE id = $1", sql_int(id)));
    TRY(require_row(store, &rows));
    *user = user_from_row(&rows, 0);
    return STATUS_OK;
}

Status users_find(Store *store, const char *username, User *user) {
    Rows rows;
    TRY(SQL(store, &rows, "SELECT " USER_COLUMNS " FROM users u WHERE lower(username) = lower($1)",
            sql_text(username)));
    if (!rows.count) {
        return FAIL(store->error, STATUS_NOT_FOUND, "no_such_user", "There is no user called %s.", username);
    }
    *user = user_from_row(&rows, 0);
    return STATUS_OK;
}

Status users_register(Store *store, User *user) {
    Rows rows;
    Status status = user->id
                        ? SQL(store, &rows,
                              "UPDATE users SET username = $1, name = $2, password_hash = $3, admin = $4,"
                              " heir_id = NULL WHERE id = $5 AND username IS NULL RETURNING id",
                              sql_text(user->username), sql_text(user->name), sql_text(user->password_hash),
                              sql_bool(user->admin), sql_int(user->id))
                        : SQL(store, &rows,
                              "INSERT INTO users (username, name, password_hash, admin) VALUES ($1, $2, "
                              "$3, $4) RETURNING id",
                              sql_text(user->username), sql_text(user->name), sql_text(user->password_hash),
                              sql_bool(user->admin));
    if (status == STATUS_CONFLICT) {
        return FAIL(store->error, status, "username_taken", "The username %s is taken.", user->username);
    }
    TRY(status);
    if (!rows.count) {
        return FAIL(store->error, STATUS_CONFLICT, "already_registered", "This guest has signed up already.");
    }
    user->id = row_int(&rows, 0, "id");
    return STATUS_OK;
}

Status users_set_password(Store *store, UserId id, const char *password_hash, PasswordOrigin origin) {
    return SQL(
        store, NULL,
        "UPDATE users SET password_hash = $2, card_password = $3, must_change_password = false WHERE id = $1",
        sql_int(id), sql_text(password_hash), sql_bool(origin == PASSWORD_ON_CARD));
}

Status users_sign_in(Store *store, const User *user) {
    Rows rows;
    TRY(SQL(store, &rows,
            "UPDATE users SET must_change_password = card_password AND (admin OR NOT protected)"
            " WHERE id = $1 AND password_hash = $2",
            sql_int(user->id), sql_text(user->password_hash)));
    return rows.count ? STATUS_OK
                      : FAIL(store->error, STATUS_UNAUTHENTICATED, "wrong_credentials",
                             "The password has just been changed.");
}

Status users_merge_settings(Store *store, UserId id, const json_t *changes, int max_bytes) {
    Rows rows;
    TRY(SQL(store, &rows,
            "UPDATE users SET settings = jsonb_strip_nulls(settings || $2::jsonb)"
            " WHERE id = $1 AND octet_length(jsonb_strip_nulls(settings || $2::jsonb)::text) <= $3",
            sql_int(id), sql_json(changes), sql_int(max_bytes)));
    if (!rows.count) {
        return FAIL(store->error, STATUS_TOO_LARGE, "settings_too_large",
                    "Settings may take up %d bytes in all.", max_bytes);
    }
    return STATUS_OK;
}

Status users_describe(Store *store, UserId id, json_t **description) {
    Rows rows;
    TRY(SQL(store, &rows,
            "SELECT id, username, name, username IS NULL AS guest, admin, protected, must_change_password, "
            "settings,"
            "   iso_time(created_at) AS created_at, (SELECT coalesce(sum("
            "     (SELECT count(DISTINCT game_id) FROM seats WHERE user_id = g.id) +"
            "     (SELECT coalesce(sum(kept_games), 0) FROM import_batches WHERE owner_id = g.id)), 0)::int"
            "   FROM users g WHERE heir_id = $1) AS guest_games,"
            "   EXISTS (SELECT FROM users WHERE heir_id = $1) AS guest_waits FROM users WHERE id = $1",
            sql_int(id)));
    TRY(require_row(store, &rows));
    *description = row_object(&rows, 0);
    return STATUS_OK;
}

Status users_any_admin(Store *store, bool *exists) {
    Rows rows;
    TRY(SQL(store, &rows, "SELECT 1 FROM users WHERE admin LIMIT 1"));
    *exists = rows.count > 0;
    return STATUS_OK;
}

Status users_lock(Store *store, UserId id) {
    return SQL(store, NULL, "SELECT 1 FROM users WHERE id = $1 FOR NO KEY UPDATE", sql_int(id));
}
