/* Each user's endings: their schedule, their latest try, and those that came from their own games. */
#pragma once

#include "features/learn/referee.h"
#include "lib/puzzles/fsrs.h"
#include "platform/db/store.h"

typedef enum { AWAITS_NOTHING, AWAITS_RULING, AWAITS_HINT, AWAITS_COUNT } Awaited;

/* NULL for AWAITS_NOTHING. */
extern const char *const AWAITED_NAMES[AWAITS_COUNT];

typedef struct {
    int64_t id;
    UserId user;
    Endgame ending;
    json_t *source; /* the API's EndingSource, or NULL */

    Memory memory;
    int elapsed_days; /* since it was last graded */
    const char *due_at;
    bool tried, due, achieved;
    int64_t achieved_s; /* since 1970 */

    int version;
    json_t *moves, *rulings; /* arrays of UCI, and of the API's EndingRuling */
    PlayoutState state;
    Awaited awaits;
    const char *hint;
    bool failed, graded, helped;
    int64_t spent_ms;
} Practice;

/* The user's own, newest first, after those of the site that they have opened, the soonest due first. */
Status practices_of(Store *store, UserId user, Practice **list, int *count);
/* In these three, STATUS_NOT_FOUND when there is none. The second holds the row, and adds the time since it
 * was last saved; it makes one for an ending of the site. */
Status practices_get(Store *store, UserId user, const char *ending, Practice *practice);
Status practices_lock(Store *store, UserId user, const char *ending, Practice *practice);
Status practices_by_id(Store *store, int64_t id, Practice *practice);
/* Stores the try, as the next version. */
Status practices_save(Store *store, Practice *practice);
Status practices_schedule(Store *store, Practice *practice, Memory memory, int64_t wait_s);
Status practices_retire(Store *store, UserId user, const char *ending);
Status practices_bequeath(Store *store, UserId guest, UserId heir);
