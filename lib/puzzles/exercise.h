/* Something to solve on a board, be it a puzzle or a drill, and the judging of a solver's moves. */
#pragma once

#include "lib/base/arena.h"
#include "lib/base/status.h"
#include "lib/review/course.h"

enum { MAX_SOLVER_MOVES = MAX_COURSE_PLIES / 2 };

/* As it is stored. Moves are UCI, separated by spaces. */
typedef struct {
    const char *fen;
    bool chess960;
    const char *moves;
    int first_ply;       /* the solver's first move: 1 when the opponent's leads in, else 0 */
    const char *holding; /* unless NULL, any one of these moves solves it, and `moves` is only to be shown */
} ExerciseText;

typedef struct {
    Course line;
    int first_ply;
    MoveList holding;
} Exercise;

typedef enum { VERDICT_CONTINUE, VERDICT_SOLVED, VERDICT_WRONG, VERDICT_COUNT } Verdict;

/* "continue", "solved", "wrong". */
extern const char *const VERDICT_NAMES[VERDICT_COUNT];

/* All of a solver's moves so far, in UCI. There may be none. */
typedef struct {
    const char **moves;
    int count;
} Tries;

typedef struct {
    Verdict verdict;
    int next_ply; /* with VERDICT_CONTINUE, the index in the line of the solver's next move */
} Judgement;

Status exercise_read(Arena *arena, const ExerciseText *text, Exercise *exercise, Error *error);
/* Legal moves played one after another, as ExerciseText has them. */
const char *line_text(Arena *arena, const Position *start, const Move *moves, int count);
/* The same for moves that are all legal in `position`. */
const char *choices_text(Arena *arena, const Position *position, const MoveList *choices);

/* Any mate solves. Fails as uci_parse does, and with STATUS_ILLEGAL when moves follow the one that solves. */
Status exercise_judge(const Exercise *exercise, Tries tries, Judgement *judgement, Error *error);
