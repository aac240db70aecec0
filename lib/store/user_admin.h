/* Users as admins see and change them, and their API tokens. */
#pragma once

#include "lib/store/users.h"

typedef enum { USERS_MEMBERS, USERS_GUESTS, USERS_ADMINS, USERS_SUSPENDED, USER_KIND_COUNT } UserKind;

/* The API's ManagedUser values, newest first, from below the id `before` (0 for the start). */
Status users_search(Store *store, const char *part_of_name, UserKind kind, UserId before, int limit,
                    json_t **users);
/* Stores `admin` and `suspended`. */
Status users_set_standing(Store *store, const User *user);
/* Counts the admins who can sign in. Until the transaction ends, any other that asks this waits, so that two
 * admins cannot remove each other. */
Status users_hold_admins(Store *store, int *count);
/* `stem` if no user has it, else `stem` with the lowest number that makes it free. */
Status users_free_username(Store *store, const char *stem, const char **username);

/* The API's ApiToken values, newest first. */
Status tokens_list(Store *store, UserId user, json_t **tokens);
