#include "features/learn/course_store.h"

#include "platform/db/sql.h"

#define PROGRESS "steps, slipped, spent_ms, floor(extract(epoch FROM finished_at))::bigint AS finished_s"

static LessonProgress progress_of(const Rows *rows, int row) {
    return (LessonProgress){(unsigned)row_int(rows, row, "steps"), row_bool(rows, row, "slipped"),
                            !row_is_null(rows, row, "finished_s"), row_int(rows, row, "finished_s"),
                            row_int(rows, row, "spent_ms")};
}

Status course_load(Store *store, UserId user, LessonProgress **progress) {
    Rows rows;
    TRY(SQL(store, &rows, "SELECT lesson, " PROGRESS " FROM course_progress WHERE user_id = $1",
            sql_int(user)));
    *progress = ARENA_NEW(store->arena, LessonProgress, SYLLABUS_SIZE);
    for (int row = 0; row < rows.count; row++) {
        const Primer *lesson = syllabus_find(row_text(&rows, row, "lesson"));
        if (lesson) {
            (*progress)[lesson - SYLLABUS] = progress_of(&rows, row);
        }
    }
    return STATUS_OK;
}

/* A silence of over five minutes is a break. */
Status course_note(Store *store, UserId user, const Primer *lesson, unsigned steps, bool slipped,
                   LessonProgress *progress) {
    Rows rows;
    TRY(SQL(store, &rows,
            "INSERT INTO course_progress AS p (user_id, lesson, steps, slipped) VALUES ($1, $2, $3, $4)"
            " ON CONFLICT (user_id, lesson) DO UPDATE SET steps = p.steps | $3, touched_at = now(),"
            "  slipped = p.slipped OR $4 AND p.finished_at IS NULL,"
            "  spent_ms = p.spent_ms + CASE WHEN p.finished_at IS NULL"
            "   AND p.touched_at BETWEEN now() - interval '5 minutes' AND now()"
            "   THEN 1000 * extract(epoch FROM now() - p.touched_at) ELSE 0 END"
            " RETURNING " PROGRESS,
            sql_int(user), sql_text(lesson->id), sql_int(steps), sql_bool(slipped)));
    *progress = progress_of(&rows, 0);
    return STATUS_OK;
}

Status course_finish(Store *store, UserId user, const Primer *lesson) {
    return SQL(store, NULL,
               "UPDATE course_progress SET finished_at = now() WHERE user_id = $1 AND lesson = $2",
               sql_int(user), sql_text(lesson->id));
}

Status course_bequeath(Store *store, UserId guest, UserId heir) {
    return SQL(store, NULL,
               "INSERT INTO course_progress AS p"
               " SELECT $2, lesson, steps, slipped, spent_ms, touched_at, finished_at"
               " FROM course_progress WHERE user_id = $1 ON CONFLICT (user_id, lesson) DO UPDATE"
               " SET steps = p.steps | excluded.steps, slipped = p.slipped OR excluded.slipped,"
               "  spent_ms = p.spent_ms + excluded.spent_ms, finished_at = excluded.finished_at"
               " WHERE p.finished_at IS NULL",
               sql_int(guest), sql_int(heir));
}
