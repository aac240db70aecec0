/* The endings that users spoiled in their reviewed games: at most one for each user and game. */
#pragma once

#include "lib/learn/endgames.h"
#include "platform/db/store.h"

typedef struct {
    UserId user;
    GameId game;
    int ply;
    const char *san, *fen;
    Goal goal;
} Spoiled;

/* Queues the job "spoiled_endings" for each player of the game who erred in its ending and has none from it.
 */
Status spoiled_queue_game(Store *store, GameId game);
/* Drops the user's that are not of the side now known as theirs, and queues their latest such games. */
Status spoiled_realign(Store *store, UserId user);
/* The plies of the user's errors in the game's ending, the costliest first. */
Status spoiled_candidates(Store *store, UserId user, GameId game, int64_t **plies, int *count);
/* Does nothing unless that move is still an error of theirs. */
Status spoiled_add(Store *store, const Spoiled *spoiled);
