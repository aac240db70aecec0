#include "features/reviews/review_work.h"

#include "features/games/games.h"
#include "features/hooks.h"
#include "features/reviews/review_findings_store.h"
#include "features/reviews/review_requests.h"
#include "features/reviews/reviews_store.h"
#include "lib/base/macros.h"

static json_t *chunk_json(const Chunk *chunk) {
    json_t *probes = json_array();
    for (const Probe *probe = chunk->probes; probe < chunk->probes + chunk->count; probe++) {
        json_push(probes,
                  json_pack("[i, i, i, i]", probe->ply, (int)probe->scope, probe->nodes, probe->best));
    }
    return json_pack("{s:o, s:b}", "probes", probes, "keeps_hash", chunk->keeps_hash);
}

static Status read_chunk(json_t *payload, const ReviewGame *game, Chunk *chunk, Error *error) {
    json_t *probes = json_object_get(payload, "probes");
    chunk->keeps_hash = json_is_true(json_object_get(payload, "keeps_hash"));
    chunk->count = (int)MIN(json_array_size(probes), MAX_CHUNK_PROBES);
    for (int i = 0; i < chunk->count; i++) {
        int ply, scope, nodes;
        json_t *probe = json_array_get(probes, (size_t)i);
        if (json_unpack(probe, "[i, i, i]", &ply, &scope, &nodes) != 0 || ply < 0 || ply > game->ply_count ||
            scope < 0 || scope >= SCOPE_COUNT) {
            return FAIL(error, STATUS_INTERNAL, "review_chunk", "The review's chunk does not fit its game.");
        }
        chunk->probes[i] =
            (Probe){ply, (Scope)scope, nodes, (Move)json_integer_value(json_array_get(probe, 3))};
    }
    return STATUS_OK;
}

ReviewGame review_work_game(Store *store, const Game *game) {
    const Replay *replay = &game->replay;
    ReviewGame moves = review_game(store->arena, &replay->start.boards[0], replay->moves, replay->ply_count,
                                   site_opening_book(store));
    moves.ratings[WHITE] = game->seats[WHITE].rating;
    moves.ratings[BLACK] = game->seats[BLACK].rating;
    return moves;
}

Status review_work_load(Store *store, const Job *job, const char *engine, ReviewWork *work) {
    *work = (ReviewWork){.engine = engine};
    TRY(games_load(store, job->subject, &work->game));
    work->moves = review_work_game(store, &work->game);
    TRY(read_chunk(job->payload, &work->moves, &work->chunk, store->error));
    return opening_findings_get(store, engine, &work->moves, &work->chunk, work->findings);
}

static Status store_result(Store *store, const ReviewWork *work, const ReviewRun *run,
                           const Findings *findings) {
    Review review = review_judge(store->arena, &work->moves, findings);
    TRY(reviews_save(store, work->game.id, &review, review_json(&review, run->effort, work->engine)));
    TRY_HOOKS(review_finished, store, &work->game, &review);
    review_announce(store, &work->game, run->user, "done", 1, true);
    return review_runs_delete(store, work->game.id);
}

static Status queue_round(Store *store, const Job *job, const Round *round) {
    /* Those who wait take turns chunk by chunk. In bulk a review keeps its turn, so it ends before the next
     * begins. */
    Job part = {.kind = REVIEW_JOB,
                .class = job->class,
                .user = job->user,
                .subject = job->subject,
                .turn = job->class == JOB_CLASS_BULK ? job->turn : 0};
    for (int i = 0; i < round->chunk_count; i++) {
        part.payload = chunk_json(&round->chunks[i]);
        TRY(jobs_add(store, &part));
    }
    return STATUS_OK;
}

static Status end_round(Store *store, const Job *job, const ReviewWork *work, const ReviewRun *run) {
    Findings findings;
    TRY(review_runs_findings(store, job->subject, &findings));
    Round next = schedule_next(store->arena, &work->moves, run->effort, &findings, run->round);
    if (next.chunk_count == 0) {
        return store_result(store, work, run, &findings);
    }
    json_t *provisional = NULL;
    if (job->class != JOB_CLASS_BULK) {
        if (schedule_publishes(run->round)) {
            Review review = review_judge(store->arena, &work->moves, &findings);
            provisional = review_json(&review, run->effort, work->engine);
        }
        review_announce(store, &work->game, run->user, "running",
                        schedule_progress(next.number, 0, next.chunk_count), provisional || run->round < 0);
    }
    TRY(review_runs_begin_round(store, job->subject, next.number, next.chunk_count, provisional));
    return queue_round(store, job, &next);
}

static Status finish(Store *store, const Job *job, const ReviewWork *work) {
    Status locked = reviews_lock(store, job->subject);
    TRY(locked == STATUS_NOT_FOUND ? STATUS_OK : locked);
    TRY(jobs_finish(store, job));
    if (locked == STATUS_NOT_FOUND) {
        return STATUS_OK;
    }
    ReviewRun run;
    TRY(review_runs_add_chunk(store, job->subject, work->findings, work->chunk.count, &run));
    TRY(opening_findings_put(store, work->engine, &work->moves, work->findings, work->chunk.count));
    if (run.chunks_done == run.chunks) {
        return end_round(store, job, work, &run);
    }
    if (job->class != JOB_CLASS_BULK) {
        review_announce(store, &work->game, run.user, "running",
                        schedule_progress(run.round, run.chunks_done, run.chunks), false);
    }
    return STATUS_OK;
}

Status review_work_finish(Store *store, const Job *job, const ReviewWork *work) {
    TRY(store_begin(store));
    return store_end(store, finish(store, job, work));
}

Status review_work_give_up(Store *store, const Job *job, const char *reason) {
    (void)reason; /* it is read from the failed job */
    Game game;
    Status status = games_load(store, job->subject, &game);
    if (status == STATUS_OK) {
        review_announce(store, &game, job->user, "failed", 0, true);
    }
    return status == STATUS_NOT_FOUND ? STATUS_OK : status;
}
