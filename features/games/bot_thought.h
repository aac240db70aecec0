/* The searches behind a bot's move. */
#pragma once

#include "lib/bots/choice.h"
#include "platform/uci/engine.h"

/* A search of the game's last position, with no limit set. */
Search search_of_game(const Replay *replay);
/* The game must have a legal move. Each search but the model's short one ends after `time_ms`, unless that is
 * 0. Fails as engine_search does. */
Status bot_think(Engine *engine, const Bot *bot, const Replay *replay, Millis time_ms, Thought *thought,
                 Error *error);
