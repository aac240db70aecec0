#include "features/hooks.h"
#include "features/reviews/review_heir_store.h"
#include "features/reviews/review_requests.h"
#include "features/reviews/reviews_store.h"

static const OwnRows EXPORTED[] = {
    {"review_runs", "user_id"},
    {"review_shares", "user_id"},
    {0},
};

const Hooks reviews_hooks = {
    .exported = EXPORTED,
    .user_leaving = review_jobs_forget,
    .guest_inherited = reviews_bequeath,
    .game_ended = site_review_game_finished,
};
