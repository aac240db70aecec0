/* Users and guests. */
#pragma once

#include "platform/db/sql.h"

typedef struct User {
    UserId id;
    const char *username;      /* NULL for a guest */
    const char *name;          /* the one that others see */
    const char *password_hash; /* NULL for a guest */
    bool admin;
    bool suspended;
    bool protected;
    bool must_change_password;
} User;

/* In SQL, of a row of `users`: its name or username holds the text, in any case. Use it with sql_once, since
 * the index serves only a text of three letters or more. */
#define NAME_HOLDS(text)                                                                                     \
    "(length(" text ") < 3 OR letter_runs(name || ' ' || coalesce(username, '')) @> letter_runs(" text "))"  \
    " AND (strpos(lower(name), lower(" text ")) > 0 OR strpos(lower(username), lower(" text ")) > 0)"

typedef enum { PASSWORD_CHOSEN, PASSWORD_ON_CARD } PasswordOrigin;

/* STATUS_NOT_FOUND when there is none. A username matches in any case. */
Status users_get(Store *store, UserId id, User *user);
Status users_find(Store *store, const char *username, User *user);
/* Inserts the user when its id is 0, and sets that; else makes that guest a member. STATUS_CONFLICT when the
 * username is taken. */
Status users_register(Store *store, User *user);
Status users_set_password(Store *store, UserId id, const char *password_hash, PasswordOrigin origin);
/* From now a card's password must be changed, unless the account is protected. STATUS_UNAUTHENTICATED when
 * the password has changed since `user` was read. */
Status users_sign_in(Store *store, const User *user);
/* Merges `changes` key by key; null removes one. STATUS_TOO_LARGE when the whole would pass `max_bytes`. */
Status users_merge_settings(Store *store, UserId id, const json_t *changes, int max_bytes);
/* The API's User. */
Status users_describe(Store *store, UserId id, json_t **description);
Status users_any_admin(Store *store, bool *exists);
/* Makes this user's other requests that do the same wait until the transaction ends. */
Status users_lock(Store *store, UserId id);

/* For statements that select USER_COLUMNS from `users u`. */
#define USER_COLUMNS                                                                                         \
    "u.id, u.username, u.name, u.password_hash, u.admin, u.suspended, u.protected, u.must_change_password"
User user_from_row(const Rows *rows, int row);
