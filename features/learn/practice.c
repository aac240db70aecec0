#include "features/learn/practice.h"

#include "features/games/games.h"
#include "features/hooks.h"
#include "features/learn/ending_list.h"
#include "features/learn/learn.h"
#include "platform/db/rate_limits.h"
#include "platform/push/push.h"
#include "platform/queue/jobs.h"

static const RateLimit ASKING = {"endings", 600, 60, "moves in endings"};

Status practice_replay(Store *store, const Practice *practice, Replay *line) {
    return site_line_from_json(
        store, json_pack("{ss sO}", "fen", practice->ending.fen, "moves", practice->moves), line);
}

static Status check_fair(Store *store, const Practice *practice, const Replay *line) {
    return fair_play_check_position(store, practice->user, line->variant, &line->current);
}

/* Rulings, replies and hints are all an engine's help. */
static Status describe(Store *store, const Practice *practice, json_t **reply) {
    Replay line;
    TRY(practice_replay(store, practice, &line));
    TRY(check_fair(store, practice, &line));
    *reply = json_pack("{so so si ss sO ss? ss? sb si}", "card", ending_card(practice), "position",
                       site_position_json(store, &line, 0), "version", practice->version, "state",
                       PLAYOUT_NAMES[practice->state], "rulings", practice->rulings, "awaits",
                       AWAITED_NAMES[practice->awaits], "hint", practice->hint, "failed", practice->failed,
                       "hold_moves", HOLD_MOVES);
    return STATUS_OK;
}

Status practice_get(Store *store, UserId user, const char *ending, json_t **reply) {
    Practice practice;
    TRY(practices_get(store, user, ending, &practice));
    return describe(store, &practice, reply);
}

/* Leaves the pupil to move, after that many moves of their own. */
static void rewind_to(Practice *practice, size_t moves) {
    while (json_array_size(practice->moves) > 2 * moves) {
        json_array_remove(practice->moves, 2 * moves);
    }
    while (json_array_size(practice->rulings) > moves) {
        json_array_remove(practice->rulings, moves);
    }
    practice->state = PLAYOUT_PLAYING;
    practice->awaits = AWAITS_NOTHING;
    practice->hint = NULL;
}

static bool is_doubted(const json_t *ruling) {
    const char *name = json_string_value(json_object_get(ruling, "verdict"));
    return string_equal(name, RULING_NAMES[RULING_SPOILS]) ||
           string_equal(name, RULING_NAMES[RULING_UNCLEAR]);
}

static void go_back(Practice *practice) {
    size_t kept = json_array_size(practice->rulings);
    while (kept > 0 && is_doubted(json_array_get(practice->rulings, kept - 1))) {
        kept--;
    }
    if (kept < json_array_size(practice->rulings) && practice->state != PLAYOUT_ACHIEVED) {
        practice->helped = true;
        rewind_to(practice, kept);
    }
}

static void begin_again(Practice *practice) {
    practice->spent_ms = practice->state == PLAYOUT_ACHIEVED ? 0 : practice->spent_ms;
    practice->helped = practice->helped && practice->state != PLAYOUT_ACHIEVED;
    practice->graded = false;
    rewind_to(practice, 0);
}

static Status not_now(Store *store) {
    return FAIL(store->error, STATUS_CONFLICT, "ending_moved_on",
                "This ending is no longer at that position; fetch it again.");
}

static Status add_move(Store *store, const PracticeAsk *ask, Practice *practice) {
    if (string_equal(json_string_value(json_array_get(practice->moves, (size_t)ask->ply)), ask->move)) {
        return STATUS_OK;
    }
    if (practice->state != PLAYOUT_PLAYING || practice->awaits == AWAITS_RULING ||
        (size_t)ask->ply != json_array_size(practice->moves)) {
        return not_now(store);
    }
    Replay line;
    Move move = NO_MOVE;
    TRY(practice_replay(store, practice, &line));
    TRY(check_fair(store, practice, &line));
    TRY(uci_parse(&line.current.boards[0], ask->move, &move, store->error));
    json_push(practice->moves, json_string(uci_write(&line.current.boards[0], move, (char[UCI_SIZE]){0})));
    practice->awaits = AWAITS_RULING;
    practice->hint = NULL;
    return STATUS_OK;
}

static Status apply(Store *store, const PracticeAsk *ask, Practice *practice) {
    switch (ask->deed) {
    case DEED_MOVE:
        return add_move(store, ask, practice);
    case DEED_BACK:
        go_back(practice);
        return STATUS_OK;
    case DEED_HINT:
        if (practice->state != PLAYOUT_PLAYING || practice->awaits == AWAITS_RULING) {
            return not_now(store);
        }
        practice->awaits = practice->hint ? AWAITS_NOTHING : AWAITS_HINT;
        return STATUS_OK;
    default:
        if (ask->deed == DEED_RESTART || practice->state == PLAYOUT_ACHIEVED ||
            (practice->graded && practice->due)) {
            begin_again(practice);
        }
        return STATUS_OK;
    }
}

static Status change(Store *store, const PracticeAsk *ask, json_t **reply) {
    Practice practice;
    TRY(practices_lock(store, ask->user, ask->ending, &practice));
    const Practice before = practice;
    size_t plies = json_array_size(practice.moves);
    TRY(apply(store, ask, &practice));
    if (practice.awaits != before.awaits || practice.hint != before.hint ||
        practice.graded != before.graded || json_array_size(practice.moves) != plies) {
        practice.failed = false;
        TRY(practices_save(store, &practice));
    }
    if (practice.awaits) { /* asked again, in case an admin has cancelled the job */
        TRY(jobs_add(store, &(Job){.kind = "ending_turn",
                                   .class = JOB_CLASS_LIVE,
                                   .user = ask->user,
                                   .subject = practice.id,
                                   .payload = json_pack("{si}", "version", practice.version),
                                   .key = arena_printf(store->arena, "%lld %d", (long long)practice.id,
                                                       practice.version)}));
    }
    return describe(store, &practice, reply);
}

Status practice_change(Store *store, const PracticeAsk *ask, json_t **reply) {
    TRY(rate_limit_spend_user(store, &ASKING, ask->user));
    TRY(store_begin(store));
    return store_end(store, change(store, ask, reply));
}

static Status save_answer(Store *store, Practice *practice) {
    practice->awaits = AWAITS_NOTHING;
    push_to_user(store, practice->user, json_pack("{ss}", "type", "ending"));
    return practices_save(store, practice);
}

static Status grade(Store *store, Practice *practice) {
    bool achieved = practice->state == PLAYOUT_ACHIEVED;
    if (!practice->graded) {
        Recall recall = !achieved ? RECALL_FAILED : practice->helped ? RECALL_HARD : RECALL_GOOD;
        Memory memory = fsrs_review(practice->memory, practice->elapsed_days, recall);
        TRY(practices_schedule(store, practice, memory, fsrs_wait_s(memory, recall)));
    }
    if (achieved) {
        TRY_HOOKS(learnt, store, practice->user,
                  &(Learnt){LEARNT_ENDING, practice->ending.id, !practice->helped, practice->spent_ms});
    }
    practice->helped = practice->helped || !achieved;
    return STATUS_OK;
}

Status practice_ruled(Store *store, Practice *practice, const Replay *line, const Answered *answered) {
    practice->moves = json_object_get(site_line_json(line), "moves");
    json_push(practice->rulings,
              json_pack("{ss so}", "verdict", RULING_NAMES[answered->ruling], "mate_in",
                        answered->mate_in ? json_integer(answered->mate_in) : json_null()));
    practice->state = answered->state;
    TRY(answered->state == PLAYOUT_PLAYING ? STATUS_OK : grade(store, practice));
    return save_answer(store, practice);
}

Status practice_hinted(Store *store, Practice *practice, const char *hint) {
    practice->hint = hint;
    practice->helped = true;
    return save_answer(store, practice);
}

Status practice_failed(Store *store, Practice *practice) {
    rewind_to(practice, json_array_size(practice->rulings));
    practice->failed = true;
    return save_answer(store, practice);
}
