/* A kept-alive HTTP connection to nginx's internal listener, through which we publish and send the heartbeat.
 */
#pragma once

#include <stdbool.h>
#include <stddef.h>

/* A zeroed Listener is ready, and connects when first used. */
typedef struct {
    bool open;
    int socket;
} Listener;

/* Returns the reply's HTTP status, or 0 when none came within two seconds. */
int listener_request(Listener *listener, const char *method, const char *path, const char *body);
void listener_close(Listener *listener);
