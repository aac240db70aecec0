#include "lib/site/accounts.h"

#include <ctype.h>
#include <sodium.h>

#include "lib/base/macros.h"
#include "lib/site/admission.h"
#include "lib/site/coins.h"
#include "lib/site/names.h"
#include "lib/site/secrets.h"
#include "lib/store/push.h"
#include "lib/store/rate_limits.h"
#include "lib/store/settings.h"

#define FIRST_ADMIN_KEY "first_admin_token"

enum { MAX_SETTINGS_BYTES = 8192 };

/* A whole school may share one address. */
static const RateLimit NEW_GUESTS = {"guests", 2500, 3600, "new guests from this address"};
static const RateLimit NEW_ACCOUNTS = {"accounts", 500, 3600, "new accounts from this address"};
/* Only failures count. The first stops guessing, and the second is loose so that a stranger cannot lock one
 * out. */
static const RateLimit FAILURES[] = {
    {"sign-in", 10, 300, "wrong passwords for this name"},
    {"sign-in-name", 100, 300, "wrong passwords for this name"},
    {"sign-in-address", 300, 300, "wrong passwords from this address"},
};

Status site_session_open(Store *store, UserId user, const Visitor *visitor, const char *label,
                         const char **token) {
    *token = token_create(store->arena);
    TokenHash hash = token_hash(*token);
    return sessions_add(store, user, &hash, visitor, label);
}

Status site_authenticate(Store *store, const char *token, Session *session, User *user) {
    TokenHash hash = token_hash(token);
    TRY(sessions_find(store, &hash, session, user));
    if (session->id && user->suspended) {
        *session = (Session){0};
    }
    return STATUS_OK;
}

static Status add_guest(Store *store, const Visitor *visitor, User *user, const char **token) {
    *user = (User){.name = name_for_guest(store->arena)};
    TRY(users_register(store, user));
    return site_session_open(store, user->id, visitor, NULL, token);
}

Status site_guest_start(Store *store, const Visitor *visitor, User *user, const char **token) {
    TRY(site_admit_guest(store));
    TRY(rate_limit_spend(store, &NEW_GUESTS, visitor->address));
    TRY(store_begin(store));
    return store_end(store, add_guest(store, visitor, user, token));
}

static json_t *stored_form_of(const char *token) {
    TokenHash hash = token_hash(token);
    char hex[2 * TOKEN_HASH_SIZE + 1];
    return json_string(sodium_bin2hex(hex, sizeof hex, hash.bytes, sizeof hash.bytes));
}

Status site_first_admin_token(Store *store, const char **token) {
    bool exists;
    TRY(users_any_admin(store, &exists));
    *token = exists ? NULL : token_create(store->arena);
    return exists ? STATUS_OK : settings_set(store, FIRST_ADMIN_KEY, stored_form_of(*token));
}

static Status spend_admin_token(Store *store, const char *token) {
    bool taken, exists;
    TRY(settings_take(store, FIRST_ADMIN_KEY, stored_form_of(token), &taken));
    TRY(users_any_admin(store, &exists));
    if (!taken || exists) {
        return FAIL(store->error, STATUS_FORBIDDEN, "bad_admin_token",
                    "That link has been used, or a later start of the site has replaced it.");
    }
    return STATUS_OK;
}

static Status add_member(Store *store, const Visitor *visitor, const SignUp *form, User *user,
                         const char **token) {
    TRY(form->admin_token ? spend_admin_token(store, form->admin_token)
                          : site_admit_member(store, form->invitation));
    TRY(users_register(store, user));
    TRY(sessions_end_others(store, user->id, 0)); /* a guest's token must not become a member's */
    return site_session_open(store, user->id, visitor, NULL, token);
}

static Status prepare_member(Store *store, const char *username, const char *password, bool admin,
                             User *user) {
    TRY(username_check(store, username));
    *user = (User){.username = username, .name = username, .admin = admin};
    return password_hash(store, password, &user->password_hash);
}

Status site_sign_up(Store *store, const Visitor *visitor, const User *current, const SignUp *form, User *user,
                    const char **token) {
    TRY(rate_limit_spend(store, &NEW_ACCOUNTS, visitor->address));
    TRY(prepare_member(store, form->username, form->password, form->admin_token != NULL, user));
    user->id = current && !current->username ? current->id : 0;
    TRY(store_begin(store));
    return store_end(store, add_member(store, visitor, form, user, token));
}

Status site_user_add(Store *store, const char *username, const char *password, const char *name, bool admin,
                     User *user) {
    TRY(prepare_member(store, username, password, admin, user));
    if (name) {
        TRY(name_clean(store, name, &user->name));
    }
    return users_register(store, user);
}

/* Each attempt is counted before it is tried and taken back if it succeeds, so parallel guesses gain nothing.
 */
static Status try_password(Store *store, const char *username, const char *address, const char *hash,
                           const char *password, bool *right) {
    char *name = arena_strdup(store->arena, username);
    for (char *letter = name; *letter; letter++) {
        *letter = (char)tolower((unsigned char)*letter);
    }
    const char *keys[] = {arena_printf(store->arena, "%s %s", address, name), name, address};
    for (int i = 0; i < COUNT_OF(FAILURES); i++) {
        TRY(rate_limit_spend(store, &FAILURES[i], keys[i]));
    }
    *right = password_matches(hash, password);
    for (int i = 0; *right && i < COUNT_OF(FAILURES); i++) {
        TRY(rate_limit_refund(store, &FAILURES[i], keys[i]));
    }
    return STATUS_OK;
}

Status site_sign_in(Store *store, const Visitor *visitor, const char *username, const char *password,
                    User *user, const char **token) {
    *user = (User){0};
    Status found = users_find(store, username, user);
    if (found != STATUS_NOT_FOUND) {
        TRY(found);
    }
    bool right;
    TRY(try_password(store, username, visitor->address, user->password_hash, password, &right));
    if (!right) {
        return FAIL(store->error, STATUS_UNAUTHENTICATED, "wrong_credentials",
                    "The username or the password is wrong.");
    }
    if (user->suspended) {
        return FAIL(store->error, STATUS_FORBIDDEN, "suspended", "An admin has suspended this account.");
    }
    return site_session_open(store, user->id, visitor, NULL, token);
}

Status site_password_confirm(Store *store, const User *user, const char *address, const char *password) {
    bool right = false;
    if (user->username) {
        TRY(try_password(store, user->username, address, user->password_hash, password, &right));
    }
    return right ? STATUS_OK
                 : FAIL(store->error, STATUS_FORBIDDEN, "wrong_password", "That is not your password.");
}

static Status replace_password(Store *store, UserId user, const char *hash, int64_t kept) {
    TRY(users_set_password(store, user, hash));
    return sessions_end_others(store, user, kept);
}

Status site_password_set(Store *store, UserId user, const char *password, int64_t kept) {
    const char *hash;
    TRY(password_hash(store, password, &hash));
    TRY(store_begin(store));
    return store_end(store, replace_password(store, user, hash, kept));
}

static Status rename_user(Store *store, UserId user, const char *text) {
    const char *name;
    TRY(name_clean(store, text, &name));
    User namesake;
    Status found = users_find(store, name, &namesake);
    if (found == STATUS_OK && namesake.id != user) {
        return FAIL(store->error, STATUS_CONFLICT, "name_taken", "%s is another player's username.", name);
    }
    return found == STATUS_OK || found == STATUS_NOT_FOUND ? users_set_name(store, user, name) : found;
}

static Status change_account(Store *store, UserId user, const char *name, const json_t *settings) {
    if (name) {
        TRY(rename_user(store, user, name));
    }
    if (settings) {
        TRY(site_board_check(store, user, settings));
        TRY(users_merge_settings(store, user, settings, MAX_SETTINGS_BYTES));
    }
    push_to_user(store, user, json_pack("{s:s}", "type", "account"));
    return STATUS_OK;
}

Status site_account_change(Store *store, const User *user, const char *name, const json_t *settings) {
    TRY(store_begin(store));
    return store_end(store, change_account(store, user->id, name, settings));
}
