/* One thread's way to PostgreSQL, Redis and Nchan, with the arena and the Error of the work in hand.
 * Connections are made when first needed and again after they break. Whatever a store function returns lives
 * in `arena`, and a failure is described in `error`. Statements are run through platform/db/sql.h, by the
 * files of this folder alone. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "lib/base/json.h"
#include "lib/base/status.h"

/* 0 is no id. */
typedef int64_t UserId;
typedef int64_t GameId;

typedef struct {
    Arena *arena;
    Error *error;
    struct Database *database;
    struct Outbox *outbox;
} Store;

/* How long a statement may wait for a lock, and take in all. 0 is no limit. */
typedef struct {
    int lock_ms, statement_ms;
} Patience;

/* Also makes Jansson allocate from the store's arena, on the calling thread. */
Store *store_open(Error *error);
/* From the next connection on. A store starts with no limits; one that is passed is STATUS_UNAVAILABLE. */
void store_set_patience(Store *store, Patience patience);
/* From the next connection on, each statement is planned once, to go through an index however small its table
 * is then. For a store that only ever finds rows by their keys, an array of them at a time. */
void store_plan_by_key(Store *store);
void store_close(Store *store);
/* Ends a unit of work: rolls back what was not committed, and frees the arena. */
void store_reset(Store *store);
/* Connects now. STATUS_UNAVAILABLE, with a message that says how to start the site, when that fails. */
Status store_connect(Store *store);

/* Transactions nest: an inner one is a savepoint, so its failure undoes only its own work and the outer may
 * go on. Pushes and the dispatch of jobs are held back until the outermost commits, and are dropped with
 * whatever is rolled back. The usual form is
 *
 *     TRY(store_begin(store));
 *     return store_end(store, do_the_work(store));
 */
Status store_begin(Store *store);
/* Commits when `status` is STATUS_OK, else rolls back. Returns `status`, or the commit's failure. */
Status store_end(Store *store, Status status);
/* Lets the open transaction commit without waiting for the disk, so a crash may lose it whole. */
Status store_commit_lazily(Store *store);
/* Rolls back whatever is open, at any depth, and keeps the arena. */
void store_abandon(Store *store);
