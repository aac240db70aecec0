#include "cgi/batch.h"

#include "cgi/route.h"
#include "features/accounts/accounts.h"
#include "platform/http/exchange.h"

static bool may_join(Request *request) {
    const char *method = request_parameter(request, "REQUEST_METHOD");
    const char *path = request_parameter(request, "DOCUMENT_URI");
    return method && path && route_find(request, method, path) == STATUS_OK &&
           request->route->handle_together && request_read(request) == STATUS_OK;
}

static Status handle_by_route(Store *store, Request **requests, int count) {
    TRY(access_keep_admitted(store, requests, &count));
    while (count > 0) {
        const Route *route = requests[0]->route;
        Request *alike[MAX_BATCH];
        int alike_count = 0, left = 0;
        for (int i = 0; i < count; i++) {
            *(requests[i]->route == route ? &alike[alike_count++] : &requests[left++]) = requests[i];
        }
        count = left;
        TRY(route->handle_together(alike, alike_count));
    }
    return STATUS_OK;
}

/* With the database away, the play pool would only keep the client waiting as long again. */
static void finish(Request *request, Status status) {
    if (request->reply) {
        reply_finish(request, STATUS_OK);
    } else if (status == STATUS_UNAVAILABLE) {
        reply_finish(request, status);
    } else {
        reply_header(request, "X-Accel-Redirect", "@play");
        reply_finish(request, STATUS_OK);
    }
}

void batch_serve(Store *store, FCGX_Request *const *fastcgi, int count) {
    Exchange *exchanges = ARENA_NEW(store->arena, Exchange, count);
    Request *requests = ARENA_NEW(store->arena, Request, count), *joined[MAX_BATCH];
    int joined_count = 0;
    for (int i = 0; i < count; i++) {
        exchanges[i] = (Exchange){fastcgi[i], text_in(store->arena)};
        requests[i] = (Request){store, store->arena, store->error, .status = 200, .exchange = &exchanges[i]};
        if (may_join(&requests[i])) {
            joined[joined_count++] = &requests[i];
        }
    }
    *store->error = (Error){0};
    Status status = handle_by_route(store, joined, joined_count);
    for (int i = 0; i < count; i++) {
        finish(&requests[i], status);
    }
}
