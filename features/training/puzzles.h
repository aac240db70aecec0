/* Choosing puzzles and solving them. A user's first result on a puzzle is rated, and no later one. Each
 * function gives its route's reply; `plies` is as in features/training/exercise_json.h. */
#pragma once

#include "features/training/puzzles_store.h"

typedef enum {
    DIFFICULTY_EASIEST,
    DIFFICULTY_EASIER,
    DIFFICULTY_NORMAL,
    DIFFICULTY_HARDER,
    DIFFICULTY_HARDEST,
    DIFFICULTY_COUNT,
} Difficulty;

extern const char *const DIFFICULTY_NAMES[DIFFICULTY_COUNT];

/* The wish's rating is worked out here. */
Status site_puzzle_next(Store *store, PuzzleWish wish, Difficulty difficulty, bool plies, json_t **reply);
/* For these two `user` may be 0. */
Status site_puzzle_get(Store *store, UserId user, const char *id, bool plies, json_t **reply);
Status site_puzzle_daily(Store *store, UserId user, json_t **reply);

Status site_puzzle_move(Store *store, UserId user, const char *id, Tries tries, bool plies, json_t **reply);
Status site_puzzle_hint(Store *store, UserId user, const char *id, Tries tries, json_t **reply);
/* Counts as a failure, unless the attempt is over. */
Status site_puzzle_solution(Store *store, UserId user, const char *id, json_t **reply);

/* How many of a theme, or of any when it is NULL, the user has yet to try, counted up to 50; and how many
 * they finished since a Unix time. */
Status site_puzzles_tally(Store *store, UserId user, int64_t since_ms, const char *theme, int *left,
                          int *done);

Status site_puzzle_record(Store *store, UserId user, json_t **reply);
Status site_puzzle_themes(Store *store, json_t **reply);
