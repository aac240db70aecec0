#include "features/games/rivals_store.h"

#include "platform/db/sql.h"

/* Finished games for two, with my score in half points. At one device, my seat is the one that bears my name.
 */
#define MY_GAMES                                                                                             \
    "FROM seats me JOIN games g ON g.id = me.game_id"                                                        \
    " JOIN seats other ON other.game_id = g.id AND other.seat = 1 - me.seat,"                                \
    " LATERAL (SELECT g.scores[me.seat + 1] AS score) mine"                                                  \
    " WHERE me.user_id = $1 AND g.status = 'finished' AND cardinality(g.scores) = 2"                         \
    "   AND (g.mode <> 'local' OR (lower(other.name) <> lower(me.name)"                                      \
    "     AND EXISTS (SELECT FROM users u"                                                                   \
    "       WHERE u.id = $1 AND lower(me.name) IN (lower(u.name), lower(u.username)))))"
#define BY_OPPONENT                                                                                          \
    "WITH met AS (SELECT g.mode, other.bot, other.user_id, other.name, max(g.finished_at) AS last_at,"       \
    "   count(*) AS games, count(*) FILTER (WHERE score = 2) AS wins,"                                       \
    "   count(*) FILTER (WHERE score = 1) AS draws, count(*) FILTER (WHERE score = 0) AS losses " MY_GAMES   \
    " GROUP BY g.mode, other.bot, other.user_id, other.name) "
#define TALLY                                                                                                \
    "coalesce(sum(wins), 0) AS wins, coalesce(sum(draws), 0) AS draws, coalesce(sum(losses), 0) AS losses"
/* Sorted first, so that only those who are listed have their names and visibility looked up. */
#define PEOPLE                                                                                               \
    "SELECT mode, rival_id::text, coalesce(name, (SELECT name FROM users WHERE id = user_id), '?') AS name," \
    "   iso_time(last_at) AS last_at, wins, draws, losses"                                                   \
    " FROM (SELECT *, CASE WHEN mode = 'online' THEN user_id END AS rival_id FROM met WHERE bot IS NULL"     \
    "   ORDER BY games DESC, last_at DESC OFFSET 0) sorted WHERE may_see($1, rival_id) LIMIT 100"

Status rivals_describe(Store *store, UserId user, json_t **profile) {
    Rows rows;
    TRY(SQL(store, &rows,
            BY_OPPONENT "SELECT (SELECT to_json(t) FROM (SELECT " TALLY " FROM met) t) AS total,"
                        " (SELECT coalesce(json_agg(t), '[]') FROM (SELECT bot, " TALLY
                        "   FROM met WHERE bot IS NOT NULL GROUP BY bot) t) AS bots,"
                        " (SELECT coalesce(json_agg(t), '[]') FROM (" PEOPLE ") t) AS people",
            sql_int(user)));
    *profile = row_object(&rows, 0);
    return STATUS_OK;
}
