/* A score as a chance of winning, 0-100, for the side that the score is for. */
#pragma once

#include "lib/chess/types.h"

/* Any greater lead, and any mate, counts as this. */
enum { DECISIVE_CENTIPAWNS = 1000 };

/* `mate` is in moves, negative when being mated; when it is not 0, `centipawns` is ignored. */
double win_chance(Centipawns centipawns, int mate);
/* The inverse, for a chance that win_chance can give. */
Centipawns centipawns_of_chance(double chance);

static inline double chance_for(Color color, double white_chance) {
    return color == WHITE ? white_chance : 100 - white_chance;
}
