/* A FastCGI worker: one request at a time, or in the pool "moves" one batch, from the listening socket that
 * the supervisor puts on descriptor 0. */
#pragma once

#include "lib/base/status.h"

/* `pool` is "api", "moves", "play", "slow" or "sign-in"; deploy/nginx.conf says which requests each gets.
 * Returns after SIGTERM, once the request in hand has been answered. */
Status worker_run(const char *pool, Error *error);
