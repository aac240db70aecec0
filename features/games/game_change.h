/* The one way in which a stored game changes: load it, let what is overdue happen, apply an action in memory,
 * save, then do whatever follows from the difference (a bot's job, ratings, the review, the push). */
#pragma once

#include "features/games/turns.h"

typedef struct {
    Store *store;
    Game *game;  /* receives the game; after a refusal, as it stands, and its id is 0 if it may not be seen */
    UserId user; /* who acts, and must be able to see the game; 0 for the site itself */
    const void *arguments;
    bool unchanged; /* an action sets this when there was nothing to do */
} Change;

/* An action that refuses must leave the game as it was. */
typedef Status (*GameAction)(Change *change);

/* The action runs in a transaction that holds the game. */
Status game_change(Change *change, GameId id, GameAction action);
/* Many players' moves at once, with no lock and no transaction, so the action must write nothing itself. It
 * sets each change's `game`. Where the action made a plain move, from which nothing follows but its push,
 * that is saved, and `news` has the game as it was pushed. Elsewhere `news` is NULL, nothing has happened,
 * and the change is left to game_change. */
Status game_change_together(Change *changes, const GameId *ids, int count, GameAction action, json_t **news);
/* Stores a game that games_insert has just made room for, in the same transaction. */
Status game_store_new(Store *store, Game *game);

/* The seat that the user acts for. In a local game that is `wanted`, or the seat to move when that is
 * negative. */
Status change_seat(const Change *change, int wanted, int *seat);
/* STATUS_CONFLICT when the user acts on a `version` of the game from before `since`. A negative one passes.
 */
Status change_require_fresh(const Change *change, int version, int since);
/* STATUS_CONFLICT unless the game is being played. */
Status change_require_playing(const Change *change);
Status change_require_allowed(const Change *change, GameRule rule);
