/* The endings as one user sees them. */
#pragma once

#include "features/learn/endings_store.h"

/* The API's EndingCard. */
json_t *ending_card(const Practice *practice);
/* The API's EndingList. `user` may be 0. */
Status ending_list(Store *store, UserId user, json_t **reply);
