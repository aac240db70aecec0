#include "features/hooks.h"
#include "features/accounts/accounts.h"
#include "features/analysis/notes.h"

static const OwnRows EXPORTED[] = {
    {"analyses", "user_id"},
    {"engine_questions", "user_id"},
    {0},
};

static Status inherit(Store *store, UserId guest, const User *member) {
    return guests_pass_game_rows(store, "analyses", guest, member);
}

const Hooks analysis_hooks = {
    .exported = EXPORTED,
    .user_leaving = notes_store_forget_player,
    .guest_has = "SELECT FROM analyses WHERE user_id = u.id",
    .guest_inherited = inherit,
};
