#include "platform/db/store.h"

#include <stdlib.h>
#include <string.h>

#include "lib/base/log.h"
#include "platform/db/database.h"
#include "platform/db/outbox.h"

typedef struct {
    Store store;
    Arena arena;
    Database database;
    Arena *earlier_json_arena;
} OwnedStore;

Store *store_open(Error *error) {
    OwnedStore *owned = must_realloc(NULL, sizeof *owned);
    memset(owned, 0, sizeof *owned);
    owned->store = (Store){&owned->arena, error, &owned->database, outbox_create()};
    owned->earlier_json_arena = json_use_arena(&owned->arena);
    return &owned->store;
}

void store_set_patience(Store *store, Patience patience) {
    store->database->patience = patience;
}

void store_plan_by_key(Store *store) {
    store->database->plans_by_key = true;
}

void store_close(Store *store) {
    OwnedStore *owned = (OwnedStore *)store;
    arena_reset(store->arena);
    json_use_arena(owned->earlier_json_arena);
    PQfinish(store->database->connection);
    outbox_free(store->outbox);
    free(owned);
}

/* Not through SQL(): a failed transaction prepares nothing, and the first failure's Error must stay. */
static void roll_back(Database *database, const char *statement) {
    PQclear(database_result(database, PQsendQuery(database->connection, statement)));
}

void store_abandon(Store *store) {
    Database *database = store->database;
    PGTransactionStatusType state = PQtransactionStatus(database->connection);
    if (state == PQTRANS_INTRANS || state == PQTRANS_INERROR) {
        roll_back(database, "ROLLBACK");
    } else if (state != PQTRANS_IDLE) {
        database_disconnect(database); /* broken, or left in the middle of a COPY */
    }
    database->depth = 0;
    outbox_discard(store->outbox);
}

void store_reset(Store *store) {
    store_abandon(store);
    store->database->checked = false;
    arena_reset(store->arena);
}

Status store_begin(Store *store) {
    TRY(store->database->depth ? SQL(store, NULL, "SAVEPOINT nested") : SQL(store, NULL, "BEGIN"));
    outbox_hold(store);
    store->database->depth++;
    return STATUS_OK;
}

static Status end_nested(Store *store, Status status) {
    Database *database = store->database;
    if (status == STATUS_OK) {
        status = SQL(store, NULL, "RELEASE nested");
    }
    if (status != STATUS_OK) {
        roll_back(database, "ROLLBACK TO nested; RELEASE nested");
    }
    database->depth--;
    outbox_end_hold(store, status == STATUS_OK);
    return status;
}

Status store_end(Store *store, Status status) {
    Database *database = store->database;
    if (status == STATUS_OK && PQtransactionStatus(database->connection) == PQTRANS_INERROR) {
        status = FAIL(store->error, STATUS_INTERNAL, "internal", "A transaction went on after a failure: %s",
                      store->error->message);
    }
    if (database->depth > 1) {
        return end_nested(store, status);
    }
    if (status == STATUS_OK) {
        status = SQL(store, NULL, "COMMIT");
    }
    if (status != STATUS_OK) {
        store_abandon(store);
        return status;
    }
    database->depth = 0;
    outbox_end_hold(store, true);
    return STATUS_OK;
}
