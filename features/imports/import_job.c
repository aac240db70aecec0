/* Reads the uploaded file of the batch that is the job's subject. Games, counts and the place in the file are
 * committed together, so after a crash it goes on from there, and stores nothing twice. */
#include <limits.h>
#include <string.h>

#include "features/imports/import_copies_store.h"
#include "features/imports/import_parcel.h"
#include "features/imports/import_slice.h"
#include "lib/base/macros.h"
#include "platform/db/disk.h"

enum {
    /* A packed file cannot be entered in the middle, so each slice unpacks its way back to the mark. Working
     * this many times as long as that took keeps the waste to a tenth at any size. */
    WORK_PER_SEEK = 10,
    MAX_REFUSAL_BYTES = 64 * MEGABYTE,
    MAX_REFUSAL_BYTES_UNDER_QUOTA = 4 * MEGABYTE,
    REFUSAL_ROW_BYTES = 200,
    GAMES_WORTH_ANALYZING = 20000,
    SEEN_KEY_BYTES = 2 * MEGABYTE, /* after 200,000 games, one in 85 is looked for in vain */
    EXPIRY_PERIOD_S = 600,
    FILE_HOURS = 24,
    REFUSAL_DAYS = 30,
};

/* Looking for known games takes a tenth of an import. So once a parcel has had none, we look only for those
 * that may repeat an earlier game of the file, and leave the rest to the unique index, until that refuses a
 * parcel. */
typedef enum { LOOKUP_AT_FIRST, LOOKUP_REPEATS, LOOKUP_ALWAYS } Lookup;

typedef struct {
    Batch batch; /* as it was when the slice began; the reading thread looks at it */
    int64_t kept_games;
    int64_t games_read; /* the mark that the batch must have when the next parcel is stored */
    Parcel *parcel;
    Lookup lookup;
    uint8_t *seen_keys; /* a bit for each key of this slice, by its low bits */
} Work;

static int64_t refusal_bytes(const Refusal *refusal) {
    const char *const texts[] = {refusal->message, refusal->move, refusal->white, refusal->black,
                                 refusal->source};
    int64_t bytes = REFUSAL_ROW_BYTES;
    for (int i = 0; i < COUNT_OF(texts); i++) {
        bytes += texts[i] ? (int64_t)strlen(texts[i]) : 0;
    }
    return bytes;
}

static Status keep_refusals(Store *store, Batch *batch, const Parcel *parcel) {
    Holding *kept = &batch->progress.kept_refusals;
    int64_t room = MAX_REFUSAL_BYTES - kept->bytes;
    if (batch->under_quota && parcel->refusal_count) {
        Quota quota;
        TRY(site_storage_quota(store, batch->owner, batch->id, &quota));
        room = MIN(MAX_REFUSAL_BYTES_UNDER_QUOTA - kept->bytes, quota.max_bytes - quota.used.bytes);
    }
    int count = 0;
    for (; count < parcel->refusal_count && room > 0; count++) {
        int64_t size = refusal_bytes(&parcel->refusals[count]);
        *kept = (Holding){kept->games + 1, kept->bytes + size};
        room -= size;
    }
    batch->progress.rejected += parcel->refusal_count - parcel->faulty;
    batch->progress.faulty += parcel->faulty;
    TRY(import_refusals_add(store, batch->id, parcel->refusals, count));
    return count && batch->under_quota ? batches_save(store, batch)
                                       : STATUS_OK; /* the games are to count them */
}

/* Text that leaves ASCII late in a file does so after games were stored. Those are taken back, so that the
 * answer holds for the whole file. */
static Status ask_for_encoding(Store *store, Batch *batch, const Parcel *parcel) {
    batch->doubt = *parcel->doubt;
    batch->error_code = parcel->failure.code;
    batch->error = parcel->failure.message;
    batch->progress = (BatchProgress){.kept = batch->progress.kept};
    return import_take_back(store, batch);
}

static Status store_new_games(Store *store, Work *work, Batch *batch, Error *refusal) {
    GameRows *rows = &work->parcel->rows;
    int known = 0;
    for (GameRow *row = rows->rows; row < rows->rows + rows->count; row++) {
        uint8_t *byte = &work->seen_keys[(uint64_t)row->key / CHAR_BIT % SEEN_KEY_BYTES];
        uint8_t bit = 1U << (uint64_t)row->key % CHAR_BIT;
        row->taken_for_new = work->lookup == LOOKUP_REPEATS && !(*byte & bit);
        *byte |= bit;
    }
    TRY(copies_mark_known(store, batch, rows, &known));
    if (work->lookup == LOOKUP_AT_FIRST && !known && !batch->dry_run && !batch->under_quota) {
        work->lookup = LOOKUP_REPEATS;
    }
    return import_store_rows(store, batch, rows, refusal);
}

static Status store_parcel(Store *store, Slice *slice) {
    Work *work = slice->context;
    Parcel *parcel = work->parcel;
    Batch batch;
    TRY(batches_lock_target(store, &work->batch));
    TRY(batches_load(store, work->batch.id, true, &batch));
    slice->finished = true;
    if (!batch_is_at_work(&batch) || batch.dry_run != work->batch.dry_run) {
        return STATUS_OK;
    }
    if (parcel->failure.status == STATUS_UNAVAILABLE || parcel->failure.status == STATUS_INTERNAL) {
        *store->error = parcel->failure;
        return parcel->failure.status;
    }
    if (batch.progress.mark.games != work->games_read) {
        return FAIL(store->error, STATUS_INTERRUPTED, "interrupted",
                    "A crash of the database took back the last games.");
    }
    if (parcel->doubt) {
        TRY(jobs_finish(store, slice->run->job));
        return ask_for_encoding(store, &batch, parcel);
    }
    TRY(disk_require_room(store));
    batch.error_code = batch.error = NULL;
    Error refusal;
    TRY(keep_refusals(store, &batch, parcel));
    TRY(store_new_games(store, work, &batch, &refusal));
    work->games_read = parcel->mark.games;
    batch.progress.mark = parcel->mark;
    batch.progress.read_bytes = parcel->read_bytes;
    batch.progress.legacy += parcel->legacy;
    work->kept_games = batch.progress.kept.games;
    if (refusal.status == STATUS_OK && !parcel->last) {
        slice->finished = false;
        batch.status = BATCH_RUNNING;
        TRY(store_commit_lazily(store)); /* the place in the file would be lost with the games */
        return import_save(store, &batch);
    }
    Error failure = refusal.status != STATUS_OK ? refusal : parcel->failure;
    TRY(jobs_finish(store, slice->run->job));
    if (batch.owner && !batch.dry_run) { /* the owner may have named themselves while it ran */
        TRY(import_queue_names(store, batch.owner));
    }
    if (failure.status != STATUS_OK) {
        return import_fail(store, &batch, failure.code, failure.message);
    }
    return parcel->mark.games ? import_stop(store, &batch, BATCH_DONE)
                              : import_fail(store, &batch, "pgn_no_games", PGN_NO_GAMES_MESSAGE);
}

static Status read_file(const JobRun *run, Work *work, Arena *arena) {
    Millis began = monotonic_ms();
    ParcelReader *parcels;
    work->games_read = work->batch.progress.mark.games;
    TRY(disk_require_room(run->store));
    TRY(parcels_open(run->store, arena, &work->batch, &parcels));
    work->seen_keys = arena_alloc(arena, SEEN_KEY_BYTES);
    Millis length = MAX(SLICE_MS, WORK_PER_SEEK * (monotonic_ms() - began));
    Slice slice = slice_of(run, length, work);
    Millis deadline = slice.deadline;
    while (!slice.finished) {
        work->parcel = parcels_next(parcels);
        /* When one more slice would end the file, this one goes on, and saves the way back to the mark. */
        int64_t read = work->parcel->read_bytes;
        bool near_end = work->batch.size_bytes - read <= read - work->batch.progress.read_bytes;
        slice.deadline = deadline + (near_end ? length : 0);
        Status status = slice_step(&slice, store_parcel);
        if (status == STATUS_CONFLICT && work->lookup == LOOKUP_REPEATS) {
            work->lookup = LOOKUP_ALWAYS;
            status = slice_step(&slice, store_parcel);
        }
        TRY(status);
    }
    return STATUS_OK;
}

static Status import_batch(const JobRun *run) {
    Store *store = run->store;
    const Job *job = run->job;
    Work work = {0};
    Status status = batches_load(store, job->subject, false, &work.batch);
    if (status != STATUS_OK || !batch_is_at_work(&work.batch)) {
        return status == STATUS_NOT_FOUND ? STATUS_OK : status;
    }
    Arena arena = {0};
    status = read_file(run, &work, &arena);
    arena_reset(&arena);
    if (status == STATUS_UNAVAILABLE && string_equal(store->error->code, "disk_low")) {
        TRY(batches_show_delay(store, job->subject, store->error));
    }
    if (status == STATUS_OK && work.kept_games >= GAMES_WORTH_ANALYZING) {
        return imported_games_analyze(store);
    }
    return status;
}

static Status expire(Store *store) {
    TRY(batches_expire(store, FILE_HOURS, REFUSAL_DAYS));
    return storage_tally_guests(store);
}

const JobKind import_job = {
    .run = import_batch, .give_up = import_give_up, .periodic = expire, .period_s = EXPIRY_PERIOD_S};
