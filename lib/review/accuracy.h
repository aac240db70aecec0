/* A player's accuracy, 0-100, by Lichess's published method. */
#pragma once

#include "lib/chess/types.h"

typedef struct {
    const double *chances; /* White's win chance in each position: ply_count + 1 of them */
    int ply_count;
    Color first_mover;
} ChanceSeries;

/* Over the player's moves from `first_ply` up to but not including `end_ply`; negative when there are none.
 */
double accuracy_of(const ChanceSeries *series, Color player, int first_ply, int end_ply);
