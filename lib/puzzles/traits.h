/* What makes a puzzle hard, as figures for difficulty.h to weigh: how likely people of three strengths are to
 * play each of its moves by instinct, and what can be seen on the board. Fitting and rating share this code.
 */
#pragma once

#include "lib/review/course.h"

enum { MAX_TRAITS = 192 };

/* Every puzzle has the same number, in the same order. After changing them, run `make puzzle-ratings`. */
typedef struct {
    float values[MAX_TRAITS];
    int count;
} Traits;

/* `line` is the opponent's move and then the solution. */
void traits_measure(const Course *line, Traits *traits);
