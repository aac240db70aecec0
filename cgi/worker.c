#include "cgi/worker.h"

#include <inttypes.h>
#include <malloc.h>
#include <signal.h>
#include <sys/resource.h>

#include "cgi/batch.h"
#include "cgi/costs.h"
#include "cgi/gatherer.h"
#include "cgi/route.h"
#include "features/accounts/accounts.h"
#include "features/admin/admin.h"
#include "lib/base/log.h"
#include "lib/base/macros.h"
#include "platform/http/exchange.h"

typedef struct {
    const char *name;
    Patience patience;
    int niceness;
    bool gathers;
} Pool;

/* Signing in includes deleting one's account, which can be as long as anything slow. */
static const Pool POOLS[] = {
    {"moves", {.lock_ms = 2000, .statement_ms = 5000}, .gathers = true},
    {"play", {.lock_ms = 2000, .statement_ms = 5000}},
    {"api", {.lock_ms = 5000, .statement_ms = 10000}},
    {"sign-in", {.lock_ms = 15000, .statement_ms = 100000}},
    {"slow", {.lock_ms = 15000, .statement_ms = 100000}, .niceness = 5},
};

/* Freed memory that is kept for the next request, which would otherwise fault it in again page by page. */
enum { KEPT_BYTES = 8 << 20 };

static volatile sig_atomic_t stopping;

static void stop(int signal_number) {
    (void)signal_number;
    stopping = true;
}

/* While idle, the signal breaks the wait for a request; while busy, it must break nothing. */
static void hold_stop_signal(int how, sigset_t *before) {
    sigset_t signals;
    sigemptyset(&signals);
    sigaddset(&signals, SIGTERM);
    sigprocmask(how, &signals, before);
}

static const char *parameter_or(const Request *request, const char *name, const char *fallback) {
    const char *value = request_parameter(request, name);
    return value ? value : fallback;
}

static const char *user_or_address(const Request *request) {
    return request->user ? arena_printf(request->arena, "%" PRId64, request->user->id) : request->address;
}

/* Tells nginx whose turn a slow request takes, as cgi/turnstile.h wants it. Refusing it is left to the slow
 * pool. */
static Status name_party(Request *request) {
    static const Route ANY = {"GET", "/", ACCESS_ANYONE};
    request->route = &ANY;
    if (access_check(request) == STATUS_UNAVAILABLE) {
        return STATUS_UNAVAILABLE;
    }
    const char *who = user_or_address(request);
    bool is_member = request->user && request->user->username;
    reply_header(request, "X-Party",
                 arena_printf(request->arena, "%s %s", is_member ? who : request->address, who));
    return STATUS_OK;
}

static Status dispatch(Request *request) {
    const char *method = parameter_or(request, "REQUEST_METHOD", "GET");
    const char *path = parameter_or(request, "DOCUMENT_URI", "/");
    log_context("%s", parameter_or(request, "REQUEST_ID", ""));
    request->address = parameter_or(request, "REMOTE_ADDR", "");
    if (request_parameter(request, "FLIGHTSQUARE_PARTY")) {
        return name_party(request);
    }
    TRY(route_find(request, method, path));
    TRY(access_check(request));
    if (request_parameter(request, "FLIGHTSQUARE_QUICK") && costs_exceeded(user_or_address(request))) {
        reply_header(request, "X-Accel-Redirect", "@slow");
        return STATUS_OK;
    }
    TRY(request_read(request));
    TRY(request->route->handle(request));
    return request->route->logged ? admin_log_add(request->store, request->user->id, "request", 0,
                                                  arena_printf(request->arena, "%s %s", method, path))
                                  : STATUS_OK;
}

static void serve(Store *store, FCGX_Request *fastcgi) {
    *store->error = (Error){0};
    Exchange exchange = {fastcgi, text_in(store->arena)};
    Request request = {store,         store->arena,         store->error, .reply = json_object(),
                       .status = 200, .exchange = &exchange};
    Millis began = costs_clock();
    reply_finish(&request, dispatch(&request));
    costs_charge(user_or_address(&request), costs_clock() - began);
    FCGX_Finish_r(fastcgi);
    store_reset(store);
}

static void serve_singly(Store *store) {
    FCGX_Request fastcgi;
    FCGX_InitRequest(&fastcgi, 0, FCGI_FAIL_ACCEPT_ON_INTR);
    while (!stopping) {
        if (FCGX_Accept_r(&fastcgi) == 0) {
            hold_stop_signal(SIG_BLOCK, NULL);
            serve(store, &fastcgi);
            hold_stop_signal(SIG_UNBLOCK, NULL);
        }
    }
}

/* Nothing waits for a batch to fill: it is whatever came while the last was being served. */
static void serve_in_batches(Store *store) {
    sigset_t while_idle;
    hold_stop_signal(SIG_BLOCK, &while_idle);
    store_plan_by_key(store);
    Gatherer *gatherer = gatherer_open();
    while (!stopping) {
        FCGX_Request *batch[MAX_BATCH];
        int count = gatherer_wait(gatherer, &while_idle, batch, MAX_BATCH);
        batch_serve(store, batch, count);
        for (int i = 0; i < count; i++) {
            gatherer_finish(gatherer, batch[i]);
        }
        store_reset(store);
    }
    gatherer_close(gatherer);
}

Status worker_run(const char *pool_name, Error *error) {
    const Pool *pool = POOLS;
    while (!string_equal(pool->name, pool_name)) {
        if (++pool == POOLS + COUNT_OF(POOLS)) {
            return FAIL(error, STATUS_MALFORMED, "usage", "There is no pool called %s.", pool_name);
        }
    }
    if (FCGX_Init() != 0 || FCGX_IsCGI()) {
        return FAIL(error, STATUS_MALFORMED, "usage",
                    "A worker needs a FastCGI socket; `flightsquare up` gives it one.");
    }
    sigaction(SIGTERM, &(struct sigaction){.sa_handler = stop}, NULL);
    mallopt(M_MMAP_THRESHOLD, KEPT_BYTES / 2);
    mallopt(M_TRIM_THRESHOLD, KEPT_BYTES);
    setpriority(PRIO_PROCESS, 0, getpriority(PRIO_PROCESS, 0) + pool->niceness);
    Store *store = store_open(error);
    store_set_patience(store, pool->patience);
    (pool->gathers ? serve_in_batches : serve_singly)(store);
    store_close(store);
    return STATUS_OK;
}
