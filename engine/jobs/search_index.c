/* Indexes imported games for search, a segment on each turn. */
#include "engine/job.h"

#include "lib/base/log.h"
#include "lib/site/search_index.h"

enum { CATCH_UP_PERIOD_S = 120 };

static Status run(const JobRun *run) {
    Millis started = monotonic_ms();
    int games = 0;
    TRY(site_search_index_step(run->store, &games));
    if (games == 0) {
        return STATUS_OK;
    }
    log_info("Indexed %d games in %d ms", games, (int)(monotonic_ms() - started));
    return FAIL(run->store->error, STATUS_INTERRUPTED, "interrupted", "There may be more to index.");
}

const JobKind search_index_job = {
    .run = run, .periodic = site_search_index_catch_up, .period_s = CATCH_UP_PERIOD_S};
