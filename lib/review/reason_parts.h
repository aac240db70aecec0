/* Putting a reason together. */
#pragma once

#include "lib/review/course.h"
#include "lib/review/reasons.h"

/* Gives the reason its stance, and the first `plies` of the course as its line. */
void reason_take_line(Reason *reason, Stance stance, const Course *course, int plies);
/* Adds a square to those that the reason points at, unless it is full. */
void reason_point_at(Reason *reason, Square square, Role role);
/* A reason with no motif: the start of the course, until play is quiet. */
Reason reason_plain_line(Stance stance, const Course *course);

void reasons_add(Reasons *reasons, const Reason *reason);
/* Adds the mate in which the course ends, if the side that profits gives one. */
bool reasons_add_mate(Reasons *reasons, Stance stance, const Course *course);

/* A line's score as one figure, in which a mate counts for more than any material. */
Centipawns line_worth(const ScoredLine *line);
