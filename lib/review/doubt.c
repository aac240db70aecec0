/* A position's doubt is how far its score may be off, times how much the losses of the two moves beside it
 * hang on that score. The constants are round figures from a search on recorded games; halving or doubling
 * any one of them changes the error by under 3%. */
#include "lib/review/doubt.h"

#include <math.h>

#include "lib/base/macros.h"
#include "lib/review/labels.h"
#include "lib/review/win_chance.h"

/* Scores are least sure with a clear but not yet winning lead: level ones stay level, and won ones stay won.
 */
static const double SLOPE_POWER = 0.6, LEVEL_SHARE = 0.4, CLEAR_LEAD = 20, DECIDED_SHARE = 0.1;
static const double UNREST_WEIGHT = 0.8, DISCORD_WEIGHT = 0.3;
enum { OPENING_PLIES = 12 };
static const double OPENING_SHARE = 0.75;

/* The engine's own choice loses nothing whatever the scores, unless a deeper search chooses otherwise. */
static const double CHOSEN_STAKE = 0.06, LOSSLESS_STAKE = 0.5, FULL_STAKE_LOSS = 2.5;
static const double EDGE_STAKE = 2, POINTS_PER_SPREAD = 1.8;
static const int BAND_EDGES[] = {INACCURACY_LOSS, MISTAKE_LOSS, BLUNDER_LOSS};

static double spread_of(const Estimate *estimate, int ply) {
    const Finding *finding = estimate->deepest[SCOPE_ALL];
    if (!finding) {
        return 0;
    }
    double lead = fabs(estimate->chance - 50),
           slope = estimate->chance * (100 - estimate->chance) / (50 * 50);
    double usual = pow(slope, SLOPE_POWER) * (LEVEL_SHARE + (1 - LEVEL_SHARE) * MIN(lead / CLEAR_LEAD, 1));
    if (lead >= win_chance(DECISIVE_CENTIPAWNS - 1, 0) - 50) {
        usual *= DECIDED_SHARE;
    }
    double spread = usual + UNREST_WEIGHT * finding->unrest / 100 + DISCORD_WEIGHT * estimate->discord;
    return ply < OPENING_PLIES ? spread * OPENING_SHARE : spread;
}

/* Greater the more likely it is that the loss, give or take `margin` points, lies in another band. */
static double stake_of(const Estimate *estimate, double margin) {
    if (estimate->chosen) {
        return CHOSEN_STAKE;
    }
    double stake = LOSSLESS_STAKE + (1 - LOSSLESS_STAKE) * MIN(estimate->loss / FULL_STAKE_LOSS, 1);
    for (int i = 0; i < COUNT_OF(BAND_EDGES); i++) {
        stake += EDGE_STAKE * exp(-fabs(estimate->loss - BAND_EDGES[i]) / margin) / margin;
    }
    return stake;
}

double *doubt_measure(Arena *arena, const ReviewGame *game, const Estimate *estimates) {
    double *doubts = ARENA_NEW(arena, double, game->ply_count + 1);
    for (int ply = 0; ply < game->ply_count; ply++) {
        double before = spread_of(&estimates[ply], ply), after = spread_of(&estimates[ply + 1], ply + 1);
        double stake = stake_of(&estimates[ply], POINTS_PER_SPREAD * hypot(before, after));
        doubts[ply] += before * stake;
        doubts[ply + 1] += after * stake;
    }
    return doubts;
}
