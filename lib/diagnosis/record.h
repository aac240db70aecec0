/* One habit through a player's games, and how far it stands from what their peers would show. */
#pragma once

#include "lib/diagnosis/occurrences.h"

typedef struct {
    Occurrence found;
    double expected; /* events, for a peer who had the same chances */
} Entry;

typedef struct {
    Habit habit;
    Entry *entries; /* one for each game, the newest first */
    double dispersion;
    double doubt; /* the deviation of the peers' log odds */

    /* Of a habit about one move: a game that has it. */
    const OwnGame *game;
    int ply;
} Record;

typedef struct {
    int games; /* that gave a chance */
    int chances, events, games_with_events;
    double expected, cost;
} Sum;

Sum record_sum(const Record *record, int first, int end);
/* In standard deviations; above 0 when there are more events than expected. */
double record_surprise(const Record *record, double events, double expected, int chances);
