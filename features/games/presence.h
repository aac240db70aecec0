/* Who is at the board, and claiming a game from someone who has left. Presence is heartbeats, because Nchan's
 * word of a closed socket can be lost. */
#pragma once

#include "features/games/games_store.h"

/* Notes that the user is there, and gives the API's Heartbeat. */
Status site_game_heartbeat(Store *store, UserId user, GameId id, json_t **heartbeat);
/* The same for many at once. It leaves a NULL for any that needs more, such as a spectator's. */
Status site_game_heartbeats(Store *store, const UserId *users, const GameId *ids, int count,
                            json_t **heartbeats);
/* Gives the game as the functions of features/games/play.h do. */
Status site_game_claim(Store *store, UserId user, GameId id, bool win, Game *game);
