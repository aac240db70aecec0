#include "features/reviews/review_requests.h"

#include <inttypes.h>

#include "features/accounts/accounts.h"
#include "features/games/games.h"
#include "features/hooks.h"
#include "features/reviews/reviews_store.h"
#include "lib/base/config.h"
#include "lib/base/macros.h"
#include "lib/review/explain.h"
#include "lib/review/schedule.h"
#include "platform/push/push.h"

void review_announce(Store *store, const Game *game, UserId asker, const char *status, double progress,
                     bool changed) {
    json_t *message = json_pack("{s:s, s:o, s:s, s:o, s:b}", "type", "review", "game_id", json_id(game->id),
                                "status", status, "progress", json_rounded(progress, 3), "changed", changed);
    UserId followers[] = {asker, game->owner, game->seats[WHITE].user, game->seats[BLACK].user};
    for (int i = 0; i < COUNT_OF(followers); i++) {
        bool is_new = followers[i] != 0;
        for (int earlier = 0; earlier < i; earlier++) {
            is_new = is_new && followers[earlier] != followers[i];
        }
        if (is_new) {
            push_to_user(store, followers[i], message);
        }
    }
    if (game->is_public) {
        push_to_topic(store, spectators_of(game), message);
    }
}

static const char *status_name(const ReviewStatus *status) {
    if (!status->under_way) {
        return status->finished ? "done" : "none";
    }
    return status->failure ? "failed" : status->started ? "running" : "queued";
}

/* `review` is NULL unless the game needs no engine. */
static Status review_exactly(Store *store, const Game *game, json_t **review) {
    *review = NULL;
    TRY_HOOKS(review_exactly, store, game, review);
    return STATUS_OK;
}

Status site_review_opened(Store *store, UserId user, GameId id, const json_t *review) {
    Job job = {.kind = EXPLAIN_JOB,
               .class = JOB_CLASS_REVIEW,
               .user = user,
               .subject = id,
               .key = arena_printf(store->arena, "%" PRId64, id)};
    return explanation_is_outdated(review) ? jobs_add(store, &job) : STATUS_OK;
}

static Status describe(Store *store, UserId user, const Game *game, json_t **state) {
    TRY(review_exactly(store, game, state));
    if (*state) {
        return STATUS_OK;
    }
    GameId id = game->id;
    ReviewStatus status;
    json_t *review;
    TRY(reviews_status(store, id, &status, &review));
    *state = json_pack("{s:s}", "status", status_name(&status));
    if (review) {
        json_put(*state, "provisional", json_boolean(!status.finished));
        json_object_update(*state, review);
    }
    if (!status.under_way) {
        if (explanation_is_outdated(review)) {
            json_put(*state, "explaining", json_true());
        }
        return site_review_opened(store, user, id, review);
    }
    const ReviewRun *run = &status.run;
    json_put(*state, "requested_effort", json_string(EFFORT_NAMES[run->effort]));
    if (status.failure) {
        json_put(*state, "failure", json_string(status.failure));
        return STATUS_OK;
    }
    json_put(*state, "progress",
             json_rounded(schedule_progress(run->round, run->chunks_done, run->chunks), 3));
    if (!status.started) {
        int place;
        TRY(reviews_place(store, id, &place));
        json_put(*state, "place", json_integer(place));
    }
    return STATUS_OK;
}

static Status load_for_help(Store *store, UserId user, GameId id, Game *game) {
    TRY(site_game_get(store, user, id, game));
    return fair_play_check_game(store, user, game);
}

Status site_review_get(Store *store, UserId user, GameId id, json_t **state) {
    Game game;
    TRY(load_for_help(store, user, id, &game));
    return describe(store, user, &game, state);
}

Status site_review_stored(Store *store, GameId id, json_t **review) {
    ReviewStatus status;
    TRY(reviews_status(store, id, &status, review));
    *review = status.finished ? *review : NULL;
    return STATUS_OK;
}

static Status check_reviewable(const Game *game, Error *error) {
    if (!game->replay.variant->uci_engine) {
        return FAIL(error, STATUS_ILLEGAL, "review_variant", "The engine does not play this variant.");
    }
    if (game->status != GAME_FINISHED) {
        return FAIL(error, STATUS_ILLEGAL, "review_unfinished", "Only a finished game can be reviewed.");
    }
    if (game->replay.ply_count == 0) {
        return FAIL(error, STATUS_ILLEGAL, "review_no_moves", "The game has no moves to review.");
    }
    return STATUS_OK;
}

static Status queue_job(Store *store, GameId id, UserId user, JobClass class, json_t *payload) {
    return jobs_add(
        store, &(Job){.kind = REVIEW_JOB, .class = class, .user = user, .subject = id, .payload = payload});
}

static Status start(Store *store, GameId id, UserId user, Effort effort, JobClass class) {
    TRY(jobs_cancel(store, REVIEW_JOB, id));
    TRY(review_runs_start(store, id, effort, user));
    return queue_job(store, id, user, class, NULL);
}

/* The chunks already done are kept. */
static Status bring_forward(Store *store, GameId id, UserId user) {
    json_t *payloads;
    TRY(review_runs_take_over(store, id, user, &payloads));
    for (size_t i = 0; i < json_array_size(payloads); i++) {
        TRY(queue_job(store, id, user, JOB_CLASS_REVIEW, json_array_get(payloads, i)));
    }
    return STATUS_OK;
}

static Status ask(Store *store, const Game *game, UserId user, const Effort *wanted, bool by_hand) {
    ReviewStatus status;
    int awaited;
    TRY(reviews_lock(store, game->id));
    TRY(reviews_status(store, game->id, &status, NULL));
    if (status.finished && (wanted ? status.finished_effort >= *wanted : !status.under_way)) {
        return STATUS_OK;
    }
    TRY(reviews_count_awaited(store, user, &awaited));
    bool has_room = awaited < MAX_AWAITED_REVIEWS || (status.under_way && status.class == JOB_CLASS_REVIEW);
    Effort effort = wanted ? *wanted : status.under_way ? status.run.effort : EFFORT_STANDARD;
    if (status.under_way && !status.failure && status.run.effort >= effort) {
        return status.class == JOB_CLASS_BULK && has_room ? bring_forward(store, game->id, user) : STATUS_OK;
    }
    review_announce(store, game, user, "queued", 0, true);
    TRY(start(store, game->id, user, effort, has_room ? JOB_CLASS_REVIEW : JOB_CLASS_BULK));
    return by_hand ? site_storage_check(store, user) : STATUS_OK;
}

Status site_review_ask(Store *store, UserId user, GameId id, const Effort *effort, json_t **state) {
    Game game;
    TRY(load_for_help(store, user, id, &game));
    TRY(review_exactly(store, &game, state));
    if (!*state) {
        TRY(check_reviewable(&game, store->error));
        TRY(store_begin(store));
        TRY(store_end(store, ask(store, &game, user, effort, true)));
    }
    return describe(store, user, &game, state);
}

Status site_review_again(Store *store, GameId id) {
    ReviewStatus status;
    TRY(reviews_status(store, id, &status, NULL));
    return status.finished && !status.under_way ? start(store, id, 0, status.finished_effort, JOB_CLASS_BULK)
                                                : STATUS_OK;
}

static Status stop(Store *store, GameId id) {
    TRY(jobs_cancel(store, REVIEW_JOB, id));
    return review_runs_delete(store, id);
}

static Status cancel(Store *store, const Game *game, UserId user) {
    ReviewStatus status;
    TRY(reviews_lock(store, game->id));
    TRY(reviews_status(store, game->id, &status, NULL));
    if (!status.under_way) {
        return STATUS_OK;
    }
    if (user != status.run.user && user != game->owner && game_seat_of(game, user) < 0) {
        return FAIL(store->error, STATUS_FORBIDDEN, "review_not_yours",
                    "Only the game's players and whoever asked for the review can cancel it.");
    }
    review_announce(store, game, status.run.user, status.finished ? "done" : "none", 0, true);
    return stop(store, game->id);
}

Status site_review_cancel(Store *store, UserId user, GameId id, json_t **state) {
    Game game;
    TRY(load_for_help(store, user, id, &game));
    TRY(store_begin(store));
    TRY(store_end(store, cancel(store, &game, user)));
    return describe(store, user, &game, state);
}

static Status queue_bulk(Store *store, UserId user, const GameId *ids, int count, Effort effort,
                         int *queued) {
    ReviewCandidate *candidates;
    int candidate_count;
    TRY(reviews_lock_wanting(store, ids, count, effort, &candidates, &candidate_count));
    for (int i = 0; i < candidate_count; i++) {
        const Variant *variant = variant_find(candidates[i].variant);
        if (variant && variant->uci_engine) {
            TRY(start(store, candidates[i].id, user, effort, JOB_CLASS_BULK));
            ++*queued;
        }
    }
    return *queued ? site_storage_check(store, user) : STATUS_OK;
}

Status site_reviews_queue_bulk(Store *store, UserId user, const GameId *ids, int count, Effort effort,
                               int *queued) {
    *queued = 0;
    TRY(store_begin(store));
    return store_end(store, queue_bulk(store, user, ids, count, effort, queued));
}

static Status cancel_bulk(Store *store, UserId user, int *cancelled) {
    GameId *games;
    TRY(review_runs_in_bulk(store, user, &games, cancelled));
    for (int i = 0; i < *cancelled; i++) {
        Status locked = reviews_lock(store, games[i]);
        TRY(locked == STATUS_NOT_FOUND ? STATUS_OK : locked);
        TRY(stop(store, games[i]));
    }
    return STATUS_OK;
}

Status site_reviews_cancel_bulk(Store *store, UserId user, int *cancelled) {
    TRY(store_begin(store));
    return store_end(store, cancel_bulk(store, user, cancelled));
}

Status site_review_game_finished(Store *store, const Game *game) {
    Error obstacle;
    int effort = string_index(config()->auto_review, EFFORT_NAMES, EFFORT_COUNT);
    if (effort < 0 || check_reviewable(game, &obstacle) != STATUS_OK) {
        return STATUS_OK;
    }
    UserId asker = game->seats[WHITE].user ? game->seats[WHITE].user : game->seats[BLACK].user;
    return ask(store, game, asker, &(Effort){effort}, false);
}
