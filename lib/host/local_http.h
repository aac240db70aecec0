/* One HTTP/1.0 exchange over a unix socket, for talking to our own supervisord and nginx. */
#pragma once

#include "lib/base/text.h"

/* A POST when there is a `body`, else a GET. Returns the reply's status, or 0 when none came within a few
 * seconds. `reply_body` may be NULL. */
int local_http(Arena *arena, const char *socket_path, const char *path, const char *body,
               const char **reply_body);
