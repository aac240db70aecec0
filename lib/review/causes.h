/* The causes of errors that lose no material. Each is something that one side achieves early in one line and
 * not in the other, so the same test finds what a move allows and what it misses. */
#pragma once

#include "lib/review/contrast.h"

/* A test of the move at `ply` of the line. It gives how much of the error that explains, from 0, when its
 * claim does not hold, to about 1. It sets the claim and the squares, and may set `at` and `detail`. */
typedef double Cause(const Contrast *contrast, int ply, Reason *reason);

/* Of a move by `side`. */
Cause cause_attack, cause_storm, cause_open_king, cause_stuck_king, cause_castling, cause_perpetual;
Cause cause_tempo, cause_development, cause_outpost, cause_file, cause_seventh, cause_shut_in, cause_bind,
    cause_activity, cause_trade, cause_order;
Cause cause_opening, cause_break, cause_centre, cause_weak_pawn, cause_passed_pawn, cause_rook_and_pawn,
    cause_opposition, cause_active_king;
/* Of the error itself, at ply 0. */
Cause cause_loosened_king, cause_moved_king, cause_own_shut_in, cause_own_trade, cause_own_weak_pawn,
    cause_own_centre, cause_lost_time, cause_draw;

/* The weightiest cause in a line, with its weight; 0 when there is none. */
double causes_find(const Contrast *contrast, Reason *reason);

/* From 0 to 1: how much of this error a cause can account for that is worth `swing` at most. */
double causes_share(const Contrast *contrast, Centipawns swing);
