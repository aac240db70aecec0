#pragma once

#include "features/accounts/accounts.h"

/* A guest's reviews under way, shared links and charges pass to a member. */
Status reviews_bequeath(Store *store, UserId guest, const User *member);
