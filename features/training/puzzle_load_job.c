/* Loads the puzzle file that an admin sent, whose id is the job's subject, and stocks a new site with the
 * starter set. */
#include "features/training/puzzle_loads_store.h"
#include "features/training/puzzle_stock.h"
#include "platform/db/disk.h"
#include "platform/db/scratch.h"
#include "platform/queue/job.h"

enum {
    KEPT_PROBLEMS = 100,
    /* A packed file cannot be entered in the middle, so each resumption reads up to its place again. */
    SITTING_MS = 30000,
};

static void keep_problem(const char *problem, void *problems) {
    if (json_array_size(problems) < KEPT_PROBLEMS) {
        json_push(problems, json_string(problem));
    }
}

static int64_t count_of(const json_t *report, const char *name) {
    return json_integer_value(json_object_get(report, name));
}

/* Whether the database is to blame, and not the file. */
static bool is_passing(Status status) {
    return status == STATUS_UNAVAILABLE || status == STATUS_INTERNAL;
}

static Status end_load(Store *store, const Job *job, const Error *failure) {
    TRY(jobs_finish(store, job));
    return puzzle_loads_end(store, job->subject, failure);
}

static Status load_batch(Store *store, const Job *job, PuzzleCsv *csv, const UploadReader *file,
                         bool *ended) {
    TRY(jobs_fence(store, job));
    TRY(disk_require_room(store));
    PuzzleLoad load;
    TRY(puzzle_loads_lock(store, job->subject, &load));
    PuzzleTally tally = {.imported = count_of(load.report, "imported"),
                         .stored = {count_of(load.report, "added"), count_of(load.report, "updated")},
                         .rejected = count_of(load.report, "rejected"),
                         .last_line = load.last_line};
    json_t *problems = load.report ? json_object_get(load.report, "problems") : json_array();
    Error fault;
    TRY(site_puzzles_load_batch(store, csv, (ProblemSink){keep_problem, problems}, &tally, &fault));
    if (is_passing(fault.status)) {
        *store->error = fault;
        return fault.status;
    }
    load.report = puzzle_tally_json(&tally);
    json_put(load.report, "problems", problems);
    load.last_line = tally.last_line;
    load.read_bytes = upload_position(file);
    TRY(puzzle_loads_save_progress(store, &load));
    *ended = tally.ended;
    return tally.ended ? end_load(store, job, fault.status == STATUS_OK ? NULL : &fault) : STATUS_OK;
}

static Status load_file(const JobRun *run) {
    Store *store = run->store;
    PuzzleLoad load;
    Status found = puzzle_loads_lock(store, run->job->subject, &load);
    if (found != STATUS_OK) {
        return found == STATUS_NOT_FOUND ? STATUS_OK : found;
    }
    UploadReader *file = upload_open(store->arena, load.file);
    PuzzleCsv *csv = NULL;
    Error fault;
    if (puzzle_csv_open(store->arena, upload_source(file), load.encoding, PUZZLE_COLUMNS_ALL, &csv, &fault) !=
        STATUS_OK) {
        *store->error = fault;
        TRY(is_passing(fault.status) ? fault.status : store_begin(store));
        return store_end(store, end_load(store, run->job, &fault));
    }
    Millis rest_at = 0;
    for (bool ended = false; !ended;) {
        if (*run->stop || (rest_at && monotonic_ms() > rest_at)) {
            return FAIL(store->error, STATUS_INTERRUPTED, "interrupted",
                        "The load makes way for other work.");
        }
        SCRATCH_STORE(scratch, store);
        TRY(store_begin(scratch));
        TRY(store_end(scratch, load_batch(scratch, run->job, csv, file, &ended)));
        rest_at = rest_at ? rest_at : monotonic_ms() + SITTING_MS;
    }
    return STATUS_OK;
}

static Status give_up(Store *store, const Job *job, const char *reason) {
    Error failure;
    error_set(&failure, STATUS_INTERNAL, "import_failed", "%s", reason);
    return puzzle_loads_end(store, job->subject, &failure);
}

const JobKind puzzle_load_job = {.run = load_file, .give_up = give_up};
