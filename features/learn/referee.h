/* Judges and answers the moves of an ending: exactly with four men or fewer, and else by the engine. The
 * tables are the process's, and threads take turns at them. Everything fails as engine_search does. */
#pragma once

#include "lib/learn/playout.h"
#include "platform/uci/engine.h"

typedef struct {
    Engine *engine;
    const char *tablebases; /* as in Search */
    Error *error;
} Referee;

/* The attacker's. */
typedef enum { PROSPECT_WINS, PROSPECT_NO_WIN, PROSPECT_UNCLEAR } Prospect;

typedef enum {
    RULING_KEEPS,
    RULING_ONLY,    /* no other move does */
    RULING_FASTEST, /* these two where the moves to mate are known */
    RULING_SLOWER,
    RULING_UNCLEAR, /* the engine cannot tell */
    RULING_SPOILS,
    RULING_COUNT,
} Ruling;

typedef enum { PLAYOUT_PLAYING, PLAYOUT_ACHIEVED, PLAYOUT_SPOILED, PLAYOUT_STATES } PlayoutState;

extern const char *const RULING_NAMES[RULING_COUNT];
extern const char *const PLAYOUT_NAMES[PLAYOUT_STATES];

typedef struct {
    Ruling ruling;
    int mate_in; /* the pupil's moves that are left, or 0 when that is not known */
    PlayoutState state;
} Answered;

/* Of the line's last position. */
Status referee_prospect(const Referee *referee, const Replay *line, Color attacker, Prospect *prospect);
/* Rules on the pupil's move, which ends `line`, and adds the reply if there is one. */
Status referee_answer(const Referee *referee, const Endgame *ending, Replay *line, Answered *answered);
/* A move for the pupil, whose turn it is. */
Status referee_hint(const Referee *referee, const Endgame *ending, const Replay *line, Move *hint);
