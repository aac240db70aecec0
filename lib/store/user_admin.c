#include "lib/store/user_admin.h"

#include "lib/base/macros.h"

Status users_search(Store *store, const char *part_of_name, UserKind kind, UserId before, int limit,
                    json_t **users) {
    static const char *const CONDITIONS[USER_KIND_COUNT] = {
        [USERS_MEMBERS] = "username IS NOT NULL",
        [USERS_GUESTS] = "username IS NULL",
        [USERS_ADMINS] = "admin",
        [USERS_SUSPENDED] = "suspended",
    };
    const char *statement = arena_printf(
        store->arena,
        "SELECT u.id, username, name, admin, suspended, iso_time(u.created_at) AS created_at, seen_at, "
        "sessions"
        " FROM users u, LATERAL (SELECT iso_time(max(used_at)) AS seen_at, count(*)::int AS sessions"
        "   FROM sessions WHERE user_id = u.id) s"
        " WHERE %s AND u.id < $2 AND (strpos(lower(name), lower($1)) > 0 OR strpos(lower(username), "
        "lower($1)) > 0)"
        " ORDER BY u.id DESC LIMIT $3",
        CONDITIONS[kind]);
    const SqlValue values[] = {sql_text(part_of_name), sql_int(before ? before : INT64_MAX), sql_int(limit)};
    Rows rows;
    TRY(sql_once(store, &rows, statement, values, COUNT_OF(values)));
    *users = rows_array(&rows);
    return STATUS_OK;
}

Status users_set_standing(Store *store, const User *user) {
    return SQL(store, NULL, "UPDATE users SET admin = $2, suspended = $3 WHERE id = $1", sql_int(user->id),
               sql_bool(user->admin), sql_bool(user->suspended));
}

Status users_hold_admins(Store *store, int *count) {
    Rows rows;
    TRY(SQL(store, NULL, "SELECT pg_advisory_xact_lock(hashtext('flightsquare admins'))"));
    TRY(SQL(store, &rows, "SELECT id FROM users WHERE admin AND NOT suspended"));
    *count = rows.count;
    return STATUS_OK;
}

Status users_free_username(Store *store, const char *stem, const char **username) {
    Rows rows;
    TRY(SQL(store, &rows,
            "WITH RECURSIVE tried (number, username) AS (SELECT 1, $1::text UNION ALL"
            "   SELECT number + 1, $1 || (number + 1) FROM tried"
            "   WHERE EXISTS (SELECT FROM users u WHERE lower(u.username) = lower(tried.username)))"
            " SELECT username FROM tried ORDER BY number DESC LIMIT 1",
            sql_text(stem)));
    *username = row_text(&rows, 0, "username");
    return STATUS_OK;
}

Status tokens_list(Store *store, UserId user, json_t **tokens) {
    Rows rows;
    TRY(SQL(store, &rows,
            "SELECT id, label, iso_time(created_at) AS created_at, iso_time(used_at) AS used_at"
            " FROM sessions WHERE user_id = $1 AND label IS NOT NULL ORDER BY id DESC",
            sql_int(user)));
    *tokens = rows_array(&rows);
    return STATUS_OK;
}
