/* The PostgreSQL connection behind a Store. Private to store.c and sql.c. */
#pragma once

#include "lib/store/sql.h"

enum { PREPARED_SLOTS = 2048 }; /* several times the number of statements in the program */

typedef struct Database {
    PGconn *connection;
    bool checked;                         /* known to be open during this unit of work */
    int depth;                            /* of nested transactions */
    bool doomed;                          /* an inner transaction failed, so the outer must not commit */
    const char *prepared[PREPARED_SLOTS]; /* a hash table; a statement's slot is its name */
} Database;
