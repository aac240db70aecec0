/* The course for beginners. The server keeps only which steps are done: a request brings a step's moves. */
#pragma once

#include "platform/db/store.h"

typedef struct {
    UserId user;
    const char *lesson;
    int step; /* from 1 */
    const char **moves;
    int move_count;
    bool hint;
} StepAsk;

/* The API's Course. `user` may be 0. */
Status course_list(Store *store, UserId user, json_t **reply);
/* The API's CourseStep. */
Status course_try(Store *store, const StepAsk *ask, json_t **reply);
/* Passes a guest's progress to a member, as though the member had just made it. */
Status course_inherit(Store *store, UserId guest, UserId member);
