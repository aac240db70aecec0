/* What a leader asks for, and the tasks that come of it. */
#pragma once

#include "features/groups/groups.h"
#include "features/studies/studies.h"
#include "lib/puzzles/exercise.h"

enum { MAX_TASKS = 200, MAX_TITLE_LENGTH = 100 };

typedef enum {
    WORK_PUZZLES,
    WORK_STUDY,
    WORK_POSITIONS,
    WORK_REPERTOIRE,
    WORK_DRILLS,
    WORK_MISTAKES,
    WORK_GAME,
    WORK_COURSE,
    WORK_ENDINGS,
    WORK_COUNT
} WorkKind;

extern const char *const WORK_NAMES[WORK_COUNT];

typedef struct {
    const char *name, *fen;
    const char *solution; /* moves as people write them */
} OwnPosition;

typedef struct {
    WorkKind kind;
    int count; /* of puzzles, drills, mistakes, positions or items */
    const char *theme;
    int rating; /* 0 for each pupil's own */
    StudyId study;
    ChapterId *chapters;
    int chapter_count; /* 0 for all of them */
    OwnPosition *positions;
    const char *cause;
    const char *bot, *fen;
    const char *color;  /* the pupil's, in a game or a repertoire */
    const char **items; /* the ids of lessons or endings */
} Work;

typedef struct {
    int64_t id;
    int place;
    const char *name; /* or NULL */
    ExerciseText text;
    const char *puzzle;
    int64_t drill;
    int round;
} Task;

typedef struct {
    Task *items;
    int count;
} Tasks;

/* Whether each pupil is dealt tasks of their own, as they open it. */
static inline bool work_is_personal(const Work *work) {
    return work->kind == WORK_DRILLS || (work->kind == WORK_PUZZLES && !work->rating);
}

/* Whether it is done on the pages of the course or the endings, and so has items in place of tasks. */
static inline bool work_has_items(const Work *work) {
    return work->kind == WORK_COURSE || work->kind == WORK_ENDINGS;
}

/* Checks the work, and gives the tasks that all its pupils share: none for a game, items or personal work. */
Status work_prepare(Store *store, const User *leader, const Group *group, const Work *work, Tasks *tasks);
Status work_deal(Store *store, UserId pupil, GroupId group, const Work *work, Tasks *tasks);
