#include "lib/puzzles/fsrs.h"

#include <math.h>

#include "lib/base/macros.h"

/* Indexed as in the algorithm's description, so that the formulas below can be read against it. */
static const double W[] = {0.212,  1.2931, 2.3065, 8.2956, 6.4133, 0.8334, 3.0194,
                           0.001,  1.8722, 0.1666, 0.796,  1.4835, 0.0614, 0.2629,
                           1.6483, 0.6014, 1.8729, 0.5425, 0.0912, 0.0658, 0.1542};

static const double TARGET_RECALL = 0.9;
static const double LEAST_STABILITY = 0.001;

enum { GRADE_EASY = 4, LONGEST_DAYS = 36500, DAY_S = 86400, RELEARN_S = 600 };

static double first_difficulty(int grade) {
    return W[4] - exp(W[5] * (grade - 1)) + 1;
}

static double next_difficulty(double difficulty, int grade) {
    double moved = difficulty - W[6] * (grade - RECALL_GOOD) * (10 - difficulty) / 9;
    return W[7] * first_difficulty(GRADE_EASY) + (1 - W[7]) * moved;
}

static double next_stability(Memory memory, int elapsed_days, int grade) {
    double stability = memory.stability;
    if (elapsed_days <= 0) {
        double growth = pow(stability, -W[19]) * exp(W[17] * (grade - RECALL_GOOD + W[18]));
        return stability * (grade == RECALL_FAILED ? growth : fmax(growth, 1));
    }
    double factor = pow(TARGET_RECALL, -1 / W[20]) - 1;
    double forgotten = 1 - pow(1 + factor * elapsed_days / stability, -W[20]);
    if (grade == RECALL_FAILED) {
        double lapsed =
            W[11] * pow(memory.difficulty, -W[12]) * (pow(stability + 1, W[13]) - 1) * exp(W[14] * forgotten);
        return fmin(lapsed, stability / exp(W[17] * W[18]));
    }
    double gain = exp(W[8]) * (11 - memory.difficulty) * pow(stability, -W[9]) * expm1(W[10] * forgotten);
    return stability * (1 + gain * (grade == RECALL_HARD ? W[15] : 1));
}

Memory fsrs_review(Memory memory, int elapsed_days, Recall recall) {
    int grade = (int)recall;
    Memory next = {W[grade - 1], first_difficulty(grade)};
    if (memory.stability > 0) {
        next =
            (Memory){next_stability(memory, elapsed_days, grade), next_difficulty(memory.difficulty, grade)};
    }
    return (Memory){CLAMP(next.stability, LEAST_STABILITY, LONGEST_DAYS), CLAMP(next.difficulty, 1, 10)};
}

int64_t fsrs_wait_s(Memory memory, Recall recall) {
    /* At a target of 90% the interval is the stability itself. */
    return recall == RECALL_FAILED ? RELEARN_S : lround(fmax(memory.stability, 1)) * DAY_S;
}
