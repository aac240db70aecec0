/* A first guess at a puzzle's rating, from its moves alone. */
#pragma once

#include "lib/review/course.h"

/* `line` is the opponent's move and then the solution. */
int difficulty_estimate(const Course *line);
