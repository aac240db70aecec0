/* A room is an online game that waits for players, and the code that lets them in. A challenge is a room for
 * one named player. */
#pragma once

#include "lib/site/games.h"

typedef struct {
    GameSetup game;
    bool is_public;
    const char *username; /* of the challenged player, or NULL */
    json_t *bots;         /* a bot's id under each seat's name, or NULL */
} RoomSetup;

/* `code` outlives the game's own, which is cleared when it ends. */
Status site_room_open(Store *store, const User *user, const RoomSetup *setup, Game *game, const char **code);

/* Who is trying a code. Wrong ones are throttled by both; `user` may be NULL only for site_room_look. */
typedef struct {
    const char *code;
    const User *user;
    const char *address;
} Knock;

Status site_room_look(Store *store, const Knock *knock, Game *game);
/* Takes the seat called `color`, or with NULL the first empty one; or, for the host, gives it to `bot`. */
Status site_room_join(Store *store, const Knock *knock, const char *color, const char *bot, Game *game);
Status site_room_decline(Store *store, const Knock *knock);
