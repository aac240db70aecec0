/* Repertoires: studies read as graphs of positions, to be drilled and compared with games. */
#pragma once

#include "lib/repertoire/graph.h"
#include "platform/db/store.h"

/* The user's repertoires for a colour as one graph, which is empty when they have none. */
Status repertoires_graph(Store *store, UserId user, Color color, Graph **graph);
/* Over all of the user's repertoires: the moves that are due, and those tried since a Unix time. `most_due`
 * is the repertoire with the most due, or 0. */
Status repertoires_tally(Store *store, UserId user, int64_t since_ms, int *due, int *done, int64_t *most_due);
