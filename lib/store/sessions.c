#include "lib/store/sessions.h"

#include "lib/store/push.h"

#define EXPIRED "(label IS NULL AND used_at < now() - interval '180 days')"

Status sessions_add(Store *store, UserId user, const TokenHash *hash, const Visitor *visitor,
                    const char *label) {
    return SQL(store, NULL,
               "INSERT INTO sessions (user_id, token_hash, address, agent, label)"
               " VALUES ($1, $2, coalesce($3, ''), left(coalesce($4, ''), 300), $5)",
               sql_int(user), sql_bytes(hash->bytes, TOKEN_HASH_SIZE), sql_text(visitor->address),
               sql_text(visitor->agent), sql_text(label));
}

Status sessions_find(Store *store, const TokenHash *hash, Session *session, User *user) {
    Rows rows;
    TRY(SQL(store, &rows,
            "SELECT s.id AS session, label, used_at < now() - interval '1 hour' AS stale, " USER_COLUMNS
            " FROM sessions s JOIN users u ON u.id = s.user_id WHERE token_hash = $1 AND NOT " EXPIRED,
            sql_bytes(hash->bytes, TOKEN_HASH_SIZE)));
    if (!rows.count) {
        *session = (Session){0};
        return STATUS_OK;
    }
    *session = (Session){row_int(&rows, 0, "session"), !row_is_null(&rows, 0, "label")};
    *user = user_from_row(&rows, 0);
    if (row_bool(&rows, 0, "stale")) {
        TRY(SQL(store, NULL, "UPDATE sessions SET used_at = now() WHERE id = $1", sql_int(session->id)));
    }
    return STATUS_OK;
}

Status sessions_describe(Store *store, UserId user, int64_t current, json_t **sessions) {
    Rows rows;
    TRY(SQL(store, &rows,
            "SELECT id, id = $2 AS current, agent, address, iso_time(created_at) AS created_at,"
            "   iso_time(used_at) AS used_at"
            " FROM sessions s WHERE user_id = $1 AND label IS NULL AND NOT " EXPIRED
            " ORDER BY current DESC, s.used_at DESC LIMIT 200",
            sql_int(user), sql_int(current)));
    *sessions = rows_array(&rows);
    return STATUS_OK;
}

static Status close_sockets(Store *store, const Rows *ended) {
    for (int row = 0; row < ended->count; row++) {
        push_close_session(store, row_int(ended, row, "id"));
    }
    return STATUS_OK;
}

Status sessions_end(Store *store, UserId user, int64_t session) {
    Rows rows;
    TRY(SQL(store, &rows, "DELETE FROM sessions WHERE user_id = $1 AND id = $2 RETURNING id", sql_int(user),
            sql_int(session)));
    if (!rows.count) {
        return FAIL(store->error, STATUS_NOT_FOUND, "not_found", "There is no such session.");
    }
    return close_sockets(store, &rows);
}

Status sessions_end_others(Store *store, UserId user, int64_t kept) {
    Rows rows;
    TRY(SQL(store, &rows, "DELETE FROM sessions WHERE user_id = $1 AND id <> $2 RETURNING id", sql_int(user),
            sql_int(kept)));
    return close_sockets(store, &rows);
}

Status sessions_end_expired(Store *store) {
    return SQL(store, NULL, "DELETE FROM sessions WHERE " EXPIRED);
}
