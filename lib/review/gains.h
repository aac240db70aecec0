/* What a line wins in material, judged where play has come to rest. Figures are in pawns. */
#pragma once

#include "lib/review/course.h"
#include "lib/review/reasons.h"

typedef struct {
    int material; /* 0 when the line wins nothing */
    int plies;    /* after which it is in hand */
} Gain;

/* Follows an engine's line, and finishes a mate or a trade that it leaves open. `lead_in`, unless it is
 * NO_MOVE, is played first. */
void course_follow(Course *course, const Position *position, Move lead_in, const ScoredLine *line);
/* The first point from `plies` on at which nobody is in check or about to check or capture; else the line's
 * end. */
int course_rest(const Course *course, int plies);

/* The plies up to the end of the run of captures on one square that includes the move at `ply`. */
int course_run_end(const Course *course, int ply);

/* Whether the man that takes at `ply`, and could be taken back at once, is taken there only later. */
bool is_taken_later(const Course *course, int ply);
/* The most that the side to move would lose by passing, the men in `ignored` aside; a king's worth when it
 * faces check or mate. */
int at_stake(const Position *position, Bitboard ignored);

/* What `side` has gained after `plies`. */
int gained(const Course *course, int plies, Color side);
/* What `side` has gained, on average, wherever play rests in the line's first few moves. */
double balance(const Course *course, Color side);
/* The shortest start of the line that wins what the line wins, give or take a pawn, counted from `since`. */
Gain lasting_gain(const Course *course, Color side, int since);
/* Sets the material of a reason that has its line and `since`. */
void reason_count_material(Reason *reason, const Course *course, Color side);
