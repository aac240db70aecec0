/* A user's Glicko-2 rating in each pool, and its history. */
#pragma once

#include "lib/chess/glicko.h"
#include "platform/db/store.h"

/* When the user has none, a newcomer's at the level that they gave. Its deviation has grown with the time
 * since the last result. */
Status ratings_get(Store *store, UserId user, const char *pool, Glicko *rating);
/* The same, holding the rating until the transaction ends. Lock several in the order of their users' ids. */
Status ratings_lock(Store *store, UserId user, const char *pool, Glicko *rating);
/* Stores a locked rating's change. `cause` names the game or puzzle; when it has counted before, nothing
 * changes and `applied` is false. */
Status ratings_apply(Store *store, UserId user, const char *pool, const char *cause, Glicko before,
                     Glicko after, bool *applied);

/* An array of the API's Rating. */
Status ratings_describe(Store *store, UserId user, json_t **ratings);
