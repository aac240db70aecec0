/* A review as the daemon sees it: each job is one chunk, and the job that completes a round queues the next
 * or stores the result. A chunk's findings and the end of its job are one commit, so none is lost or counted
 * twice. */
#pragma once

#include "features/games/games.h"
#include "lib/review/schedule.h"
#include "platform/queue/jobs.h"

typedef struct {
    Game game;
    ReviewGame moves;
    const char *engine;
    Chunk chunk;
    Finding findings[MAX_CHUNK_PROBES]; /* loading fills those that other games have searched */
} ReviewWork;

ReviewGame review_work_game(Store *store, const Game *game);
/* STATUS_NOT_FOUND when the game is gone. */
Status review_work_load(Store *store, const Job *job, const char *engine, ReviewWork *work);
Status review_work_finish(Store *store, const Job *job, const ReviewWork *work);
Status review_work_give_up(Store *store, const Job *job, const char *reason);
