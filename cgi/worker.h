/* A FastCGI worker: one request at a time, from the listening socket that the supervisor puts on descriptor
 * 0. */
#pragma once

#include "lib/base/status.h"

/* Returns after SIGTERM, once the request in hand has been answered. */
Status worker_run(Error *error);
