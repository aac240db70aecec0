/* The rating at which someone played, from how likely the model of human play finds their moves at several
 * ratings. It needs no engine, and is told no rating, neither theirs nor the opponent's. */
#pragma once

#include "lib/diagnosis/own_game.h"

enum { RATED_GAMES = 20, LEAST_RATED_GAMES = 5, LEAST_RATED_PLIES = 12 };
/* The first terms are the logarithms of the moves' chances at each rating. Two more allow for the pace of the
 * game, and for pieces that were lost, which the model is slow to see. */
enum { TRIED_RATINGS = 3, PACE_TERM = TRIED_RATINGS, LOST_PIECES_TERM, RATING_TERMS };

/* Those of several games add up. */
typedef struct {
    int moves;
    double sums[RATING_TERMS]; /* over the moves */
} Likelihood;

/* What `make played-rating` fits. */
typedef struct {
    int stamp; /* differs with the model's weights, and so tells stored likelihoods that are out of date */
    double base, weights[RATING_TERMS]; /* these turn the means into a rating that is right on average */
    double variance, move_variance;     /* its error's: the first, and the second over the count of moves */
} RatingFit;

typedef struct {
    int rating, deviation;
} PlayedRating;

extern const RatingFit PLAYED_RATING_FIT;

/* Reads neither of the game's ratings, and takes up to a tenth of a second. */
Likelihood likelihood_of(const OwnGame *game);
void likelihood_add(Likelihood *sum, const Likelihood *more);
double unbiased_rating(const RatingFit *fit, const Likelihood *likelihood);
/* The same, drawn towards the middle as far as the moves are few. There must be some. */
PlayedRating played_rating(const RatingFit *fit, const Likelihood *likelihood);
