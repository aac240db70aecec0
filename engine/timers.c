/* The duties that keep time. */
#include <inttypes.h>
#include <string.h>

#include "engine/duties.h"
#include "lib/base/log.h"
#include "lib/base/macros.h"
#include "lib/site/play.h"
#include "lib/store/game_lists.h"

enum {
    HEARTBEAT_MS = 250,
    /* Deadlines are met only this soon after a heartbeat; any later, and players may be unable to reach us.
     */
    HEARTBEAT_TRUSTED_MS = 2 * HEARTBEAT_MS,
    TIMER_POLL_MS = 100,
    TIMER_BATCH = 64,
    HOUSEKEEPING_MS = 500,
};

Millis duty_heartbeat(Daemon *daemon, Store *store) {
    (void)store;
    if (listener_request(&daemon->heartbeat_listener, "POST", "/internal/heartbeat", "") == 200) {
        daemon->beat_at = monotonic_ms();
    }
    return HEARTBEAT_MS;
}

Millis duty_timers(Daemon *daemon, Store *store) {
    GameIds due;
    Millis wait_ms;
    if (monotonic_ms() - daemon->beat_at > HEARTBEAT_TRUSTED_MS ||
        games_due(store, TIMER_BATCH, &due, &wait_ms) != STATUS_OK) {
        return TIMER_POLL_MS;
    }
    for (int i = 0; i < due.count; i++) {
        Status status = site_game_settle(store, due.ids[i]);
        if (status == STATUS_UNAVAILABLE) {
            return TIMER_POLL_MS;
        }
        if (status != STATUS_OK) {
            log_error("The timer of game %" PRId64 " failed: %s", due.ids[i], store->error->message);
            games_postpone_timer(store, due.ids[i]);
        }
    }
    return MIN(wait_ms, TIMER_POLL_MS);
}

Millis duty_housekeeping(Daemon *daemon, Store *store) {
    int count = 0;
    while (job_kind_at(count)) {
        count++;
    }
    if (!daemon->periodic_due) {
        size_t size = sizeof(Millis) * (size_t)count;
        daemon->periodic_due = memset(must_realloc(NULL, size), 0, size);
    }
    for (int i = 0; i < count && store_connect(store) == STATUS_OK; i++) {
        const JobKind *kind = job_kind_at(i);
        if (kind->periodic && monotonic_ms() >= daemon->periodic_due[i]) {
            daemon->periodic_due[i] = monotonic_ms() + (Millis)kind->period_s * 1000;
            if (kind->periodic(store) != STATUS_OK) {
                log_warning("Housekeeping failed: %s", store->error->message);
            }
            store_reset(store);
        }
    }
    return HOUSEKEEPING_MS;
}
