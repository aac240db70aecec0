/* Each user's progress in the course. */
#pragma once

#include "lib/learn/syllabus.h"
#include "platform/db/store.h"

typedef struct {
    unsigned steps; /* a bit for each that is done */
    bool slipped, finished;
    int64_t finished_s; /* since 1970 */
    int64_t spent_ms;
} LessonProgress;

/* One for each lesson of the syllabus. A `user` of 0 has done nothing. */
Status course_load(Store *store, UserId user, LessonProgress **progress);
/* Adds the `steps` and the slip, and the time since the last call, and holds the row. */
Status course_note(Store *store, UserId user, const Primer *lesson, unsigned steps, bool slipped,
                   LessonProgress *progress);
Status course_finish(Store *store, UserId user, const Primer *lesson);
Status course_bequeath(Store *store, UserId guest, UserId heir);
