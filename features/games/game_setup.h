/* Putting a new game together, for the ways of starting one. */
#pragma once

#include "features/games/game_access.h"

typedef struct {
    const char *variant;
    const char *color; /* a seat's name, or "random"; NULL for the first seat */
    TimeControl control;
    bool rated;
    const char *fen; /* NULL for the usual start */
    const char **moves;
    int move_count;
    int bot_rating; /* for setup_seat_bot_at */
} GameSetup;

Status setup_variant(Store *store, const char *name, const Variant **variant);
/* The seat that `color` names; see GameSetup. */
Status setup_color(Store *store, const Variant *variant, const char *color, int *seat);
/* An unstored game with empty seats. It is rated if the setup asks for that and a game of this kind can be.
 */
Status setup_game(Store *store, GameMode mode, UserId owner, const GameSetup *setup, Game *game);

/* STATUS_TOO_FAST when the user has too many unfinished games. */
Status setup_check_room_for_game(Store *store, UserId user);
Status setup_seat_person(Store *store, Game *game, int seat, UserId user, const char *name);
/* An adjustable bot follows the owner of an offline game. */
Status setup_seat_bot(Store *store, Game *game, int seat, const char *id);
/* The same with `rating` 0. Any other is for an adjustable bot to play at. */
Status setup_seat_bot_at(Store *store, Game *game, int seat, const char *id, int rating);
/* Stores the game, and begins it if every seat is taken. */
Status setup_store(Store *store, Game *game);
