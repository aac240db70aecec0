/* The bots: who they are, how much they see and what they like. Constant data. */
#pragma once

#include "lib/base/timing.h"
#include "lib/chess/variant.h"

typedef enum { BOT_TIER_BEGINNER, BOT_TIER_INTERMEDIATE, BOT_TIER_ADVANCED, BOT_TIER_COUNT } BotTier;

/* "beginner", "intermediate", "advanced". */
extern const char *const BOT_TIER_NAMES[BOT_TIER_COUNT];

/* How much of the truth a bot takes in. */
typedef struct {
    int candidates;     /* how many of the engine's best moves it considers */
    int depth;          /* of the search; 0 leaves it to `nodes` */
    int64_t nodes;      /* the most that one search may cost */
    int notice_percent; /* the chance that it asks what the opponent could do after a candidate */
    Centipawns blur;    /* the standard deviation of its error in judging one */
} Sight;

/* What a kind of move is worth to a bot beyond its merit. Negative for a dislike. */
typedef struct {
    Centipawns advance; /* a piece heads up the board */
    Centipawns pawn_move;
    Centipawns capture;
    Centipawns check;
    Centipawns shelter;     /* castling, or a piece moving to a guarded square in its own half */
    Centipawns king_attack; /* a piece bears down on the squares around the other king */
    Centipawns trade;       /* like is given for like */
} Taste;

typedef struct {
    const char *id; /* "wren"; stored with games, so it never changes */
    const char *name;
    int rating; /* nominal */
    BotTier tier;
    Sight sight;
    Taste taste;
    Millis pause_ms; /* its usual moment of thought */
    bool adjustable; /* it plays at any rating, and `rating` is only where it meets a stranger */
} Bot;

/* What an adjustable bot can be set to. */
enum { BOT_LOWEST_RATING = 100, BOT_HIGHEST_RATING = 2600 };

/* NULL when there is none of that id. */
const Bot *bot_find(const char *id);
/* Weakest first; NULL past the end. */
const Bot *bot_at(int index);
/* An adjustable bot at the nearest rating that it can play at. Any other, or any at 0, comes back as it is. */
Bot bot_adjusted(const Bot *bot, int rating);
