#include "features/games/heir_store.h"

Status games_bequeath(Store *store, UserId guest, const User *member) {
    TRY(SQL(store, NULL,
            "UPDATE games SET version = version + 1,"
            "   owner_id = CASE owner_id WHEN $1 THEN $2 ELSE owner_id END"
            " WHERE id IN (SELECT game_id FROM seats WHERE user_id = $1)",
            sql_int(guest), sql_int(member->id)));
    if (member->protected) { /* the guest's opponents must not learn the name */
        TRY(SQL(store, NULL,
                "UPDATE seats SET name = (SELECT name FROM users WHERE id = $1) WHERE user_id = $1"
                " AND (SELECT mode FROM games WHERE id = game_id) = 'online'",
                sql_int(guest)));
    }
    return guests_pass_game_rows(store, "seats", guest, member);
}
