/* The opening explorer. Games are found by position, so transpositions are merged. */
#pragma once

#include "features/archive/explorer_estimate.h"
#include "features/archive/search.h"

/* The API's Explorer, for the games of `search` that reach `position`. */
Status site_explorer(Store *store, GameSearch search, const Position *position, json_t **explorer);
/* The API's MoveEstimate. A `rating` of 0 is the user's. */
Status site_explorer_estimate(Store *store, UserId user, const Replay *line, int rating, json_t **estimate);
