#include "features/training/drills.h"

#include "features/games/games.h"
#include "features/training/exercise_json.h"

typedef struct {
    Drill drill;
    Exercise exercise;
    Judgement judgement;
} Trial;

Status site_drill_next(Store *store, const DrillWish *wish, json_t **reply) {
    Drill drill;
    Status found = drills_next(store, wish, &drill);
    if (found == STATUS_NOT_FOUND) {
        *reply = json_pack("{sn}", "drill");
        return STATUS_OK;
    }
    TRY(found);
    Exercise exercise;
    TRY(exercise_read(store->arena, &drill.text, &exercise, store->error));
    json_t *object = exercise_json(&exercise, true);
    json_put(object, "id", json_id(drill.id));
    json_put(object, "round", json_integer(drill.round));
    json_put(object, "puzzle_id", json_string_or_null(drill.puzzle));
    json_put(object, "mistake", drill.mistake ? drill.mistake : json_null());
    *reply = json_pack("{so}", "drill", object);
    return STATUS_OK;
}

static Status grade(Store *store, const Drill *drill, Recall recall) {
    Memory memory = fsrs_review(drill->memory, drill->elapsed_days, recall);
    return drills_schedule(store, drill->id, drill->round, memory, fsrs_wait_s(memory, recall));
}

static Status end_round(Store *store, DrillRound round, Drill *drill, bool solved) {
    if (round.round != drill->round) {
        return STATUS_OK;
    }
    Recall recall = drill->hinted ? RECALL_HARD : RECALL_GOOD;
    TRY(grade(store, drill, solved ? recall : RECALL_FAILED));
    return drills_get(store, round.user, round.drill, drill);
}

static Status judge(Store *store, DrillRound round, Tries tries, Trial *trial) {
    TRY(drills_get(store, round.user, round.drill, &trial->drill));
    TRY(exercise_read(store->arena, &trial->drill.text, &trial->exercise, store->error));
    VariantState asked = variant_state_of(&trial->exercise.line.positions[trial->exercise.first_ply]);
    TRY(fair_play_check_position(store, 0, &STANDARD_VARIANT, &asked));
    TRY(exercise_judge(&trial->exercise, tries, &trial->judgement, store->error));
    Verdict verdict = trial->judgement.verdict;
    return verdict == VERDICT_CONTINUE ? STATUS_OK
                                       : end_round(store, round, &trial->drill, verdict == VERDICT_SOLVED);
}

/* The reasons give the answer away, so they come with it. */
static void put_lesson(json_t *reply, const Drill *drill) {
    json_put(reply, "lesson", json_pack("{so ss}", "reasons", drill->reasons, "due_at", drill->due_at));
}

Status site_drill_move(Store *store, DrillRound round, Tries tries, json_t **reply) {
    Trial trial;
    TRY(judge(store, round, tries, &trial));
    *reply = exercise_step_json(&trial.exercise, trial.judgement, true);
    if (trial.judgement.verdict == VERDICT_SOLVED) {
        put_lesson(*reply, &trial.drill);
    }
    return STATUS_OK;
}

Status site_drill_hint(Store *store, DrillRound round, Tries tries, json_t **reply) {
    Trial trial;
    TRY(judge(store, round, tries, &trial));
    *reply = exercise_hint_json(&trial.exercise, trial.judgement);
    return drills_note_hint(store, round.drill, round.round);
}

Status site_drill_solution(Store *store, DrillRound round, json_t **reply) {
    Trial trial;
    TRY(judge(store, round, (Tries){0}, &trial));
    TRY(end_round(store, round, &trial.drill, false));
    *reply = json_pack("{so}", "solution", exercise_solution_json(&trial.exercise));
    put_lesson(*reply, &trial.drill);
    return STATUS_OK;
}

Status site_drill_failed_puzzle(Store *store, UserId user, const Puzzle *puzzle) {
    Drill drill = {.user = user, .puzzle = puzzle->id, .text = puzzle->text};
    TRY(drills_put(store, &drill));
    return grade(store, &drill, RECALL_FAILED);
}
