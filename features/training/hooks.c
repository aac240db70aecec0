#include "features/hooks.h"
#include "features/accounts/accounts.h"
#include "features/training/mistakes.h"

static const OwnRows EXPORTED[] = {
    {"puzzle_attempts", "user_id"},
    {"puzzle_solvers", "user_id"},
    {"drills", "user_id"},
    {0},
};

static Status inherit(Store *store, UserId guest, const User *member) {
    return guests_pass_game_rows(store, "drills", guest, member);
}

const Hooks training_hooks = {
    .exported = EXPORTED,
    .guest_inherited = inherit,
    .sides_changed = site_drills_sides_changed,
    .review_finished = site_drills_review_stored,
};
