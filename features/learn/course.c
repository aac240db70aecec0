#include "features/learn/course.h"

#include "features/hooks.h"
#include "features/learn/course_store.h"
#include "features/learn/learn.h"
#include "features/learn/step_json.h"

static CourseStanding standing_of(const LessonProgress *progress, int64_t since_s) {
    CourseStanding standing = {.total = SYLLABUS_SIZE};
    for (int index = 0; index < SYLLABUS_SIZE; index++) {
        const LessonProgress *lesson = &progress[index];
        standing.done += lesson->finished;
        standing.done_today += lesson->finished && lesson->finished_s >= since_s;
        standing.begun = standing.begun || lesson->steps;
        standing.next = standing.next || lesson->finished ? standing.next : SYLLABUS[index].id;
    }
    return standing;
}

Status learn_course_standing(Store *store, UserId user, int64_t since_s, CourseStanding *standing) {
    LessonProgress *progress = NULL;
    TRY(course_load(store, user, &progress));
    *standing = standing_of(progress, since_s);
    return STATUS_OK;
}

Status course_list(Store *store, UserId user, json_t **reply) {
    LessonProgress *progress = NULL;
    TRY(course_load(store, user, &progress));
    json_t *lessons = json_array();
    for (int index = 0; index < SYLLABUS_SIZE; index++) {
        const Primer *lesson = &SYLLABUS[index];
        json_t *steps = json_array();
        for (int step = 0; step < primer_step_count(lesson); step++) {
            json_push(steps, json_boolean(progress[index].steps >> step & 1));
        }
        json_push(lessons, json_pack("{ss ss ss# so sb}", "id", lesson->id, "part", lesson->part, "emblem",
                                     &lesson->emblem, 1, "steps", steps, "done", progress[index].finished));
    }
    *reply = json_pack("{so ss?}", "lessons", lessons, "next", standing_of(progress, 0).next);
    return STATUS_OK;
}

static bool has_every_step(const Primer *lesson, const LessonProgress *progress) {
    unsigned all = (1U << primer_step_count(lesson)) - 1;
    return (progress->steps & all) == all;
}

static Status announce(Store *store, UserId user, const Primer *lesson, const LessonProgress *progress) {
    TRY(progress->finished ? STATUS_OK : course_finish(store, user, lesson));
    TRY_HOOKS(learnt, store, user,
              &(Learnt){LEARNT_LESSON, lesson->id, !progress->slipped, progress->spent_ms});
    return STATUS_OK;
}

static Status record(Store *store, const StepAsk *ask, const Primer *lesson, const StepView *view) {
    LessonProgress progress;
    TRY(course_note(store, ask->user, lesson, (unsigned)view->solved << (ask->step - 1),
                    view->slipped || ask->hint, &progress));
    return !progress.finished && has_every_step(lesson, &progress)
               ? announce(store, ask->user, lesson, &progress)
               : STATUS_OK;
}

Status course_try(Store *store, const StepAsk *ask, json_t **reply) {
    const Primer *lesson = syllabus_find(ask->lesson);
    if (!lesson || ask->step < 1 || ask->step > primer_step_count(lesson)) {
        return FAIL(store->error, STATUS_NOT_FOUND, "no_such_step", "The course has no such lesson or step.");
    }
    StepView view;
    TRY(step_view(store, &lesson->steps[ask->step - 1], ask->moves, ask->move_count, ask->hint, &view));
    *reply = view.json;
    TRY(store_begin(store));
    return store_end(store, record(store, ask, lesson, &view));
}

Status course_inherit(Store *store, UserId guest, UserId member) {
    LessonProgress *progress = NULL;
    TRY(course_bequeath(store, guest, member));
    TRY(course_load(store, member, &progress));
    for (int index = 0; index < SYLLABUS_SIZE; index++) {
        if (has_every_step(&SYLLABUS[index], &progress[index])) {
            TRY(announce(store, member, &SYLLABUS[index], &progress[index]));
        }
    }
    return STATUS_OK;
}
