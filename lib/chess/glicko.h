/* Glicko-2, as Mark Glickman describes it in "Example of the Glicko-2 system", with tau = 0.5. */
#pragma once

#include <stdbool.h>

/* A rating that is less sure than this is provisional. */
enum { PROVISIONAL_DEVIATION = 110 };

typedef struct {
    double rating, deviation, volatility;
} Glicko;

typedef struct {
    Glicko opponent;
    double score; /* 1, 0.5 or 0 */
} GlickoResult;

/* 1500, 350, 0.06. */
Glicko glicko_initial(void);
/* The rating after one rating period with these results; `count` is at least 1. */
Glicko glicko_update(Glicko player, const GlickoResult *results, int count);
/* The rating after so many periods without a game. Its deviation never passes a newcomer's. */
Glicko glicko_rest(Glicko player, double periods);

static inline bool glicko_provisional(Glicko player) {
    return player.deviation > PROVISIONAL_DEVIATION;
}
