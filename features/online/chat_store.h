/* Chat in games, and blocks. Arrays and objects are as the API gives them. */
#pragma once

#include "features/accounts/accounts.h"

Status chat_add(Store *store, GameId game, UserId user, const char *text, json_t **message);
/* The latest messages that `reader` has not muted or blocked and may see, oldest first; all of them for a
 * reader of 0. */
Status chat_history(Store *store, GameId game, UserId reader, json_t **messages);
/* The players who may hear and want what `author` says, the author among them. */
Status chat_listeners(Store *store, GameId game, UserId author, UserId **users, int *count);
/* Whether the user shares a class whose chat is off with another player of the game. */
Status chat_is_silenced(Store *store, GameId game, UserId user, bool *silenced);
Status chat_is_muted(Store *store, GameId game, UserId user, bool *muted);
Status chat_set_muted(Store *store, GameId game, UserId user, bool muted);

/* STATUS_NOT_FOUND alike for someone absent and someone whom the user may not know of. */
Status blocks_add(Store *store, UserId user, UserId blocked);
Status blocks_remove(Store *store, UserId user, UserId blocked);
Status blocks_list(Store *store, UserId user, json_t **players);

/* A guest's blocks, both ways, pass to a member; and their messages, unless those would name a pupil. */
Status chat_bequeath(Store *store, UserId guest, const User *member);
