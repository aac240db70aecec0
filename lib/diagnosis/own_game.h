/* A finished game of standard chess or Chess960, from one player's side. */
#pragma once

#include "lib/chess/clock.h"
#include "lib/chess/variant.h"

/* A move of the player's that a review called an inaccuracy or worse. */
typedef struct {
    int ply;
    double loss;        /* of win chance, 0-100 */
    const char *reason; /* the code of its first reason, or NULL */
    const char *best;   /* in UCI, or NULL */
} OwnError;

typedef struct {
    int64_t id;
    Color side;
    Score score;
    Ending ending;

    const Position *start; /* White is to move */
    const Move *moves;
    int ply_count;

    bool untimed; /* known to have had no clock; a `control` of CLOCK_NONE may be only unknown */
    TimeControl control;
    const Millis *clocks; /* for each ply, what its player had left, negative where unknown; or NULL */

    int rating;
    int rating_lead; /* over the opponent */

    bool reviewed;
    const OwnError *errors;
    int error_count;
} OwnGame;

static inline double points_dropped(const OwnGame *game) {
    return (SCORE_WIN - game->score) / 2.0;
}
