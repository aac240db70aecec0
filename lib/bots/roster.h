/* The bots: who they are, how strong and what they like. Constant data. */
#pragma once

#include "lib/base/timing.h"
#include "lib/chess/variant.h"

typedef enum { BOT_TIER_BEGINNER, BOT_TIER_INTERMEDIATE, BOT_TIER_ADVANCED, BOT_TIER_COUNT } BotTier;

/* "beginner", "intermediate", "advanced". */
extern const char *const BOT_TIER_NAMES[BOT_TIER_COUNT];

/* How much a kind of move appeals to a bot: the natural logarithm of what multiplies its chance. */
typedef struct {
    double advance; /* a piece heads up the board */
    double pawn_move;
    double capture;
    double check;
    double shelter;     /* castling, or a piece moving to a guarded square in its own half */
    double king_attack; /* a piece bears down on the squares around the other king */
    double trade;       /* like is given for like */
} Taste;

typedef struct {
    const char *id; /* "wren"; stored with games, so it never changes */
    const char *name;
    int rating; /* on the scale of Lichess's blitz */
    BotTier tier;
    Taste taste;
    Millis pause_ms;      /* its usual moment of thought */
    int64_t engine_nodes; /* when not 0, it plays the best move of such a search, and not as people do */
    bool adjustable;      /* it plays at any rating, and `rating` is only where it meets a stranger */
} Bot;

/* What an adjustable bot can be set to. */
enum { BOT_LOWEST_RATING = 100, BOT_HIGHEST_RATING = 2600 };

/* NULL when there is none of that id. */
const Bot *bot_find(const char *id);
/* Weakest first; NULL past the end. */
const Bot *bot_at(int index);
/* An adjustable bot at the nearest rating that it can play at. Any other, or any at 0, comes back as it is.
 */
Bot bot_adjusted(const Bot *bot, int rating);
