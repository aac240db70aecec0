#include "features/accounts/guests_store.h"

#include "platform/db/sql.h"

#define HAS_GAMES                                                                                            \
    "(EXISTS (SELECT FROM seats WHERE user_id = u.id)"                                                       \
    " OR EXISTS (SELECT FROM studies WHERE owner_id = u.id) OR EXISTS (SELECT FROM analyses WHERE user_id "  \
    "= u.id)"                                                                                                \
    " OR EXISTS (SELECT FROM import_batches WHERE owner_id = u.id AND kept_games > 0))"

Status guests_count(Store *store, int64_t *count) {
    Rows rows;
    TRY(SQL(store, &rows, "SELECT count(*) FROM users WHERE username IS NULL"));
    *count = row_int(&rows, 0, "count");
    return STATUS_OK;
}

Status guests_idle(Store *store, int64_t hours, bool without_games, int most, UserIds *guests) {
    Rows rows;
    TRY(SQL(
        store, &rows,
        "SELECT ARRAY(SELECT id FROM users u, LATERAL (SELECT now() - $1::int * interval '1 hour' AS since) t"
        "   WHERE username IS NULL AND heir_id IS NULL AND created_at < since AND NOT ($2 AND " HAS_GAMES ")"
        "   AND NOT EXISTS (SELECT FROM sessions WHERE user_id = u.id AND used_at >= since) LIMIT $3) AS ids",
        sql_int(hours), sql_bool(without_games), sql_int(most)));
    guests->ids = row_ints(&rows, 0, "ids", &guests->count);
    return STATUS_OK;
}

Status guests_offer(Store *store, UserId guest, UserId heir) {
    return SQL(store, NULL,
               "UPDATE users u SET heir_id = $2 WHERE id = $1 AND username IS NULL AND " HAS_GAMES,
               sql_int(guest), sql_int(heir));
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

/* For a table with a row for each user and game. Where the heir has one already, theirs stays. */
#define MOVE(table)                                                                                          \
    SQL(store, NULL,                                                                                         \
        "UPDATE " table " t SET user_id = $2 WHERE user_id = $1 AND game_id IS NOT NULL"                     \
        " AND NOT EXISTS (SELECT FROM " table " WHERE user_id = $2 AND game_id = t.game_id)",                \
        from, to)

Status guests_bequeath(Store *store, UserId guest, const User *heir, GameId *last_imported) {
    Rows rows;
    SqlValue from = sql_int(guest), to = sql_int(heir->id);
    TRY(SQL(
        store, NULL,
        "UPDATE games SET version = version + 1, owner_id = CASE owner_id WHEN $1 THEN $2 ELSE owner_id END"
        " WHERE id IN (SELECT game_id FROM seats WHERE user_id = $1)",
        from, to));
    if (heir->protected) { /* the guest's opponents must not learn the name */
        TRY(SQL(store, NULL,
                "UPDATE seats SET name = (SELECT name FROM users WHERE id = $1) WHERE user_id = $1"
                " AND (SELECT mode FROM games WHERE id = game_id) = 'online'",
                from));
    } else {
        TRY(SQL(store, NULL, "UPDATE chat_messages SET user_id = $2 WHERE user_id = $1", from, to));
    }
    TRY(MOVE("seats"));
    TRY(MOVE("hidden_games"));
    TRY(MOVE("analyses"));
    TRY(MOVE("review_shares"));
    TRY(MOVE("review_runs"));
    TRY(MOVE("drills"));
    TRY(SQL(store, &rows,
            "WITH moved AS (UPDATE games SET owner_id = $2 WHERE owner_id = $1 AND batch_id IS NOT NULL "
            "RETURNING id)"
            " SELECT max(id) AS id FROM moved",
            from, to));
    *last_imported = row_int(&rows, 0, "id");
    TRY(SQL(store, NULL,
            "INSERT INTO player_names SELECT $2, names FROM player_names WHERE user_id = $1 ON CONFLICT DO "
            "NOTHING",
            from, to));
    TRY(SQL(store, NULL, "UPDATE review_charges SET payer_id = $2 WHERE payer_id = $1", from, to));
    TRY(SQL(store, NULL, "UPDATE import_batches SET owner_id = $2, started_by = $2 WHERE owner_id = $1", from,
            to));
    TRY(SQL(store, NULL, "UPDATE reports SET reported_id = $2 WHERE reported_id = $1", from, to));
    TRY(SQL(store, NULL,
            "INSERT INTO blocks SELECT $2, blocked_id FROM blocks WHERE user_id = $1 AND blocked_id <> $2"
            " UNION SELECT user_id, $2 FROM blocks WHERE blocked_id = $1 AND user_id <> $2"
            " ON CONFLICT DO NOTHING",
            from, to));
    return SQL(store, NULL, "UPDATE jobs SET user_id = $2 WHERE user_id = $1", from, to);
}
