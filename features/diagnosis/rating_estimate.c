#include "features/diagnosis/rating_estimate.h"

#include <inttypes.h>

#include "features/diagnosis/likelihoods_store.h"
#include "features/diagnosis/own_games.h"

/* Enough to find RATED_GAMES among, when some are too short or are Chess960. */
enum { SURVEYED_GAMES = 100 };

typedef struct {
    OwnGame games[RATED_GAMES];
    Likelihood parts[RATED_GAMES]; /* of no moves where the game has not been read */
    int count, unread;
} Sample;

static Status take_sample(Store *store, UserId user, Sample *sample) {
    GameSearch search = all_games_of(user);
    OwnGames own;
    TRY(own_games_latest(store, &search, SURVEYED_GAMES, &own));
    *sample = (Sample){0};
    for (const OwnGame *game = own.games; game < own.games + own.count && sample->count < RATED_GAMES;
         game++) {
        if (game->ply_count >= LEAST_RATED_PLIES && !game->start->chess960) {
            sample->games[sample->count++] = *game;
        }
    }
    TRY(likelihoods_get(store, user, sample->games, sample->count, sample->parts));
    for (int i = 0; i < sample->count && sample->count >= LEAST_RATED_GAMES; i++) {
        sample->unread += sample->parts[i].moves == 0;
    }
    return STATUS_OK;
}

/* A rating of 0 when too few games have been read. */
static PlayedRating estimate_of(const Sample *sample) {
    Likelihood sum = {0};
    for (int i = 0; i < sample->count; i++) {
        likelihood_add(&sum, &sample->parts[i]);
    }
    bool enough = sample->count - sample->unread >= LEAST_RATED_GAMES;
    return enough ? played_rating(&PLAYED_RATING_FIT, &sum) : (PlayedRating){0};
}

Status site_rating_estimate_queue(Store *store, UserId user) {
    return jobs_add(store, &(Job){.kind = "rating_estimate",
                                  .class = JOB_CLASS_CHORE,
                                  .user = user,
                                  .subject = user,
                                  .key = arena_printf(store->arena, "%" PRId64, user)});
}

Status site_rating_estimate(Store *store, UserId user, json_t **reply) {
    Sample sample;
    TRY(take_sample(store, user, &sample));
    PlayedRating estimate = estimate_of(&sample);
    /* With nothing to read, the sample may still have lost games. */
    TRY(sample.unread > 0 ? site_rating_estimate_queue(store, user)
                          : strength_set_estimate(store, user, estimate.rating, estimate.deviation));
    *reply = json_pack(
        "{s:i, s:i, s:b, s:o}", "games", sample.count, "least_games", LEAST_RATED_GAMES, "pending",
        sample.unread > 0, "estimate",
        estimate.rating ? json_pack("{s:i, s:i}", "rating", estimate.rating, "deviation", estimate.deviation)
                        : json_null());
    return STATUS_OK;
}

static Status save(Store *store, const Job *job, const Sample *sample) {
    PlayedRating estimate = estimate_of(sample);
    TRY(jobs_finish(store, job));
    TRY(likelihoods_replace(store, job->user, sample->games, sample->parts,
                            estimate.rating ? sample->count : 0));
    return strength_set_estimate(store, job->user, estimate.rating, estimate.deviation);
}

Status site_rating_estimate_update(const JobRun *run) {
    Store *store = run->store;
    Sample sample;
    TRY(take_sample(store, run->job->user, &sample));
    for (int i = 0; sample.unread > 0; i++) {
        if (*run->stop) {
            return FAIL(store->error, STATUS_INTERRUPTED, "interrupted", "There are more games to read.");
        }
        if (sample.parts[i].moves == 0) {
            sample.parts[i] = likelihood_of(&sample.games[i]);
            sample.unread--;
        }
    }
    TRY(store_begin(store));
    return store_end(store, save(store, run->job, &sample));
}
