#include "features/accounts/guests.h"

#include "features/accounts/admission.h"
#include "features/accounts/deletion.h"
#include "features/accounts/guests_store.h"
#include "features/accounts/names.h"
#include "features/accounts/sign_in.h"
#include "features/accounts/storage.h"
#include "features/admin/admin.h"
#include "features/hooks.h"
#include "lib/base/config.h"
#include "platform/db/rate_limits.h"
#include "platform/push/push.h"

enum { GUESTS_AT_ONCE = 200, IDLE_HOURS = 2 }; /* a session's use is known only to the hour */

/* A whole school may share one address. */
static const RateLimit NEW_GUESTS = {"guests", 2500, 3600, "new guests from this address"};

static Status make_room(Store *store) {
    json_t *most;
    int64_t count;
    TRY(site_switch(store, "max_guests", &most));
    TRY(guests_count(store, &count));
    if (count < json_integer_value(most)) {
        return STATUS_OK;
    }
    UserIds idle;
    TRY(guests_idle(store, IDLE_HOURS, true, 1, &idle));
    return idle.count
               ? site_user_delete(store, idle.ids[0])
               : FAIL(store->error, STATUS_TOO_FAST, "too_many_guests",
                      "This site has as many guests as it allows. Play with an account, or try later.");
}

static Status add_guest(Store *store, const Visitor *visitor, User *user, const char **token) {
    *user = (User){.name = name_for_guest(store->arena)};
    TRY(users_register(store, user));
    return site_session_open(store, user->id, visitor, NULL, token);
}

Status site_guest_start(Store *store, const Visitor *visitor, User *user, const char **token) {
    TRY(site_admit_guest(store));
    TRY(rate_limit_spend(store, &NEW_GUESTS, visitor->address));
    TRY(make_room(store));
    TRY(store_begin(store));
    return store_end(store, add_guest(store, visitor, user, token));
}

static Status inherit(Store *store, const User *member, UserId guest) {
    TRY_HOOKS(guest_inherited, store, guest, member);
    TRY(guests_pass_jobs(store, guest, member->id));
    TRY(site_user_delete(store, guest));
    return site_storage_check(store, member->id);
}

static Status settle(Store *store, const User *member, bool bring) {
    UserIds guests;
    TRY(guests_take_offers(store, member->id, &guests));
    for (int i = 0; bring && i < guests.count; i++) {
        TRY(inherit(store, member, guests.ids[i]));
    }
    push_to_user(store, member->id, json_pack("{s:s}", "type", "account"));
    return STATUS_OK;
}

Status site_guest_games_settle(Store *store, const User *member, bool bring) {
    TRY(store_begin(store));
    return store_end(store, settle(store, member, bring));
}

Status site_guests_expire(Store *store) {
    UserIds guests;
    TRY(guests_idle(store, 24 * config()->guest_days, false, GUESTS_AT_ONCE, &guests));
    for (int i = 0; i < guests.count; i++) {
        TRY(site_user_delete(store, guests.ids[i]));
    }
    return STATUS_OK;
}
