/* How often each habit shows among players of a rating, in games like a given one. Each is a logistic model,
 * which `make diagnosis-peers` fits to games of Lichess's players. */
#pragma once

#include "lib/diagnosis/habits.h"
#include "lib/diagnosis/own_game.h"

typedef enum {
    TRAIT_ONE,
    TRAIT_RATING,
    TRAIT_RATING_SQUARED,
    TRAIT_RATING_LEAD,
    TRAIT_PACE,
    TRAIT_BULLET,
    TRAIT_INCREMENT,
    /* Only reviewed habits weigh the result, so that it does not matter which games a player has reviewed. */
    TRAIT_WON,
    TRAIT_LOST,
    TRAIT_COUNT,
} Trait;

typedef struct {
    double weights[TRAIT_COUNT];
    double dispersion; /* a game's variance over the binomial's, as errors come in runs */
    int events;        /* that it was fitted to */
} PeerFit;

/* Of a habit before FITTED_HABIT_COUNT. */
const PeerFit *peer_fit(Habit habit);
/* The logarithm of its time over ten minutes; 0 when it had no clock. */
double pace_of_game(const OwnGame *game);
void traits_of(const OwnGame *game, double traits[TRAIT_COUNT]);
/* The share of chances that become events. */
double peer_rate(const PeerFit *fit, const double traits[TRAIT_COUNT]);
/* How far the log odds move with so many points of rating. */
double peer_shift(const PeerFit *fit, int rating_points);
/* By the ratings and the colour. */
double expected_points(const OwnGame *game);
