/* A puzzle's rating on Lichess's scale, estimated from its moves alone by a small network over traits.h. It
 * needs no engine, and takes a few milliseconds. */
#pragma once

#include "lib/review/course.h"

/* `line` is the opponent's move and then the solution. */
int difficulty_estimate(const Course *line);
