#include "features/accounts/sessions_store.h"

#include <string.h>

#include "platform/push/push.h"

#define EXPIRED "(label IS NULL AND used_at < now() - interval '180 days')"
#define TOLD_FOR "interval '7 days'"

Status sessions_add(Store *store, UserId user, const TokenHash *hash, const Visitor *visitor,
                    const char *label) {
    return SQL(store, NULL,
               "INSERT INTO sessions (user_id, token_hash, address, agent, label)"
               " VALUES ($1, $2, coalesce($3, ''), left(coalesce($4, ''), 300), $5)",
               sql_int(user), sql_bytes(hash->bytes, TOKEN_HASH_SIZE), sql_text(visitor->address),
               sql_text(visitor->agent), sql_text(label));
}

#define SESSION_COLUMNS                                                                                      \
    "s.id AS session, label, used_at < now() - interval '1 hour' AS stale, u.username IS NULL"               \
    "   AND EXISTS (SELECT FROM site_settings WHERE key = 'guests' AND value = 'false') AS "                 \
    "shut_out, " USER_COLUMNS

static Session session_from_row(const Rows *rows, int row) {
    return (Session){row_int(rows, row, "session"), !row_is_null(rows, row, "label"),
                     row_bool(rows, row, "stale"), row_bool(rows, row, "shut_out")};
}

Status sessions_find_fresh(Store *store, const TokenHash *hashes, int count, Session *sessions, User *users) {
    Rows rows;
    TRY(SQL(store, &rows,
            "SELECT place, " SESSION_COLUMNS " FROM generate_series(0, $3 - 1) place"
            " JOIN sessions s ON token_hash = substr($1::bytea, place * $2 + 1, $2)"
            " JOIN users u ON u.id = s.user_id",
            sql_bytes(hashes, (size_t)count * sizeof *hashes), sql_int(sizeof *hashes), sql_int(count)));
    memset(sessions, 0, (size_t)count * sizeof *sessions);
    for (int row = 0; row < rows.count; row++) {
        Session session = session_from_row(&rows, row);
        int64_t place = row_int(&rows, row, "place");
        if (!session.renewed) {
            sessions[place] = session;
            users[place] = user_from_row(&rows, row);
        }
    }
    return STATUS_OK;
}

Status sessions_find(Store *store, const TokenHash *hash, Session *session, User *user) {
    Rows rows;
    TRY(SQL(store, &rows,
            "SELECT " SESSION_COLUMNS
            " FROM sessions s JOIN users u ON u.id = s.user_id WHERE token_hash = $1 AND NOT " EXPIRED,
            sql_bytes(hash->bytes, TOKEN_HASH_SIZE)));
    if (!rows.count) {
        *session = (Session){0};
        return STATUS_OK;
    }
    *session = session_from_row(&rows, 0);
    *user = user_from_row(&rows, 0);
    if (session->renewed) {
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

/* Ends the one session or, with `others`, the rest. Few ends are kept: each earns an allowance of guesses. */
static Status end(Store *store, UserId user, int64_t session, bool others, SessionEnd reason, Rows *ended) {
    static const char *const REASONS[] = {
        [END_SIGNED_OUT] = "",
        [END_REPLACED] = "",
        [END_REVOKED] = "revoked",
        [END_PASSWORD_CHANGED] = "password_changed",
        [END_PASSWORD_RESET] = "password_reset",
        [END_SUSPENDED] = "suspended",
        [END_BY_ADMIN] = "by_admin",
        [END_DELETED] = "deleted",
    };
    TRY(SQL(
        store, ended,
        "WITH gone AS (DELETE FROM sessions WHERE user_id = $1 AND (id = $2) <> $3 RETURNING *),"
        " kept AS (INSERT INTO ended_sessions SELECT token_hash, user_id, $4 FROM gone WHERE label IS NULL)"
        " SELECT id FROM gone",
        sql_int(user), sql_int(session), sql_bool(others), sql_text(REASONS[reason])));
    TRY(SQL(store, NULL,
            "DELETE FROM ended_sessions WHERE token_hash IN"
            " (SELECT token_hash FROM ended_sessions WHERE user_id = $1 ORDER BY ended_at DESC OFFSET 30)",
            sql_int(user)));
    return close_sockets(store, ended);
}

Status sessions_end(Store *store, UserId user, int64_t session, SessionEnd reason) {
    Rows ended;
    TRY(end(store, user, session, false, reason, &ended));
    return ended.count ? STATUS_OK
                       : FAIL(store->error, STATUS_NOT_FOUND, "not_found", "There is no such session.");
}

Status sessions_end_others(Store *store, UserId user, int64_t kept, SessionEnd reason) {
    Rows ended;
    return end(store, user, kept, true, reason, &ended);
}

Status sessions_end_expired(Store *store) {
    TRY(SQL(
        store, NULL,
        "DELETE FROM ended_sessions"
        " WHERE ended_at < now() - interval '400 days' OR (user_id IS NULL AND ended_at < now() - " TOLD_FOR
        ")"));
    return SQL(store, NULL, "DELETE FROM sessions WHERE " EXPIRED);
}

Status sessions_close_guests_sockets(Store *store) {
    Rows rows;
    TRY(SQL(store, &rows,
            "SELECT s.id FROM sessions s JOIN users u ON u.id = user_id WHERE username IS NULL"));
    return close_sockets(store, &rows);
}

Status sessions_was_of(Store *store, const TokenHash *hash, UserId user, bool *was) {
    Rows rows;
    TRY(SQL(store, &rows,
            "SELECT FROM sessions WHERE token_hash = $1 AND user_id = $2 AND label IS NULL"
            " UNION ALL SELECT FROM ended_sessions WHERE token_hash = $1 AND user_id = $2",
            sql_bytes(hash->bytes, TOKEN_HASH_SIZE), sql_int(user)));
    *was = rows.count > 0;
    return STATUS_OK;
}

Status sessions_end_reason(Store *store, const TokenHash *hash, const char **reason) {
    Rows rows;
    TRY(SQL(
        store, &rows,
        "SELECT CASE WHEN reason = 'suspended' AND NOT u.suspended THEN 'by_admin' ELSE reason END AS reason"
        " FROM ended_sessions LEFT JOIN users u ON u.id = user_id"
        " WHERE token_hash = $1 AND reason <> '' AND ended_at > now() - " TOLD_FOR,
        sql_bytes(hash->bytes, TOKEN_HASH_SIZE)));
    *reason = rows.count ? row_text(&rows, 0, "reason") : NULL;
    return STATUS_OK;
}
