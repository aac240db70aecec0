/* Gives a review of an earlier edition today's reasons. Its scores and labels stay, so only the last round is
 * searched. */
#include "features/hooks.h"
#include "features/reviews/chunk_search.h"
#include "features/reviews/review_requests.h"
#include "features/reviews/review_work.h"
#include "features/reviews/reviews_store.h"
#include "lib/review/explain.h"
#include "lib/review/finding.h"
#include "lib/review/lessons.h"
#include "lib/review/review_read.h"
#include "platform/queue/job.h"

static Status search_lessons(const JobRun *run, Review *review) {
    Arena *arena = run->store->arena;
    Round round = schedule_lessons(arena, review, EFFORT_STANDARD, 0);
    Findings findings = {0};
    for (const Chunk *chunk = round.chunks; chunk < round.chunks + round.chunk_count; chunk++) {
        Finding found[MAX_CHUNK_PROBES] = {0};
        TRY(chunk_search(run->engine, review->game, chunk, found, run->store->error));
        for (int i = 0; i < chunk->count; i++) {
            findings_add(arena, &findings, &found[i]);
            review->nodes += found[i].nodes;
        }
    }
    lessons_learn(review, &findings);
    return STATUS_OK;
}

/* A deeper review may have taken its place meanwhile. */
static Status amend(Store *store, const Job *job, const Game *game, const Review *review) {
    json_t *stored;
    TRY(reviews_lock(store, game->id));
    TRY(jobs_finish(store, job));
    TRY(site_review_stored(store, game->id, &stored));
    if (!explanation_is_outdated(stored)) {
        return STATUS_OK;
    }
    explain_review(review, stored);
    TRY(reviews_amend(store, game->id, stored));
    TRY_HOOKS(review_finished, store, game, review);
    review_announce(store, game, job->user, "done", 1, true);
    return STATUS_OK;
}

static Status explain(const JobRun *run) {
    Store *store = run->store;
    Game game;
    json_t *stored;
    TRY(games_load(store, run->job->subject, &game));
    TRY(site_review_stored(store, game.id, &stored));
    if (!explanation_is_outdated(stored)) {
        return STATUS_OK;
    }
    ReviewGame moves = review_work_game(store, &game);
    Review review;
    TRY(review_read(store->arena, &moves, stored, &review, store->error));
    TRY(search_lessons(run, &review));
    TRY(store_begin(store));
    return store_end(store, amend(store, run->job, &game, &review));
}

static Status run(const JobRun *run) {
    Status status = explain(run);
    return status == STATUS_NOT_FOUND ? STATUS_OK : status; /* the game was deleted */
}

const JobKind review_explain_job = {.run = run};
