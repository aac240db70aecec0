/* What a bot does when it is its move, and the move behind a hint. The game must not be over. Both fail as
 * engine_search does, and neither waits: holding the move for its pause is the caller's business. */
#pragma once

#include "lib/bots/roster.h"
#include "lib/chess/replay.h"
#include "platform/uci/engine.h"

typedef struct {
    const Bot *bot;
    int seat;
    const Replay *replay;
    Rng *rng;
    Millis clock_ms; /* the bot's own; negative when the game is untimed */
    Millis increment_ms;
    bool draw_offered;
    bool may_resign;
} BotTurn;

typedef struct {
    Move move;         /* legal, even when it would rather draw or resign */
    Millis pause_ms;   /* how long the whole turn should seem to take, the search included */
    bool accepts_draw; /* false unless one was offered */
    bool resigns;
} BotAnswer;

Status bot_take_turn(Engine *engine, const BotTurn *turn, BotAnswer *answer, Error *error);
Status hint_find(Engine *engine, const Replay *replay, Move *move, Error *error);
