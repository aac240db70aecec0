#include "features/diagnosis/rating_estimate.h"

static Status run(const JobRun *run) {
    Status status = site_rating_estimate_update(run);
    return status == STATUS_NOT_FOUND ? STATUS_OK : status; /* the user or a game was deleted meanwhile */
}

const JobKind rating_estimate_job = {.run = run};
