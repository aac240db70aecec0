#include "features/homework/solving.h"

#include "features/homework/assignments.h"
#include "features/homework/learning_store.h"
#include "features/homework/sheets_store.h"
#include "features/homework/task.h"
#include "features/homework/tasks_store.h"
#include "features/training/training.h"
#include "lib/chess/notation.h"

enum { MAX_TRIES = 200 };

static Status open_sheet(Store *store, int64_t assignment, UserId pupil, Sheet *sheet) {
    TRY(sheets_lock(store, assignment, pupil, sheet));
    const Work *work = &sheet->assignment.work;
    if (sheet->opened || work->kind == WORK_GAME) {
        return STATUS_OK;
    }
    Tasks tasks = {.count = work->count};
    if (work_is_personal(work)) {
        TRY(work_deal(store, pupil, sheet->assignment.group, work, &tasks));
        TRY(tasks_put(store, assignment, pupil, tasks));
    }
    return sheets_open(store, sheet, tasks.count);
}

static Status add_up(Store *store, Sheet *sheet) {
    if (sheet->finished || sheet->assignment.work.kind == WORK_GAME) {
        return STATUS_OK;
    }
    if (work_has_items(&sheet->assignment.work)) {
        return learning_catch_up(store, sheet->assignment.id, sheet->pupil);
    }
    TRY(sheets_total(store, sheet));
    return sheet->finished ? assignment_handed_in(store, sheet->assignment.id, sheet->pupil) : STATUS_OK;
}

static Status next(Store *store, int64_t assignment, UserId pupil, int after, json_t **reply) {
    Sheet sheet;
    Tasks left;
    json_t *shown = json_null(), *list = NULL;
    TRY(open_sheet(store, assignment, pupil, &sheet));
    TRY(tasks_next(store, assignment, pupil, after, &left));
    if (left.count) {
        const Task *task = left.items;
        Exercise exercise;
        TRY(exercise_read(store->arena, &task->text, &exercise, store->error));
        shown = exercise_json(&exercise, true);
        json_put(shown, "id", json_id(task->id));
        json_put(shown, "place", json_integer(task->place));
        json_put(shown, "name", json_string_or_null(task->name));
        TRY(sheets_tick(store, &sheet, task->id, false));
    }
    TRY(add_up(store, &sheet));
    TRY(homework_of(store, pupil, assignment, &list));
    *reply = json_pack("{sO so}", "assignment", json_array_get(list, 0), "task", shown);
    return *reply ? STATUS_OK : assignments_not_found(store);
}

Status solving_next(Store *store, int64_t assignment, UserId pupil, int after, json_t **reply) {
    TRY(store_begin(store));
    return store_end(store, next(store, assignment, pupil, after, reply));
}

/* A puzzle moves the pupil's rating, and a drill its schedule, just as they do outside homework. */
static Status tell_source(Store *store, const Answer *answer, const Task *task) {
    json_t *reply = NULL;
    UserId pupil = answer->pupil;
    DrillRound round = {pupil, task->drill, task->round};
    Status status = STATUS_OK;
    if (task->puzzle) {
        status = answer->ask == ASK_MOVE
                     ? site_puzzle_move(store, pupil, task->puzzle, answer->tries, false, &reply)
                 : answer->ask == ASK_HINT
                     ? site_puzzle_hint(store, pupil, task->puzzle, answer->tries, &reply)
                     : site_puzzle_solution(store, pupil, task->puzzle, &reply);
    } else if (task->drill) {
        status = answer->ask == ASK_MOVE   ? site_drill_move(store, round, answer->tries, &reply)
                 : answer->ask == ASK_HINT ? site_drill_hint(store, round, answer->tries, &reply)
                                           : site_drill_solution(store, round, &reply);
    }
    /* It may have gone, or changed, since it was copied. */
    return status == STATUS_NOT_FOUND || status == STATUS_ILLEGAL ? STATUS_OK : status;
}

static bool is_clean(const TaskAttempt *attempt) {
    bool clean = !attempt->hinted;
    for (size_t index = 0; index < json_array_size(attempt->tries); index++) {
        clean = clean && json_is_true(json_object_get(json_array_get(attempt->tries, index), "right"));
    }
    return clean;
}

static Status note_move(Store *store, const Exercise *exercise, Tries tries, Judgement judgement,
                        TaskAttempt *attempt) {
    if (json_array_size(attempt->tries) >= MAX_TRIES) {
        return FAIL(store->error, STATUS_ILLEGAL, "too_many_tries",
                    "You have tried %d moves here; look at the solution.", MAX_TRIES);
    }
    int ply = judgement.next_ply - 2, offset = ply - exercise->first_ply;
    const Position *position = &exercise->line.positions[ply];
    Move move = NO_MOVE;
    char san[SAN_SIZE];
    TRY(uci_parse(position, tries.moves[offset / 2], &move, store->error));
    json_push(attempt->tries,
              json_pack("{ss si sb sI}", "san", san_write(position, move, san), "ply", offset, "right",
                        judgement.verdict != VERDICT_WRONG, "at_s", (json_int_t)(attempt->spent_ms / 1000)));
    if (judgement.verdict == VERDICT_SOLVED) {
        attempt->outcome = is_clean(attempt) ? "solved" : "helped";
    }
    return STATUS_OK;
}

static Status judge(Store *store, const Answer *answer, json_t **reply) {
    Sheet sheet;
    Task task;
    Exercise exercise;
    Judgement judgement;
    TaskAttempt attempt;
    TRY(open_sheet(store, answer->assignment, answer->pupil, &sheet));
    TRY(tasks_get(store, answer->assignment, answer->pupil, answer->task, &task));
    TRY(task_check_fair(store, sheet.assignment.work.kind, &task));
    TRY(exercise_read(store->arena, &task.text, &exercise, store->error));
    TRY(exercise_judge(&exercise, answer->tries, &judgement, store->error));
    *reply = answer->ask == ASK_MOVE   ? exercise_step_json(&exercise, judgement, true)
             : answer->ask == ASK_HINT ? exercise_hint_json(&exercise, judgement)
                                       : json_pack("{so}", "solution", exercise_solution_json(&exercise));
    TRY(sheets_tick(store, &sheet, task.id, true));
    TRY(sheets_attempt(store, &sheet, task.id, &attempt));
    if (attempt.outcome) {
        return STATUS_OK;
    }
    if (answer->ask == ASK_MOVE) {
        TRY(note_move(store, &exercise, answer->tries, judgement, &attempt));
    } else if (answer->ask == ASK_HINT) {
        attempt.hinted = true;
    } else {
        attempt.outcome = "shown";
    }
    TRY(sheets_save_attempt(store, &sheet, &attempt));
    TRY(tell_source(store, answer, &task));
    return add_up(store, &sheet);
}

Status solving_answer(Store *store, const Answer *answer, json_t **reply) {
    TRY(store_begin(store));
    return store_end(store, judge(store, answer, reply));
}
