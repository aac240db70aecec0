/* A kept-alive HTTP connection to one of the site's own servers: by default nginx's internal listener,
 * through which we publish and send the heartbeat. */
#pragma once

#include "lib/base/status.h"

/* A zeroed HttpClient is ready, and connects when first used. */
typedef struct {
    const char *url; /* as platform/db/endpoint.h takes it; NULL for the setting PUSH_URL */
    int timeout_s;   /* 0 for two seconds */
    void *curl, *headers;
} HttpClient;

/* Returns the reply's HTTP status, or 0 when none came in time. */
int http_client_request(HttpClient *client, const char *method, const char *path, const char *body);
/* Turns such a status into a failure that names its cause; STATUS_FORBIDDEN is a wrong secret. */
Status http_client_verdict(int http_status, Error *error);
void http_client_close(HttpClient *client);

enum { MAX_FANOUT = 64 };

/* Several connections to the internal listener, for requests that go side by side. A zeroed one is ready. */
typedef struct {
    void *multi;
    HttpClient clients[MAX_FANOUT];
} HttpFanout;

/* Begins a POST on the client `index`. `path` and `body` must last until it is awaited. */
void http_fanout_post(HttpFanout *fanout, int index, const char *path, const char *body);
/* Waits for the first `count` clients, and gives each one's status as http_client_request would. */
void http_fanout_await(HttpFanout *fanout, int count, int *statuses);
void http_fanout_close(HttpFanout *fanout);
