/* Sharing a few minutes among the kinds of practice. The same supply and minutes always give the same plan.
 */
#pragma once

#include <stdbool.h>

/* In the order in which a plan lists them. A supply is stored by these numbers for two days. */
typedef enum {
    STEP_LESSONS,
    STEP_DRILLS,
    STEP_REPERTOIRE,
    STEP_PUZZLES,
    STEP_ENDINGS,
    STEP_GAME,
    STEP_KIND_COUNT,
} StepKind;

extern const char *const STEP_KIND_NAMES[STEP_KIND_COUNT];

enum { FEWEST_PLAN_MINUTES = 5, USUAL_PLAN_MINUTES = 15, MOST_PLAN_MINUTES = 60 };

typedef struct {
    int counts[STEP_KIND_COUNT]; /* the most of each that there is to do */
    int homework_s;              /* what a leader has set, which comes first */
    bool untimed;                /* the game is to have no clock */
} Supply;

typedef struct {
    int counts[STEP_KIND_COUNT];
    int each_s[STEP_KIND_COUNT]; /* how long one takes */
    int initial_s, increment_s;  /* the game's clock; 0 for none */
} Plan;

/* Its steps fit in `minutes` beside the homework, but a third of the time is kept for them however much that
 * is. */
Plan plan_make(const Supply *supply, int minutes);
