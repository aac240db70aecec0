/* The engine daemon: the scheduler's slots, and a thread for each duty. */
#pragma once

#include "lib/base/status.h"

/* Returns after SIGTERM or SIGINT, once the jobs in hand have been put back. */
Status daemon_run(Error *error);
