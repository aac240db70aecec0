#include "lib/review/causes.h"

#include <math.h>

#include "lib/base/macros.h"
#include "lib/review/reason_parts.h"

/* A cause counts for less with each move that comes before it. */
static const double WEIGHT_BY_MOVE[] = {1, 0.72, 0.55};
enum { ANY_SWING = 10000, DECIDED_CENTIPAWNS = 550 };
/* Where one side is winning either way, a small gain is seldom what moved the score. */
static const double DECIDED_SHARE = 0.55;

static const struct {
    Cause *test;
    int moves;        /* among how many of the side's first moves it is sought; 0 for the error itself */
    Centipawns swing; /* a greater fall in the score has some other cause too */
} CAUSES[] = {
    {cause_loosened_king, 0, 500},
    {cause_moved_king, 0, 300},
    {cause_own_shut_in, 0, 250},
    {cause_own_trade, 0, 300},
    {cause_own_weak_pawn, 0, 200},
    {cause_own_centre, 0, 250},
    {cause_lost_time, 0, 150},
    {cause_draw, 0, ANY_SWING},
    {cause_attack, 2, ANY_SWING},
    {cause_storm, 1, 300},
    {cause_open_king, 1, 500},
    {cause_stuck_king, 1, 300},
    {cause_castling, 1, 250},
    {cause_perpetual, 2, ANY_SWING},
    {cause_tempo, 2, 250},
    {cause_development, 1, 170},
    {cause_outpost, 3, 300},
    {cause_file, 1, 150},
    {cause_seventh, 2, 350},
    {cause_shut_in, 1, 250},
    {cause_bind, 1, 350},
    {cause_activity, 1, 250},
    {cause_trade, 1, 300},
    {cause_break, 1, 280},
    {cause_centre, 1, 200},
    {cause_weak_pawn, 1, 200},
    {cause_passed_pawn, 3, ANY_SWING},
    {cause_rook_and_pawn, 1, 500},
    {cause_opposition, 2, ANY_SWING},
    {cause_active_king, 2, 200},
    {cause_order, 1, 500},
    {cause_opening, 1, 350},
};

double causes_share(const Contrast *contrast, Centipawns swing) {
    Centipawns fall =
        MIN(contrast->score, DECIDED_CENTIPAWNS) - MAX(contrast->other_score, -DECIDED_CENTIPAWNS);
    bool decided = contrast->other_score >= DECIDED_CENTIPAWNS || contrast->score <= -DECIDED_CENTIPAWNS;
    return (fall > swing ? sqrt((double)swing / fall) : 1) *
           (decided && swing < ANY_SWING ? DECIDED_SHARE : 1);
}

double causes_find(const Contrast *contrast, Reason *reason) {
    double most = 0;
    *reason = (Reason){0};
    for (int i = 0; i < COUNT_OF(CAUSES); i++) {
        bool of_error = CAUSES[i].moves == 0;
        for (int move = 0; move < (of_error ? contrast->first : CAUSES[i].moves); move++) {
            Reason found = {.at = of_error ? 0 : contrast->first + 2 * move};
            if (found.at >= contrast->horizon) {
                break;
            }
            double weight = CAUSES[i].test(contrast, found.at, &found) * WEIGHT_BY_MOVE[move] *
                            causes_share(contrast, CAUSES[i].swing);
            if (weight > most) {
                most = weight;
                *reason = found;
            }
        }
    }
    reason_take_line(reason, contrast->first == 1 ? STANCE_ALLOWS : STANCE_MISSES, contrast->line,
                     MAX(contrast->horizon, course_rest(contrast->line, reason->at + 1)));
    return most;
}
