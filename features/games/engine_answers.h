/* The engine's answers to a game. Each is dropped if the game has left the position of `asked`, the game as
 * the engine saw it, so a job may run twice. */
#pragma once

#include "features/games/games_store.h"

typedef struct {
    Move move; /* NO_MOVE when the bot was only asked about a draw; or PLANNED_RESIGNATION */
    Millis pause_ms;
    bool accepts_draw;
} BotReply;

Status site_bot_answered(Store *store, const Game *asked, const BotReply *reply);
/* Marks a game in which the engine failed, or else must keep quiet for the sake of fair play. Its player's
 * next look at it calls site_bot_retry. */
Status site_bot_stalled(Store *store, GameId id, bool failed);
/* Asks the engine again if `game` is so marked, once a failure is some time past and fair play allows. */
Status site_bot_retry(Store *store, Game *game);

/* NO_MOVE says that none could be found. */
Status site_hint_answered(Store *store, const Game *asked, Move move);
