/* What one game shows of each habit. The site and the fitting of peers' rates count with this same code. */
#pragma once

#include "lib/diagnosis/habits.h"
#include "lib/diagnosis/own_game.h"

typedef struct {
    int chances; /* how often it could have happened; 0 when the game says nothing of it */
    int events;  /* how often it did */
    double cost; /* in points */
    int ply;     /* of the costliest event; `ply_count` for the last position */
} Occurrence;

void occurrences_in(const OwnGame *game, Occurrence found[FITTED_HABIT_COUNT]);
