#include "features/online/leaderboard_store.h"

#include "lib/chess/glicko.h"
#include "platform/db/sql.h"

/* The index ratings_ranked gives the order, so the rule is asked only until the list is full. */
#define RANKED_IN(pool)                                                                                      \
    "(SELECT user_id, rating, games FROM ratings WHERE pool = " pool " AND games > 0 AND deviation <= $2"    \
    "   AND (SELECT username IS NOT NULL AND NOT suspended AND may_see($1, id) FROM users WHERE id = "       \
    "user_id)"                                                                                               \
    " ORDER BY rating DESC, user_id LIMIT 100) ranked"

/* It steps through the index from one pool to the next. */
#define POOLS                                                                                                \
    "WITH RECURSIVE pools (name) AS (SELECT min(pool) FROM ratings"                                          \
    "   UNION ALL SELECT (SELECT min(pool) FROM ratings WHERE pool > name) FROM pools WHERE name IS NOT "    \
    "NULL) "

static Status fullest_pool(Store *store, UserId viewer, const char **pool) {
    Rows rows;
    TRY(SQL(store, &rows,
            POOLS "SELECT name FROM pools, LATERAL " RANKED_IN(
                "pools.name") " WHERE name <> 'puzzles'"
                              " GROUP BY name ORDER BY count(*) DESC, name LIMIT 1",
            sql_int(viewer), sql_int(PROVISIONAL_DEVIATION)));
    *pool = rows.count ? row_text(&rows, 0, "name") : NULL;
    return STATUS_OK;
}

Status leaderboard_describe(Store *store, UserId viewer, const char *pool, json_t **leaderboard) {
    if (!pool) {
        TRY(fullest_pool(store, viewer, &pool));
    }
    Rows rows;
    TRY(SQL(store, &rows,
            "SELECT user_id, CASE WHEN may_reach($1, user_id) THEN username END AS username, name,"
            "   round(rating)::integer AS rating, games FROM " RANKED_IN(
                "$3") " JOIN users ON id = user_id"
                      " ORDER BY ranked.rating DESC, user_id",
            sql_int(viewer), sql_int(PROVISIONAL_DEVIATION), sql_text(pool)));
    *leaderboard = json_pack("{s:s?, s:o}", "pool", pool, "players", rows_array(&rows));
    return STATUS_OK;
}
