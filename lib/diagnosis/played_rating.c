#include "lib/diagnosis/played_rating.h"

#include <math.h>

#include "lib/base/macros.h"
#include "lib/diagnosis/balance.h"
#include "lib/diagnosis/peers.h"
#include "lib/human/human.h"

/* Later moves tell little, as most are made in decided games. */
enum { READ_PLIES = 80, HISTORY_PLIES = 8 };
/* Wider than the spread of ratings, so that a beginner is not told that they are nearly average. */
enum { PRIOR_RATING = 1500, PRIOR_DEVIATION = 600, LOWEST = 300, HIGHEST = 2900 };
static const int RATINGS[TRIED_RATINGS] = {1000, 1600, 2200};
/* So that one slip of the mouse does not outweigh a game. */
static const double LEAST_CHANCE = 0.002;

const RatingFit PLAYED_RATING_FIT =
#include "lib/diagnosis/played_rating.inc"
    ;

Likelihood likelihood_of(const OwnGame *game) {
    Likelihood likelihood = {0};
    Balance balance;
    balance_of(game, &balance);
    Position earlier = *game->start;
    for (int ply = game->side, first = 0; ply < MIN(game->ply_count, READ_PLIES); ply += 2) {
        for (; first < ply - HISTORY_PLIES; first++) {
            position_play(&earlier, game->moves[first]);
        }
        for (int i = 0; i < TRIED_RATINGS; i++) {
            MoveChances chances;
            human_instinct(&(Situation){&earlier, game->moves + first, ply - first, RATINGS[i]}, &chances);
            likelihood.sums[i] += log(LEAST_CHANCE + chance_of(&chances, game->moves[ply]));
        }
        likelihood.sums[PACE_TERM] += pace_of_game(game);
        likelihood.sums[LOST_PIECES_TERM] += balance_piece_lost(&balance, game, ply) > 0;
        likelihood.moves++;
    }
    return likelihood;
}

void likelihood_add(Likelihood *sum, const Likelihood *more) {
    sum->moves += more->moves;
    for (int i = 0; i < RATING_TERMS; i++) {
        sum->sums[i] += more->sums[i];
    }
}

double unbiased_rating(const RatingFit *fit, const Likelihood *likelihood) {
    double rating = fit->base;
    for (int i = 0; i < RATING_TERMS; i++) {
        rating += fit->weights[i] * likelihood->sums[i] / likelihood->moves;
    }
    return rating;
}

PlayedRating played_rating(const RatingFit *fit, const Likelihood *likelihood) {
    double variance = fit->variance + fit->move_variance / likelihood->moves;
    double trust = 1 / (1 + variance / ((double)PRIOR_DEVIATION * PRIOR_DEVIATION));
    double rating = PRIOR_RATING + trust * (unbiased_rating(fit, likelihood) - PRIOR_RATING);
    return (PlayedRating){(int)rint(CLAMP(rating, LOWEST, HIGHEST)), (int)rint(sqrt(trust * variance))};
}
