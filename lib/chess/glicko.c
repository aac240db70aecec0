#include "lib/chess/glicko.h"

#include <math.h>

static const double SCALE = 173.7178; /* rating points in one unit of the Glicko-2 scale */
static const double TAU = 0.5;
static const double TOLERANCE = 0.000001;

Glicko glicko_initial(void) {
    return (Glicko){1500, 350, 0.06};
}

/* The terms of step 5's function, whose root is the logarithm of the new volatility's square. */
typedef struct {
    double delta_squared, phi_squared, variance, a;
} VolatilityTerms;

static double volatility_function(const VolatilityTerms *terms, double x) {
    double spread = terms->phi_squared + terms->variance + exp(x);
    return exp(x) * (terms->delta_squared - spread) / (2 * spread * spread) - (x - terms->a) / (TAU * TAU);
}

/* By the Illinois method, as in the paper. */
static double new_volatility(const VolatilityTerms *terms) {
    double low = terms->a;
    double excess = terms->delta_squared - terms->phi_squared - terms->variance;
    double high = excess > 0 ? log(excess) : terms->a - TAU;
    while (excess <= 0 && volatility_function(terms, high) < 0) {
        high -= TAU;
    }
    double at_low = volatility_function(terms, low), at_high = volatility_function(terms, high);
    while (fabs(high - low) > TOLERANCE) {
        double next = low + (low - high) * at_low / (at_high - at_low);
        double at_next = volatility_function(terms, next);
        if (at_next * at_high <= 0) {
            low = high;
            at_low = at_high;
        } else {
            at_low /= 2;
        }
        high = next;
        at_high = at_next;
    }
    return exp(low / 2);
}

Glicko glicko_update(Glicko player, const GlickoResult *results, int count) {
    double information = 0, surprise = 0;
    for (int i = 0; i < count; i++) {
        double opponent_phi = results[i].opponent.deviation / SCALE;
        double weight = 1 / sqrt(1 + 3 * opponent_phi * opponent_phi / (M_PI * M_PI));
        double expected = 1 / (1 + exp(-weight * (player.rating - results[i].opponent.rating) / SCALE));
        information += weight * weight * expected * (1 - expected);
        surprise += weight * (results[i].score - expected);
    }
    double phi = player.deviation / SCALE;
    double volatility =
        new_volatility(&(VolatilityTerms){pow(surprise / information, 2), phi * phi, 1 / information,
                                          log(player.volatility * player.volatility)});
    double new_phi_squared = 1 / (1 / (phi * phi + volatility * volatility) + information);
    return (Glicko){player.rating + SCALE * new_phi_squared * surprise,
                    fmin(SCALE * sqrt(new_phi_squared), glicko_initial().deviation), volatility};
}

Glicko glicko_rest(Glicko player, double periods) {
    double growth = SCALE * player.volatility * sqrt(fmax(periods, 0));
    player.deviation = fmin(hypot(player.deviation, growth), glicko_initial().deviation);
    return player;
}
