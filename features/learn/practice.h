/* A try at an ending. A request changes it and leaves the rest to the job "ending_turn". A try is graded
 * once: as failed when it is first spoiled, or else when it is achieved. Each `reply` is the API's EndingTry.
 */
#pragma once

#include "features/learn/endings_store.h"

typedef enum {
    DEED_OPEN, /* goes on with an unfinished try, or begins one */
    DEED_RESTART,
    DEED_MOVE,
    DEED_BACK, /* to the last position that was surely on course */
    DEED_HINT,
} Deed;

typedef struct {
    UserId user;
    const char *ending;
    Deed deed;
    int ply; /* of a move: how many came before it. Sent again, it counts once. */
    const char *move;
} PracticeAsk;

Status practice_get(Store *store, UserId user, const char *ending, json_t **reply);
Status practice_change(Store *store, const PracticeAsk *ask, json_t **reply);

/* For the job, which calls the last three in a transaction, on the row that it holds. */

Status practice_replay(Store *store, const Practice *practice, Replay *line);
Status practice_ruled(Store *store, Practice *practice, const Replay *line, const Answered *answered);
Status practice_hinted(Store *store, Practice *practice, const char *hint);
/* Withdraws whatever was awaited. */
Status practice_failed(Store *store, Practice *practice);
