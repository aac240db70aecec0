/* Wins by checks and plain threats, which take microseconds to find. They are only hunches. */
#pragma once

#include "lib/review/course.h"

/* `line` is one move. Adds a short way to answer it with mate, or to leave its player two pawns down, and as
 * much worse off than before it: up to three checks, or a threat and a check, and then one more move. False
 * when there is none. */
bool forcing_win(Course *line);
