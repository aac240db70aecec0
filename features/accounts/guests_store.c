#include "features/accounts/guests_store.h"

#include "features/hooks.h"

/* An SQL condition: some feature keeps something for the guest `u`. */
static const char *has_anything(Arena *arena) {
    const char *condition = "false";
    for (const Hooks *const *hooks = FEATURE_HOOKS; *hooks; hooks++) {
        if ((*hooks)->guest_has) {
            condition = arena_printf(arena, "%s OR EXISTS (%s)", condition, (*hooks)->guest_has);
        }
    }
    return condition;
}

Status guests_count(Store *store, int64_t *count) {
    Rows rows;
    TRY(SQL(store, &rows, "SELECT count(*) FROM users WHERE username IS NULL"));
    *count = row_int(&rows, 0, "count");
    return STATUS_OK;
}

Status guests_idle(Store *store, int64_t hours, bool empty_handed, int most, UserIds *guests) {
    Rows rows;
    const char *statement = arena_printf(
        store->arena,
        "SELECT ARRAY(SELECT id FROM users u, LATERAL (SELECT now() - $1::int * interval '1 hour' AS since) t"
        "   WHERE username IS NULL AND heir_id IS NULL AND created_at < since AND NOT (%s)"
        "   AND NOT EXISTS (SELECT FROM sessions WHERE user_id = u.id AND used_at >= since)"
        "   ORDER BY created_at LIMIT $2) AS ids",
        empty_handed ? has_anything(store->arena) : "false");
    TRY(sql_once(store, &rows, statement, (SqlValue[]){sql_int(hours), sql_int(most)}, 2));
    guests->ids = row_ints(&rows, 0, "ids", &guests->count);
    return STATUS_OK;
}

Status guests_offer(Store *store, UserId guest, UserId heir) {
    const char *statement = arena_printf(
        store->arena, "UPDATE users u SET heir_id = $2 WHERE id = $1 AND username IS NULL AND (%s)",
        has_anything(store->arena));
    return sql_once(store, NULL, statement, (SqlValue[]){sql_int(guest), sql_int(heir)}, 2);
}

Status guests_take_offers(Store *store, UserId heir, UserIds *guests) {
    Rows rows;
    TRY(SQL(store, &rows,
            "WITH taken AS (UPDATE users SET heir_id = NULL WHERE heir_id = $1 RETURNING id)"
            " SELECT ARRAY(SELECT id FROM taken) AS ids",
            sql_int(heir)));
    guests->ids = row_ints(&rows, 0, "ids", &guests->count);
    return STATUS_OK;
}

Status guests_pass_game_rows(Store *store, const char *table, UserId guest, const User *member) {
    const char *statement =
        arena_printf(store->arena,
                     "UPDATE %s t SET user_id = $2 WHERE user_id = $1 AND game_id IS NOT NULL"
                     " AND NOT EXISTS (SELECT FROM %s WHERE user_id = $2 AND game_id = t.game_id)",
                     table, table);
    return sql_once(store, NULL, statement, (SqlValue[]){sql_int(guest), sql_int(member->id)}, 2);
}

Status guests_pass_jobs(Store *store, UserId guest, UserId member) {
    return SQL(store, NULL, "UPDATE jobs SET user_id = $2 WHERE user_id = $1", sql_int(guest),
               sql_int(member));
}
