#include "features/hooks.h"
#include "features/studies/study_change.h"

static const OwnRows EXPORTED[] = {
    {"studies", "owner_id", "link"},
    {"owned_chapters", "owner_id"},
    {"study_members", "user_id"},
    {0},
};

static Status inherit(Store *store, UserId guest, const User *member) {
    return studies_bequeath(store, guest, member->id);
}

const Hooks studies_hooks = {
    .exported = EXPORTED,
    .guest_has = "SELECT FROM studies WHERE owner_id = u.id",
    .guest_inherited = inherit,
};
