/* Our own players, for the variants that Stockfish does not know. Any bot plays these through them, at the
 * level of its tier. */
#pragma once

#include "lib/base/arena.h"
#include "lib/bots/roster.h"

typedef struct {
    const Variant *variant;
    const char *listed[BOT_TIER_COUNT]; /* the bots offered to players: one for each level that differs */
    /* The side to move must have a move. */
    Move (*choose)(Arena *arena, const VariantState *state, BotTier tier, Rng *rng);
    bool (*accepts_draw)(Arena *arena, const VariantState *state, int seat);
} OwnPlayer;

extern const OwnPlayer LINE_PLAYER, DUPLICATE_PLAYER;

/* NULL for a variant that the engine plays. */
const OwnPlayer *own_player_of(const Variant *variant);
bool bot_is_listed(const Bot *bot, const Variant *variant);
