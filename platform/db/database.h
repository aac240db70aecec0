/* The PostgreSQL connection behind a Store. Private to this folder. */
#pragma once

#include "lib/base/timing.h"
#include "platform/db/sql.h"

enum { PREPARED_SLOTS = 2048 }; /* several times the number of statements in the program */

enum { IDENTITY_SIZE = 16 };

typedef struct Database {
    PGconn *connection;
    Patience patience;
    bool plans_by_key;
    Millis retry_at; /* a server that hung is not waited for again until then, so that the backlog drains */
    bool checked;    /* known to be open during this unit of work */
    int depth;       /* of nested transactions */
    char site_id[IDENTITY_SIZE], site_namespace[IDENTITY_SIZE]; /* empty until they are read */
    const char *prepared[PREPARED_SLOTS]; /* a hash table; a statement's slot is its name */
} Database;

/* The result of what was just sent, within the store's patience. NULL when the connection is lost. */
PGresult *database_result(Database *database, int sent);
void database_disconnect(Database *database);
