/* A kept-alive HTTP connection to one of the site's own servers: by default nginx's internal listener,
 * through which we publish and send the heartbeat. */
#pragma once

#include "lib/base/status.h"
#include "lib/base/text.h"

/* A zeroed HttpClient is ready, and connects when first used. */
typedef struct {
    const char *url; /* as platform/db/endpoint.h takes it; NULL for the setting PUSH_URL */
    int timeout_s;   /* 0 for two seconds */
    void *curl, *headers;
} HttpClient;

/* Returns the reply's HTTP status, or 0 when none came in time. */
int http_client_request(HttpClient *client, const char *method, const char *path, const char *body);
/* Connects a client that is used for nothing else, and gives its socket, which blocks for as long as a
 * request may take; or -1. `headers` receives the lines that every request needs. */
int http_client_connect(HttpClient *client, Text *headers);
/* Turns such a status into a failure that names its cause; STATUS_FORBIDDEN is a wrong secret. */
Status http_client_verdict(int http_status, Error *error);
void http_client_close(HttpClient *client);
