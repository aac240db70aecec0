#include "features/hooks.h"
#include "features/accounts/accounts.h"
#include "features/archive/search_index.h"

static const OwnRows EXPORTED[] = {
    {"hidden_games", "user_id"},
    {0},
};

static Status index_soon(Store *store, UserId owner) {
    (void)owner;
    return site_search_index_queue(store);
}

static Status inherit(Store *store, UserId guest, const User *member) {
    return guests_pass_game_rows(store, "hidden_games", guest, member);
}

const Hooks archive_hooks = {
    .exported = EXPORTED,
    .guest_inherited = inherit,
    .import_landed = index_soon,
    .sides_changed = index_soon,
};
