/* Finished reviews, and reviews under way ("runs"). Whoever changes a game's run or its jobs first takes
 * reviews_lock, in a transaction. */
#pragma once

#include "lib/review/review.h"
#include "platform/queue/jobs.h"

#define REVIEW_JOB "review"
#define EXPLAIN_JOB "review_explain"

typedef struct {
    Effort effort;
    UserId user;
    int round; /* -1 until the sweep is planned */
    int chunks, chunks_done;
} ReviewRun;

typedef struct {
    bool finished;
    Effort finished_effort;

    bool under_way; /* the rest holds only then; a run that failed counts */
    ReviewRun run;
    JobClass class;
    bool started;
    const char *failure;
} ReviewStatus;

typedef struct {
    GameId id;
    const char *variant;
} ReviewCandidate;

/* STATUS_NOT_FOUND when the game is gone. */
Status reviews_lock(Store *store, GameId game);
/* Those of `ids` that are finished, have moves, and have no review of `effort` nor one under way; locked. */
Status reviews_lock_wanting(Store *store, const GameId *ids, int count, Effort effort,
                            ReviewCandidate **candidates, int *candidate_count);

/* `review`, unless NULL, receives the finished Review, else the provisional one, else NULL. */
Status reviews_status(Store *store, GameId game, ReviewStatus *status, json_t **review);
/* 1 when no other review's chunk waits ahead of this one's first. */
Status reviews_place(Store *store, GameId game, int *place);
Status reviews_count_awaited(Store *store, UserId user, int *count);
/* The first `limit` games past the id `after` that have a finished review. */
Status reviews_after(Store *store, GameId after, int limit, GameId **games, int *count);
/* Stores `review` and its JSON in place of any earlier one. */
Status reviews_save(Store *store, GameId game, const Review *review, const json_t *body);

/* Stores a review's JSON again, when only its explanations have changed. */
Status reviews_amend(Store *store, GameId game, const json_t *body);

/* Replaces any run of the game. */
Status review_runs_start(Store *store, GameId game, Effort effort, UserId user);
/* Counts one chunk as done, and gives the run as it then stands. */
Status review_runs_add_chunk(Store *store, GameId game, const Finding *findings, int count, ReviewRun *run);
Status review_runs_findings(Store *store, GameId game, Findings *findings);
/* With no `provisional`, the last one stays. */
Status review_runs_begin_round(Store *store, GameId game, int round, int chunks, const json_t *provisional);
/* Removes the run's jobs, gives their payloads, and makes `user` the one who asked. */
Status review_runs_take_over(Store *store, GameId game, UserId user, json_t **payloads);
/* Leaves the jobs alone. */
Status review_runs_delete(Store *store, GameId game);
/* The games whose reviews a user has in the bulk class. */
Status review_runs_in_bulk(Store *store, UserId user, GameId **games, int *count);
/* Removes the jobs of a user who is being deleted, but for those whose game stays. */
Status review_jobs_forget(Store *store, UserId user);
