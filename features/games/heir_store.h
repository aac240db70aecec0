#pragma once

#include "features/accounts/accounts.h"

/* A guest's seats, and the games that they started, pass to a member. */
Status games_bequeath(Store *store, UserId guest, const User *member);
