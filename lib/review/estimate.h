/* The best guess at what a deep search would say of each position, from all the findings so far. */
#pragma once

#include "lib/review/review.h"

typedef struct {
    const Finding *deepest[SCOPE_COUNT]; /* NULL where there is none, as in a position that the rules score */
    double chance;                       /* for the side to move */
    double discord; /* how far the next position's chance lay from this one's, where they should agree */
    bool chosen;    /* the move played from here is the engine's choice */
    double loss;    /* of that move */
} Estimate;

/* One for each position. */
Estimate *estimate_positions(Arena *arena, const ReviewGame *game, const Findings *findings);
/* One finding's chance, on the same footing as an estimate's. */
double finding_chance(const Finding *finding);
