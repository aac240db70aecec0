/* Practising drills. Each showing of a drill is a round, and only its first result moves the schedule: a
 * retry, or a second device, names a round that is over. Functions with a `reply` give their route's. */
#pragma once

#include "features/training/drills_store.h"
#include "features/training/puzzles_store.h"

typedef struct {
    UserId user;
    int64_t drill;
    int round;
} DrillRound;

Status site_drill_next(Store *store, const DrillWish *wish, json_t **reply);
Status site_drill_move(Store *store, DrillRound round, Tries tries, json_t **reply);
Status site_drill_hint(Store *store, DrillRound round, Tries tries, json_t **reply);
/* Counts as a failure, unless the round is over. */
Status site_drill_solution(Store *store, DrillRound round, json_t **reply);

/* Makes a drill of the puzzle, scheduled as one that has just been failed. */
Status site_drill_failed_puzzle(Store *store, UserId user, const Puzzle *puzzle);
