#include "features/games/rivals_store.h"

#include "platform/db/sql.h"

/* Finished games for two, with my score in half points. At one device, my seat is the one that bears my name.
 */
#define MY_GAMES                                                                                             \
    "WITH mine AS (SELECT g.mode, g.scores[me.seat + 1] AS score, g.finished_at, other.bot,"                 \
    "     CASE WHEN g.mode = 'online' THEN other.user_id END AS rival_id,"                                   \
    "     coalesce(other.name, (SELECT name FROM users WHERE id = other.user_id), '?') AS name"              \
    "   FROM seats me JOIN games g ON g.id = me.game_id JOIN users u ON u.id = me.user_id"                   \
    "   JOIN seats other ON other.game_id = g.id AND other.seat = 1 - me.seat"                               \
    "   WHERE me.user_id = $1 AND g.status = 'finished' AND cardinality(g.scores) = 2"                       \
    "     AND (g.mode <> 'local' OR (lower(me.name) IN (lower(u.name), lower(u.username))"                   \
    "       AND lower(other.name) <> lower(me.name)))) "
#define TALLY                                                                                                \
    "count(*) FILTER (WHERE score = 2)::int AS wins, count(*) FILTER (WHERE score = 1)::int AS draws,"       \
    " count(*) FILTER (WHERE score = 0)::int AS losses"

Status rivals_describe(Store *store, UserId user, json_t **profile) {
    Rows rows;
    TRY(SQL(store, &rows,
            MY_GAMES "SELECT (SELECT to_json(t) FROM (SELECT " TALLY " FROM mine) t) AS total,"
                     " (SELECT coalesce(json_agg(t), '[]') FROM (SELECT bot, " TALLY
                     "   FROM mine WHERE bot IS NOT NULL GROUP BY bot) t) AS bots,"
                     " (SELECT coalesce(json_agg(t), '[]') FROM (SELECT mode, rival_id::text, name,"
                     "     iso_time(max(finished_at)) AS last_at, " TALLY " FROM mine WHERE bot IS NULL"
                     "   GROUP BY mode, mine.rival_id, name HAVING may_see($1, min(mine.rival_id))"
                     "   ORDER BY count(*) DESC, max(finished_at) DESC LIMIT 100) t) AS people",
            sql_int(user)));
    *profile = row_object(&rows, 0);
    return STATUS_OK;
}
