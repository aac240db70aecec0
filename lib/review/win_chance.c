#include "lib/review/win_chance.h"

#include <math.h>

#include "lib/base/macros.h"

/* Lichess fitted this to its players' results; sharing it makes the figures compare. */
static const double STEEPNESS = 0.00368208;

double win_chance(Centipawns centipawns, int mate) {
    Centipawns lead = CLAMP(centipawns, -DECISIVE_CENTIPAWNS, DECISIVE_CENTIPAWNS);
    if (mate != 0) {
        lead = mate > 0 ? DECISIVE_CENTIPAWNS : -DECISIVE_CENTIPAWNS;
    }
    return 100 / (1 + exp(-STEEPNESS * lead));
}

Centipawns centipawns_of_chance(double chance) {
    return (Centipawns)lround(log(chance / (100 - chance)) / STEEPNESS);
}
