/* The ways of dropping points that a diagnosis knows. docs/diagnosis.md defines each. */
#pragma once

#include <stdbool.h>

typedef enum {
    /* Read from the board and the clocks, with no engine. */
    HABIT_FLAG,
    HABIT_TIME_TROUBLE,
    HABIT_HASTE,
    HABIT_LOST_PIECES,
    HABIT_CONVERTING,
    HABIT_SAVING,
    HABIT_OPENINGS, /* these three follow Phase */
    HABIT_MIDDLEGAMES,
    HABIT_ENDGAMES,

    /* Read from reviews. */
    HABIT_OPENING_ERRORS, /* likewise */
    HABIT_MIDDLEGAME_ERRORS,
    HABIT_ENDGAME_ERRORS,
    HABIT_LOOSE_PIECES,
    HABIT_THREATS,
    HABIT_FORKS,
    HABIT_PINS,
    HABIT_DISCOVERIES,
    HABIT_COMBINATIONS,
    HABIT_MISSED_MATERIAL,
    HABIT_KING_SAFETY,
    HABIT_MISSED_ATTACKS,
    HABIT_DEVELOPMENT,
    HABIT_PIECE_PLAY,
    HABIT_TECHNIQUE,

    /* About one move, which is found among all the games. */
    HABIT_OPENING_LINE,
    HABIT_REPEATED_ERROR,
    HABIT_COUNT,

    FIRST_REVIEWED_HABIT = HABIT_OPENING_ERRORS,
    FITTED_HABIT_COUNT = HABIT_OPENING_LINE,
} Habit;

typedef struct {
    const char *name;
    Habit family;        /* habits of one family tell the same story, so only one of them is named */
    const char *theme;   /* of the puzzles that train it, or NULL */
    const char *reasons; /* the codes of reasons that it gathers, with commas between them; or NULL */
    bool broad;          /* it says too little to be named unless it stands out */
    bool only_excess;    /* anyone drops most of these points, so only those beyond the peers' count */
} HabitKind;

extern const HabitKind HABITS[HABIT_COUNT];

static inline bool habit_needs_reviews(Habit habit) {
    return habit >= FIRST_REVIEWED_HABIT && habit < FITTED_HABIT_COUNT;
}

/* HABIT_COUNT when no habit gathers the reason, which may be NULL. */
Habit habit_of_reason(const char *reason);
