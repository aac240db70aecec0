#include "features/hooks.h"

#include "features/accounts/accounts.h"
#include "features/games/games.h"
#include "features/learn/course.h"
#include "features/learn/endings_store.h"
#include "features/learn/spoiled_store.h"

static const OwnRows EXPORTED[] = {{"course_progress", "user_id"}, {"ending_progress", "user_id"}, {0}};

static Status inherit(Store *store, UserId guest, const User *member) {
    TRY(course_inherit(store, guest, member->id));
    return practices_bequeath(store, guest, member->id);
}

static Status look_for_spoiled(Store *store, const Game *game, const struct Review *review) {
    (void)review;
    return spoiled_queue_game(store, game->id);
}

const Hooks learn_hooks = {
    .exported = EXPORTED,
    .guest_has = "SELECT FROM course_progress WHERE user_id = u.id AND steps <> 0"
                 " UNION ALL SELECT FROM ending_progress WHERE user_id = u.id AND round > 0",
    .guest_inherited = inherit,
    .sides_changed = spoiled_realign,
    .review_finished = look_for_spoiled,
};
