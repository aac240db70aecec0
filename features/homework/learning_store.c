#include "features/homework/learning_store.h"

#include "features/homework/work.h"
#include "platform/db/sql.h"

#define ENTRY(clean, spent_ms)                                                                               \
    "jsonb_build_object('outcome', CASE WHEN " clean " THEN 'solved' ELSE 'helped' END,"                     \
    " 'spent_s', " spent_ms " / 1000)"
#define KEEP_FIRST " ON CONFLICT (assignment_id, user_id) DO UPDATE SET learnt = excluded.learnt || s.learnt"

static Status add_up(Store *store, int64_t assignment, UserId pupil, Rows *rows) {
    return SQL(store, rows,
               "UPDATE homework_sheets s SET (size, done, solved, spent_ms, finished_at) = ("
               " SELECT count(*), count(outcome), count(*) FILTER (WHERE outcome = 'solved'),"
               "  1000 * sum(spent_s), CASE WHEN count(outcome) = count(*) THEN now() END"
               " FROM item_marks($1, s.user_id))"
               " WHERE assignment_id = $1 AND $2::bigint IN (0, user_id) AND finished_at IS NULL"
               " AND learnt <> '{}' RETURNING finished_at IS NOT NULL AS finished",
               sql_int(assignment), sql_int(pupil));
}

static Status credit_finished_lessons(Store *store, int64_t assignment, UserId pupil) {
    return SQL(store, NULL,
               "INSERT INTO homework_sheets AS s (assignment_id, user_id, learnt)"
               " SELECT a.id, user_id, jsonb_object_agg(lesson, " ENTRY(
                   "NOT slipped", "spent_ms") ")"
                                              " FROM homework h JOIN assignments a ON a.id = assignment_id "
                                              "JOIN course_progress c USING (user_id)"
                                              " WHERE a.id = $1 AND a.kind = 'course' AND $2::bigint IN (0, "
                                              "user_id) AND a.items ? lesson"
                                              " AND c.finished_at IS NOT NULL GROUP BY 1, 2" KEEP_FIRST,
               sql_int(assignment), sql_int(pupil));
}

Status learning_catch_up(Store *store, int64_t assignment, UserId pupil) {
    TRY(credit_finished_lessons(store, assignment, pupil));
    return add_up(store, assignment, pupil, NULL);
}

Status learning_credit(Store *store, UserId pupil, const Learnt *learnt, int64_t **finished, int *count) {
    Rows rows, sum;
    TRY(SQL(store, &rows,
            "INSERT INTO homework_sheets AS s (assignment_id, user_id, learnt)"
            " SELECT a.id, user_id, jsonb_build_object($3::text, " ENTRY(
                "$4", "$5::bigint") ")"
                                    " FROM homework h JOIN assignments a ON a.id = assignment_id JOIN groups "
                                    "g ON g.id = a.group_id"
                                    " WHERE user_id = $1 AND a.kind = $2 AND a.items ? $3 AND finished_at IS "
                                    "NULL AND NOT g.archived"
                                    " ORDER BY a.id" KEEP_FIRST " RETURNING assignment_id",
            sql_int(pupil), sql_text(WORK_NAMES[learnt->kind == LEARNT_LESSON ? WORK_COURSE : WORK_ENDINGS]),
            sql_text(learnt->id), sql_bool(learnt->clean), sql_int(learnt->spent_ms)));
    *finished = ARENA_NEW(store->arena, int64_t, rows.count + 1);
    *count = 0;
    for (int row = 0; row < rows.count; row++) {
        int64_t assignment = row_int(&rows, row, "assignment_id");
        TRY(credit_finished_lessons(store, assignment, pupil)); /* of one who joined after it was set */
        TRY(add_up(store, assignment, pupil, &sum));
        if (sum.count && row_bool(&sum, 0, "finished")) {
            (*finished)[(*count)++] = assignment;
        }
    }
    return STATUS_OK;
}
