/* Many POSTs to nginx's internal listener in one write, which libcurl cannot do. One at a time, they took an
 * eighth of the processor time of a move. */
#pragma once

#include "platform/push/http_client.h"

/* So few that the replies fit the socket's buffer while the requests are still being written. */
enum { MAX_PIPELINED = 64 };

typedef struct {
    const char *path, *body;
    int status; /* as http_client_request gives it */
} HttpPost;

/* A zeroed one is ready, and connects when first used. */
typedef struct {
    HttpClient client;
    bool connected;
    int socket;
    Text headers, bytes;
} HttpPipeline;

/* Sends them in order, and sets each one's status. */
void http_pipeline_post(HttpPipeline *pipeline, HttpPost *posts, int count);
void http_pipeline_close(HttpPipeline *pipeline);
