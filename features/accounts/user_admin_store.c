#include "features/accounts/user_admin_store.h"

#include "lib/base/macros.h"

Status users_search(Store *store, const UserSearch *search, int limit, json_t **users) {
    static const char *const CONDITIONS[USER_KIND_COUNT] = {
        [USERS_MEMBERS] = "username IS NOT NULL",
        [USERS_GUESTS] = "username IS NULL",
        [USERS_ADMINS] = "admin",
        [USERS_SUSPENDED] = "suspended",
        [USERS_PROTECTED] = "protected",
        [USERS_UNPROTECTED] = "username IS NOT NULL AND NOT protected AND NOT admin",
    };
    const char *statement = arena_printf(
        store->arena,
        "SELECT u.id, username, name, admin, suspended, protected, iso_time(u.created_at) AS created_at,"
        "   seen_at, sessions, (SELECT max(circle_id) FROM circle_members WHERE user_id = u.id"
        "     AND circle_id NOT IN (SELECT id FROM groups)) AS list_id"
        " FROM users u, LATERAL (SELECT iso_time(max(used_at)) AS seen_at, count(*)::int AS sessions"
        "   FROM sessions WHERE user_id = u.id) s"
        " WHERE ($4::bigint = 0 OR u.id = $4) AND %s AND u.id < $2"
        " AND " NAME_HOLDS("$1") " ORDER BY u.id DESC LIMIT $3",
        search->only ? "true" : CONDITIONS[search->kind]);
    const SqlValue values[] = {sql_text(search->part_of_name),
                               sql_int(search->before ? search->before : INT64_MAX), sql_int(limit),
                               sql_int(search->only)};
    Rows rows;
    TRY(sql_once(store, &rows, statement, values, COUNT_OF(values)));
    *users = rows_array(&rows);
    return STATUS_OK;
}

Status users_set_standing(Store *store, const User *user) {
    return SQL(store, NULL, "UPDATE users SET admin = $2, suspended = $3, protected = $4 WHERE id = $1",
               sql_int(user->id), sql_bool(user->admin), sql_bool(user->suspended),
               sql_bool(user->protected));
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
