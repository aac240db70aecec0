/* What an error neglected, and what the better move does about it. */
#pragma once

#include "lib/review/gains.h"

/* Sets the slip of a reason whose line is `played`. `best` is the better line. */
void reason_find_slip(const ReasonQuestion *question, const Course *played, const Course *best,
                      Reason *reason);
/* The reason `better_line`, with a purpose where the board shows one. `punishment` may be NULL. */
Reason reason_better_line(const ReasonQuestion *question, const Course *best, const Reason *punishment);
/* The reply to the error, if it was in the air before and the better move stops it; else NO_MOVE. */
Move reply_prevented(const Course *played, const Course *best);
/* The move with which the better move threatens mate or a win of material, or NO_MOVE. */
Move threat_of_best(const ReasonQuestion *question, const Course *best);
