#pragma once

#include "lib/diagnosis/played_rating.h"
#include "platform/db/store.h"

/* One for each game. That of a game which has none from today's model, for that side, is left alone. */
Status likelihoods_get(Store *store, UserId user, const OwnGame *games, int count, Likelihood *likelihoods);
/* In place of all that the user has. */
Status likelihoods_replace(Store *store, UserId user, const OwnGame *games, const Likelihood *likelihoods,
                           int count);
