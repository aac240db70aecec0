#include "lib/today/plan.h"

#include "lib/base/macros.h"

const char *const STEP_KIND_NAMES[STEP_KIND_COUNT] = {"lessons", "drills",  "repertoire",
                                                      "puzzles", "endings", "game"};

/* How long one takes, the kind's share of the time, and the most that any day asks. The times are guesses. */
static const struct {
    int seconds, share, most;
} EXERCISES[STEP_GAME] = {
    [STEP_LESSONS] = {120, 8, 10}, [STEP_DRILLS] = {45, 4, 15},  [STEP_REPERTOIRE] = {12, 2, 40},
    [STEP_PUZZLES] = {50, 4, 25},  [STEP_ENDINGS] = {180, 3, 4},
};

/* The longest first. A bot hardly pauses, so a game takes about its player's own time for 40 moves. */
static const struct {
    int initial_s, increment_s;
} CLOCKS[] = {{900, 10}, {600, 5}, {300, 3}};

enum { GAME_MOVES = 40 };

/* The longest game that takes no more than half of the time. */
static void add_game(Plan *plan, bool untimed, int budget_s) {
    for (int i = 0; i < COUNT_OF(CLOCKS); i++) {
        int seconds = CLOCKS[i].initial_s + GAME_MOVES * CLOCKS[i].increment_s;
        if (2 * seconds <= budget_s) {
            plan->counts[STEP_GAME] = 1;
            plan->each_s[STEP_GAME] = seconds;
            plan->initial_s = untimed ? 0 : CLOCKS[i].initial_s;
            plan->increment_s = untimed ? 0 : CLOCKS[i].increment_s;
            return;
        }
    }
}

/* The kind that one more would leave furthest below its share; STEP_GAME when no more of any fits. */
static StepKind neediest(const Plan *plan, const Supply *supply, int left_s) {
    StepKind chosen = STEP_GAME;
    double least = 0;
    for (StepKind kind = 0; kind < STEP_GAME; kind++) {
        int count = plan->counts[kind] + 1;
        double load = (double)count * EXERCISES[kind].seconds / EXERCISES[kind].share;
        bool fits =
            count <= MIN(supply->counts[kind], EXERCISES[kind].most) && EXERCISES[kind].seconds <= left_s;
        if (fits && (chosen == STEP_GAME || load < least)) {
            chosen = kind;
            least = load;
        }
    }
    return chosen;
}

Plan plan_make(const Supply *supply, int minutes) {
    Plan plan = {0};
    int left_s = MAX(minutes * 60 - supply->homework_s, minutes * 60 / 3);
    if (supply->counts[STEP_GAME] > 0) {
        add_game(&plan, supply->untimed, left_s);
        left_s -= plan.each_s[STEP_GAME];
    }
    for (StepKind kind; (kind = neediest(&plan, supply, left_s)) != STEP_GAME;) {
        plan.counts[kind]++;
        plan.each_s[kind] = EXERCISES[kind].seconds;
        left_s -= EXERCISES[kind].seconds;
    }
    return plan;
}
