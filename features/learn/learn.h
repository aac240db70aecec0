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

/* Whether the course has that lesson, and the site that ending. */
bool learn_has_lesson(const char *id);
bool learn_has_ending(const char *id);
