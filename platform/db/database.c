#include "platform/db/database.h"

#include <poll.h>
#include <string.h>

#include "lib/base/config.h"
#include "platform/db/connection.h"

enum { LONG_WAIT_MS = 1000, REST_MS = 1000 };

#define PLAN_BY_KEY                                                                                          \
    "SET plan_cache_mode = force_generic_plan; SET enable_seqscan = off; SET enable_bitmapscan = off;"       \
    " SET enable_hashjoin = off; SET enable_mergejoin = off; SET enable_memoize = off;"                      \
    " SET max_parallel_workers_per_gather = 0"

void database_disconnect(Database *database) {
    PQfinish(database->connection);
    database->connection = NULL;
    memset((void *)database->prepared, 0, sizeof database->prepared);
}

PGresult *database_result(Database *database, int sent) {
    bool hung = false;
    PGresult *result = connection_result(database->connection, database->patience, sent, &hung);
    if (hung) {
        database_disconnect(database);
        database->retry_at = monotonic_ms() + REST_MS;
    }
    return result;
}

/* An idle connection has nothing to read unless its server has gone. Looking first spares a request the
 * failure. */
static bool still_open(PGconn *connection) {
    struct pollfd socket = {.fd = PQsocket(connection), .events = POLLIN};
    return poll(&socket, 1, 0) == 0;
}

static Status reconnect(Store *store) {
    Database *database = store->database;
    database_disconnect(database);
    const char *cause = "it does not answer";
    Millis began = monotonic_ms();
    if (began >= database->retry_at) {
        database->connection =
            connection_open(store->arena, config()->database_url, database->patience, &cause);
    }
    if (database->connection && database->plans_by_key) {
        PQclear(database_result(database, PQsendQuery(database->connection, PLAN_BY_KEY)));
    }
    if (database->connection) {
        database->checked = true;
        return STATUS_OK;
    }
    if (monotonic_ms() - began > LONG_WAIT_MS) {
        database->retry_at = monotonic_ms() + REST_MS;
    }
    if (config()->own_database) {
        return FAIL(store->error, STATUS_UNAVAILABLE, "database_away",
                    "The site's database is not running; `flightsquare up` starts it.");
    }
    return FAIL(store->error, STATUS_UNAVAILABLE, "database_away", "The database cannot be reached: %s",
                cause);
}

Status store_connect(Store *store) {
    Database *database = store->database;
    if (PQstatus(database->connection) == CONNECTION_OK &&
        (database->checked || database->depth || still_open(database->connection))) {
        database->checked = true;
        return STATUS_OK;
    }
    if (database->depth) {
        return FAIL(store->error, STATUS_UNAVAILABLE, "database_away", "The database connection was lost.");
    }
    return reconnect(store);
}
