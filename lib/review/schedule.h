/* Where a review spends the engine. It goes in rounds: a cheap sweep, deeper searches where the result is in
 * doubt, then re-checks and second lines, and last what explains the errors. A round is cut into chunks that
 * may run in any order on any engines, because each starts with a cleared hash and the plan depends only on
 * the rounds before it. */
#pragma once

#include "lib/review/review.h"

enum { MAX_CHUNK_PROBES = 14 };

/* Searches to make in this order on one engine. */
typedef struct {
    Probe probes[MAX_CHUNK_PROBES];
    int count;
    bool keeps_hash; /* from each search to the next; shared probes come last, and never do */
} Chunk;

typedef struct {
    int number; /* 0 is the sweep; a number with nothing to do is passed over */
    Chunk *chunks;
    int chunk_count; /* 0 when the review is complete */
} Round;

/* The round after `finished`, which is -1 at first. `findings` are those of every round up to that one. */
Round schedule_next(Arena *arena, const ReviewGame *game, Effort effort, const Findings *findings,
                    int finished);
/* The last round, which schedule_next also gives: the searches that explain a review's labels. */
Round schedule_lessons(Arena *arena, const Review *review, Effort effort, int number);
/* From 0 towards 1, roughly in step with the nodes, and never going back. */
double schedule_progress(int round, int chunks_done, int chunk_count);
/* Whether the labels after this round are worth showing while later ones run. */
bool schedule_publishes(int round);
