#include "features/hooks.h"
#include "features/online/chat_store.h"
#include "features/online/reports_store.h"
#include "features/online/rooms.h"
#include "features/online/seeks_store.h"

static const OwnRows EXPORTED[] = {
    {"seeks", "user_id"}, {"chat_messages", "user_id"}, {"blocks", "user_id"}, {"reports", "user_id"}, {0},
};

static Status withdraw(Store *store, UserId user) {
    return site_challenges_withdraw(store, user, 0);
}

static Status inherit(Store *store, UserId guest, const User *member) {
    TRY(chat_bequeath(store, guest, member));
    return reports_bequeath(store, guest, member->id);
}

const Hooks online_hooks = {
    .switches = (const Switch[]){{"chat", "true", .public = true}, {0}},
    .exported = EXPORTED,
    .tidy = seeks_prune,
    .user_withdrawn = withdraw,
    .guest_inherited = inherit,
};
