/* What each day's plan was made from. */
#pragma once

#include "lib/today/plan.h"
#include "platform/db/store.h"

/* One user's day, by their own clock. */
typedef struct {
    UserId user;
    const char *date; /* as 2026-03-09 */
    int64_t start_s;  /* since 1970 */
} Day;

typedef struct {
    const char *level; /* the account's setting then; NULL for a plan that is not made yet */
    Supply supply;
    const char *habit, *theme; /* the main weakness and the puzzles that train it, or NULL */
} Basis;

/* The present day at so many minutes east of UTC. One that has a plan keeps the start that it had then,
 * though the clocks have changed since. */
Status plans_find(Store *store, UserId user, int utc_offset, Day *day, Basis *basis);
Status plans_put(Store *store, const Day *day, const Basis *basis);
Status plans_prune(Store *store);
