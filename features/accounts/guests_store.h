/* Guests as a whole, and what becomes of one whose browser signs in to an account. */
#pragma once

#include "features/accounts/users_store.h"

typedef struct {
    UserId *ids;
    int count;
} UserIds;

Status guests_count(Store *store, int64_t *count);
/* Up to `most` who have not been seen for `hours`, and whose games are on offer to nobody. */
Status guests_idle(Store *store, int64_t hours, bool empty_handed, int most, UserIds *guests);

/* Offers what the guest has to `heir`, if there is anything. */
Status guests_offer(Store *store, UserId guest, UserId heir);
/* Ends the offers to `heir`, and gives the guests that they came from. */
Status guests_take_offers(Store *store, UserId heir, UserIds *guests);
/* For a `guest_inherited` hook, and a table with a row for each user_id and game_id. Where the member has one
 * already, theirs stays. */
Status guests_pass_game_rows(Store *store, const char *table, UserId guest, const User *member);
Status guests_pass_jobs(Store *store, UserId guest, UserId member);
