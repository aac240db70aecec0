/* Follows an import: queues the first reviews, and an estimate of the user's rating if their tags gave none.
 */
#include "features/diagnosis/first_reviews.h"
#include "features/diagnosis/rating_estimate.h"
#include "features/games/games.h"
#include "platform/queue/job.h"

/* With more still to be indexed, the newest games may not be found. */
enum { MOST_UNINDEXED = 4096 };

static Status follow_import(Store *store, UserId user) {
    int64_t waiting;
    TRY(search_index_waiting(store, (Shelf){user}, &waiting));
    if (waiting > MOST_UNINDEXED) {
        return FAIL(store->error, STATUS_UNAVAILABLE, "indexing", "The games are still being indexed.");
    }
    TRY(site_first_reviews_offer(store, user));
    Strength strength;
    TRY(strength_get(store, user, &strength));
    return strength.source == STRENGTH_TAGS ? STATUS_OK : site_rating_estimate_queue(store, user);
}

static Status run(const JobRun *run) {
    Status status = follow_import(run->store, run->job->user);
    return status == STATUS_NOT_FOUND ? STATUS_OK : status; /* the user or a game was deleted meanwhile */
}

const JobKind first_reviews_job = {.run = run};
