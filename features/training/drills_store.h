/* Each user's drills and their schedule. Nobody's drill is found for anyone else. */
#pragma once

#include "lib/puzzles/exercise.h"
#include "lib/puzzles/fsrs.h"
#include "platform/db/store.h"

typedef struct {
    int64_t id;
    UserId user;
    const char *puzzle; /* NULL for a mistake */
    GameId game;        /* 0 for a puzzle */
    int ply;
    json_t *mistake; /* the API's Mistake, or NULL */
    json_t *reasons; /* an array of the API's Reason, or NULL */
    ExerciseText text;
    /* These two are stored, and not read back. */
    const json_t *find_chance; /* a number, or NULL */
    bool spare;                /* a poor lesson, which is not due until it has been tried */

    int round;
    bool hinted;
    Memory memory;
    int elapsed_days; /* since it was last tried */
    const char *due_at;
} Drill;

typedef struct {
    UserId user;
    bool early;          /* spare drills and those not yet due follow the rest */
    const char *reasons; /* codes with commas between them, or NULL: such mistakes come first, due or not */
    const int64_t *last; /* ids that go last, in this order */
    int last_count;
} DrillWish;

/* STATUS_NOT_FOUND when there is none. */
Status drills_get(Store *store, UserId user, int64_t id, Drill *drill);
/* Due repeats come first, then untried drills: the likeliest to be found first, and of like ones the latest
 * game's. STATUS_NOT_FOUND when there is none. */
Status drills_next(Store *store, const DrillWish *wish, Drill *drill);
/* The API's DrillSummary. */
Status drills_summary(Store *store, UserId user, json_t **summary);
/* How many are due, and how many were answered, rightly or not, since a Unix time. */
Status drills_tally(Store *store, UserId user, int64_t since_ms, int *due, int *done);

/* Adds the drill, due now, and sets its id. One that exists for that move keeps its schedule. */
Status drills_put(Store *store, Drill *drill);
/* Removes the game's drills but for those with these ids. */
Status drills_keep_only(Store *store, GameId game, const int64_t *ids, int count);
/* These two change nothing unless the drill is still in `round`. */
Status drills_note_hint(Store *store, int64_t id, int round);
Status drills_schedule(Store *store, int64_t id, int round, Memory memory, int64_t wait_s);
Status drills_retire(Store *store, UserId user, int64_t id);

/* Who played each colour of a game, or 0 for a bot, a stranger or a visitor at another's device. */
Status drills_players(Store *store, GameId game, UserId players[2]);
/* Removes the drills of the user's imported games that are not of the side now known as theirs, and lists the
 * reviewed ones that have a side and no drills. */
Status drills_realign(Store *store, UserId user, int64_t **games, int *count);
/* The earliest turn of the user's bulk jobs, or 0. */
Status drills_bulk_turn(Store *store, UserId user, int64_t *turn);
