/* Keeps the search index (lib/search/segment.h) level with the imported games. Triggers follow deleted games
 * and changed colours, and a search reads whatever is not indexed yet from the games themselves. */
#pragma once

#include "lib/store/jobs.h"

/* Asks the daemon to index all that is not indexed. Call it when an import ends. */
Status site_search_index_queue(Store *store);
/* The same when there is any, and nobody has asked: after a change of scid.eco, say. */
Status site_search_index_catch_up(Store *store);
/* Makes one segment, in a transaction of its own. `games` is 0 when there was nothing left to index. */
Status site_search_index_step(Store *store, int *games);
/* For the whole site: {"games", "waiting", "plies", "bytes", "build_ms"}. */
Status site_search_index_state(Store *store, json_t **state);
