#include "lib/store/player_names.h"

#include "lib/base/macros.h"
#include "lib/store/sql.h"

enum { SURVEYED_GAMES = 5000, SUGGESTIONS = 8 };

#define FOLDED(text) "lower(" text " COLLATE \"C\")"
#define ALL_NAMES                                                                                            \
    "(SELECT array_remove(u.username || coalesce(p.names, '{}'), NULL) AS names"                             \
    "   FROM users u LEFT JOIN player_names p ON p.user_id = u.id WHERE u.id = $1)"
#define FOLDED_NAMES "ARRAY(SELECT " FOLDED("name") " FROM unnest(" ALL_NAMES ") name)"

Status player_names_get(Store *store, UserId user, bool with_username, json_t **names) {
    Rows rows;
    TRY(with_username
            ? SQL(store, &rows, "SELECT to_json(" ALL_NAMES ") AS names", sql_int(user))
            : SQL(store, &rows, "SELECT to_json(names) AS names FROM player_names WHERE user_id = $1",
                  sql_int(user)));
    *names = rows.count && !row_is_null(&rows, 0, "names") ? row_json(&rows, 0, "names") : json_array();
    return STATUS_OK;
}

Status player_names_set(Store *store, UserId user, const json_t *names) {
    return SQL(
        store, NULL,
        "INSERT INTO player_names (user_id, names) VALUES ($1, ARRAY(SELECT json_array_elements_text($2))) "
        "ON CONFLICT (user_id) DO UPDATE SET names = excluded.names",
        sql_int(user), sql_json(names));
}

Status player_names_survey(Store *store, UserId user, json_t **survey) {
    Rows rows;
    TRY(SQL(
        store, &rows,
        "WITH latest AS ("
        "   SELECT white, black, owner_seat FROM games WHERE owner_id = $1 AND batch_id IS NOT NULL"
        "   ORDER BY played_at DESC, id DESC LIMIT $2), "
        "frequent AS ("
        "   SELECT name, count(*) AS games FROM latest, unnest(ARRAY[white, black]) name"
        "   WHERE owner_seat IS NULL AND name <> '?' AND " FOLDED(
            "name") " <> ALL (" FOLDED_NAMES ")"
                    "   GROUP BY name ORDER BY games DESC, name LIMIT $3) "
                    "SELECT count(*) AS surveyed, count(owner_seat) AS matched,"
                    "   (SELECT coalesce(json_agg(frequent), '[]') FROM frequent) AS suggestions FROM latest",
        sql_int(user), sql_int(SURVEYED_GAMES), sql_int(SUGGESTIONS)));
    *survey = row_object(&rows, 0);
    return STATUS_OK;
}

Status player_names_apply(Store *store, UserId user, int limit, int *changed) {
    const SqlValue values[] = {sql_int(user), sql_int(limit)};
    Rows rows;
    TRY(sql_once(
        store, &rows,
        "WITH mine AS MATERIALIZED (SELECT " FOLDED_NAMES " AS names), "
        "wrong AS ("
        "   SELECT id, seat FROM games, mine, LATERAL (SELECT CASE"
        "       WHEN " FOLDED(
            "white") " = ANY (names) THEN 0"
                     "       WHEN " FOLDED(
                         "black") " = ANY (names) THEN 1 END AS seat) found"
                                  "   WHERE owner_id = $1 AND batch_id IS NOT NULL AND owner_seat IS "
                                  "DISTINCT FROM seat LIMIT $2) "
                                  "UPDATE games SET owner_seat = seat FROM wrong WHERE games.id = wrong.id",
        values, COUNT_OF(values)));
    *changed = rows.count;
    return STATUS_OK;
}
