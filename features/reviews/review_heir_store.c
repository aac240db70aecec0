#include "features/reviews/review_heir_store.h"

Status reviews_bequeath(Store *store, UserId guest, const User *member) {
    TRY(guests_pass_game_rows(store, "review_shares", guest, member));
    TRY(guests_pass_game_rows(store, "review_runs", guest, member));
    return SQL(store, NULL, "UPDATE review_charges SET payer_id = $2 WHERE payer_id = $1", sql_int(guest),
               sql_int(member->id));
}
