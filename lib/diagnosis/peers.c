#include "lib/diagnosis/peers.h"

#include <math.h>

#include "lib/base/macros.h"

enum { MIDDLE_RATING = 1500, RATING_UNIT = 400, MOST_LEAD = 600, WHITE_EDGE = 14 };
/* The curve is fitted between the inner pair, and goes on straight to the outer. */
enum { LOWEST = 300, LOWEST_FITTED = 800, HIGHEST_FITTED = 2400, HIGHEST = 2900 };
enum { USUAL_MOVES = 40, USUAL_GAME_S = 600, FASTEST_S = 20, SLOWEST_S = 2400, BULLET_S = 180 };

static const PeerFit FITS[FITTED_HABIT_COUNT] = {
#include "lib/diagnosis/peers_board.inc"
#include "lib/diagnosis/peers_reviewed.inc"
};

const PeerFit *peer_fit(Habit habit) {
    return &FITS[habit];
}

static int game_seconds(const OwnGame *game) {
    TimeControl control = game->control;
    if (control.kind == CLOCK_FISCHER) {
        return (int)CLAMP(control.initial_s + (int64_t)USUAL_MOVES * control.increment_s, FASTEST_S,
                          SLOWEST_S);
    }
    return control.kind == CLOCK_DAYS ? SLOWEST_S : USUAL_GAME_S;
}

double pace_of_game(const OwnGame *game) {
    return log((double)game_seconds(game) / USUAL_GAME_S);
}

static double in_units(int rating) {
    return (double)(rating - MIDDLE_RATING) / RATING_UNIT;
}

void traits_of(const OwnGame *game, double traits[TRAIT_COUNT]) {
    double fitted = in_units(CLAMP(game->rating, LOWEST_FITTED, HIGHEST_FITTED));
    traits[TRAIT_ONE] = 1;
    traits[TRAIT_RATING] = in_units(CLAMP(game->rating, LOWEST, HIGHEST));
    traits[TRAIT_RATING_SQUARED] = fitted * fitted;
    traits[TRAIT_RATING_LEAD] = (double)CLAMP(game->rating_lead, -MOST_LEAD, MOST_LEAD) / RATING_UNIT;
    traits[TRAIT_PACE] = pace_of_game(game);
    traits[TRAIT_BULLET] = game_seconds(game) < BULLET_S;
    traits[TRAIT_INCREMENT] = game->control.kind == CLOCK_FISCHER && game->control.increment_s > 0;
    traits[TRAIT_WON] = game->score == SCORE_WIN;
    traits[TRAIT_LOST] = game->score == SCORE_LOSS;
}

double peer_rate(const PeerFit *fit, const double traits[TRAIT_COUNT]) {
    double odds = 0;
    for (int i = 0; i < TRAIT_COUNT; i++) {
        odds += fit->weights[i] * traits[i];
    }
    return 1 / (1 + exp(-odds));
}

double peer_shift(const PeerFit *fit, int rating_points) {
    return fit->weights[TRAIT_RATING] * rating_points / RATING_UNIT;
}

double expected_points(const OwnGame *game) {
    int lead =
        CLAMP(game->rating_lead, -MOST_LEAD, MOST_LEAD) + (game->side == WHITE ? WHITE_EDGE : -WHITE_EDGE);
    return 1 / (1 + pow(10, -(double)lead / RATING_UNIT));
}
