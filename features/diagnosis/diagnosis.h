/* What costs a player most. This is all that other features may use; a user's strength as a rating is in
 * features/games/strength_store.h. */
#pragma once

#include "platform/db/store.h"

typedef struct {
    const char *habit; /* the API's Habit, such as "forks"; NULL while there are too few games to tell */
    const char *puzzle_theme; /* the theme that trains it, or NULL when puzzles do not */
    bool stands_out;          /* it is clearly worse than among players of their rating */
} MainWeakness;

/* The first of the user's diagnosis that puzzles train, or else its first. It takes some tens of
 * milliseconds, and is not to be called within a transaction. */
Status site_diagnosis_main(Store *store, UserId user, MainWeakness *weakness);
