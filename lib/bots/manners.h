/* A bot's conduct at the board: how long it takes, and when it agrees to a draw or resigns. */
#pragma once

#include "lib/bots/choice.h"

/* `remaining_ms` is negative when the game is untimed. */
typedef struct {
    Millis remaining_ms;
    Millis increment_ms;
} BotClock;

/* The longest that a search may run; 0 for no limit. */
Millis bot_search_time(BotClock clock);
/* Short in the opening and for a move that anyone would play, longer the more that people differ, and nothing
 * when the clock is low. */
Millis bot_pause(const Bot *bot, const Position *position, const Thought *thought, BotClock clock, Rng *rng);
/* For the side to move, to whom the position is worth `worth`. */
bool bot_accepts_draw(const Position *position, Centipawns worth);
/* Only the stronger ones do, when the material has been gone for a while, and never just before a mate. */
bool bot_resigns(const Bot *bot, const Replay *replay, Centipawns worth);
