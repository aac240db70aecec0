/* The course for beginners, and endings to play out against the engine. */
#pragma once

#include "platform/db/store.h"

typedef struct {
    int done, total;  /* lessons */
    int done_today;   /* lessons finished since `since_s` */
    bool begun;       /* any step is done */
    const char *next; /* the lesson to go on with, at /learn/ID; NULL once all are done */
} CourseStanding;

typedef struct {
    int due;          /* repeats that the schedule asks for now */
    int spoiled;      /* from the user's own games, and not yet tried */
    int done, total;  /* of the site's own positions */
    int done_today;   /* endings won or held since `since_s` */
    const char *next; /* at /endings/ID: one that is due, else spoiled, else new; NULL when there is none */
} EndingsStanding;

/* `since_s` is the start of the user's day, in seconds since 1970. */
Status learn_course_standing(Store *store, UserId user, int64_t since_s, CourseStanding *standing);
Status learn_endings_standing(Store *store, UserId user, int64_t since_s, EndingsStanding *standing);

typedef enum { LEARNT_LESSON, LEARNT_ENDING } LearntKind;

/* For the hook `learnt`. */
typedef struct Learnt {
    LearntKind kind;
    const char *id;
    bool clean; /* with no wrong move and no hint */
    int64_t spent_ms;
} Learnt;
