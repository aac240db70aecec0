/* The ruling and reply, or the hint, that a try at an ending awaits. The subject is its row, and the payload
 * has the version that asked. */
#include "features/learn/practice.h"
#include "lib/base/config.h"
#include "platform/queue/job.h"

/* STATUS_NOT_FOUND when the try has gone, or gone on without this answer. */
static Status load(Store *store, const Job *job, Practice *practice) {
    TRY(practices_by_id(store, job->subject, practice));
    return practice->version == json_integer_value(json_object_get(job->payload, "version"))
               ? STATUS_OK
               : FAIL(store->error, STATUS_NOT_FOUND, "ending_moved_on", "The ending has moved on.");
}

static Status finish(const JobRun *run, const Replay *line, const Answered *answered, Move hint) {
    Practice practice;
    char uci[UCI_SIZE];
    TRY(jobs_finish(run->store, run->job));
    TRY(load(run->store, run->job, &practice));
    return hint ? practice_hinted(run->store, &practice, uci_write(&line->current.boards[0], hint, uci))
                : practice_ruled(run->store, &practice, line, answered);
}

static Status answer(const JobRun *run) {
    Store *store = run->store;
    Referee referee = {run->engine, config()->syzygy_path, store->error};
    Practice practice;
    Replay line;
    Answered answered = {0};
    Move hint = NO_MOVE;
    TRY(load(store, run->job, &practice));
    TRY(practice_replay(store, &practice, &line));
    TRY(practice.awaits == AWAITS_HINT ? referee_hint(&referee, &practice.ending, &line, &hint)
                                       : referee_answer(&referee, &practice.ending, &line, &answered));
    TRY(store_begin(store));
    return store_end(store, finish(run, &line, &answered, hint));
}

static Status run_turn(const JobRun *run) {
    Status status = answer(run);
    return status == STATUS_NOT_FOUND ? STATUS_OK : status;
}

static Status give_up(Store *store, const Job *job, const char *reason) {
    (void)reason;
    Practice practice;
    Status status = load(store, job, &practice);
    return status == STATUS_OK          ? practice_failed(store, &practice)
           : status == STATUS_NOT_FOUND ? STATUS_OK
                                        : status;
}

const JobKind ending_turn_job = {run_turn, give_up};
