#include "features/hooks.h"
#include "features/imports/import_heir_store.h"

static const OwnRows EXPORTED[] = {
    {"import_batches", "owner_id"},
    {"player_names", "user_id"},
    {0},
};

const Hooks imports_hooks = {
    .exported = EXPORTED,
    .guest_has = "SELECT FROM import_batches WHERE owner_id = u.id AND kept_games > 0",
    .guest_inherited = imports_bequeath,
};
