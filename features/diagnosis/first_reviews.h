/* The reviews that let a diagnosis name the causes of errors. Neither function is to be called within a
 * transaction. */
#pragma once

#include "features/archive/archive.h"

/* Queues quick reviews of the latest games that the search finds. */
Status site_first_reviews_ask(Store *store, const GameSearch *search, int *queued);
/* The same unasked: for a user with enough games, of whose latest few are reviewed. */
Status site_first_reviews_offer(Store *store, UserId user);
