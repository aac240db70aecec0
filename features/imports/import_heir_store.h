#pragma once

#include "features/accounts/accounts.h"

/* A guest's batches, imported games and names pass to a member. */
Status imports_bequeath(Store *store, UserId guest, const User *member);
