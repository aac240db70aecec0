/* Judging a solver's moves. A puzzle's line is a Course whose first move is the opponent's and whose last is
 * the solver's. */
#pragma once

#include "lib/base/status.h"
#include "lib/review/course.h"

enum { MAX_SOLVER_MOVES = MAX_COURSE_PLIES / 2 };

typedef enum { VERDICT_CONTINUE, VERDICT_SOLVED, VERDICT_WRONG, VERDICT_COUNT } Verdict;

/* "continue", "solved", "wrong". */
extern const char *const VERDICT_NAMES[VERDICT_COUNT];

typedef struct {
    Verdict verdict;
    int next_ply; /* with VERDICT_CONTINUE, the index in the line of the solver's next move */
} Judgement;

/* Judges all of a solver's moves so far, which may be none. Any mate solves. Fails as uci_parse does, and
 * with STATUS_ILLEGAL when moves follow the one that solves. */
Status solution_judge(const Course *line, const char *const *tries, int count, Judgement *judgement,
                      Error *error);
