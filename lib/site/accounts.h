/* Guests, accounts and signing in. A function that opens a session gives its token, which is never stored. */
#pragma once

#include "lib/store/sessions.h"

typedef struct {
    const char *username, *password;
    const char *admin_token, *invitation; /* optional */
} SignUp;

Status site_guest_start(Store *store, const Visitor *visitor, User *user, const char **token);
/* `current` is who the visitor is now, or NULL. A guest becomes the new member, and so keeps their games. */
Status site_sign_up(Store *store, const Visitor *visitor, const User *current, const SignUp *form, User *user,
                    const char **token);
Status site_sign_in(Store *store, const Visitor *visitor, const char *username, const char *password,
                    User *user, const char **token);
/* Sets the session's id to 0 when the token opens none, or a suspended user's. */
Status site_authenticate(Store *store, const char *token, Session *session, User *user);
/* `label` is NULL except for a personal API token. */
Status site_session_open(Store *store, UserId user, const Visitor *visitor, const char *label,
                         const char **token);

/* For admins and the command line: no limit applies and no session opens. `name` may be NULL. */
Status site_user_add(Store *store, const char *username, const char *password, const char *name, bool admin,
                     User *user);
/* Ends all the user's sessions but `kept`, which may be 0. */
Status site_password_set(Store *store, UserId user, const char *password, int64_t kept);
/* STATUS_FORBIDDEN unless it is the user's password. Failures are throttled as sign-ins are. */
Status site_password_confirm(Store *store, const User *user, const char *address, const char *password);

/* Either may be NULL. */
Status site_account_change(Store *store, const User *user, const char *name, const json_t *settings);

/* The token of the link that makes the first admin, or NULL once there is one. It replaces any earlier token.
 */
Status site_first_admin_token(Store *store, const char **token);
