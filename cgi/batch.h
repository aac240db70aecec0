/* Serves together the requests that arrived together, so that they share their statements and one flush of
 * the disk. It answers only the ordinary ones, through their route's `handle_together`. nginx is told to take
 * each of the others, and so every refusal, to the play pool. */
#pragma once

#include <fcgiapp.h>

#include "platform/db/store.h"

enum { MAX_BATCH = 64 };

/* Writes a reply to each. The caller ends the requests, and resets the store. */
void batch_serve(Store *store, FCGX_Request *const *fastcgi, int count);
