/* How much a deeper search of each position is likely to improve a review. */
#pragma once

#include "lib/review/estimate.h"

/* One figure for each position, about 1 for an ordinary one and 0 where the rules give the score. */
double *doubt_measure(Arena *arena, const ReviewGame *game, const Estimate *estimates);
