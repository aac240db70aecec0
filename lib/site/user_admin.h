/* What admins do to users. Each action is logged in its own transaction. Nobody does these to themselves, so
 * one admin always remains. */
#pragma once

#include "lib/store/users.h"

enum { MAX_ACCOUNTS_AT_ONCE = 100 };

/* NULL leaves that part as it is. */
Status site_user_set_standing(Store *store, UserId admin, UserId id, const bool *suspended,
                              const bool *is_admin);
Status site_user_end_sessions(Store *store, UserId admin, UserId id);
Status site_user_remove(Store *store, UserId admin, UserId id);
/* These give the API's SignInCard, and an array of them. */
Status site_user_reset_password(Store *store, UserId admin, UserId id, json_t **card);
Status site_users_enrol(Store *store, UserId admin, const char *const *names, int count, json_t **cards);
