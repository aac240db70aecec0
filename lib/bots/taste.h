/* What kind of move a move is, and how much a bot likes that kind. */
#pragma once

#include "lib/bots/roster.h"

/* One for each field of Taste. */
typedef struct {
    bool advance, pawn_move, capture, check, shelter, king_attack, trade;
    bool offers_trade; /* a piece steps within reach of its like, which counts for half a trade */
} MoveTraits;

MoveTraits move_traits(const Position *position, Move move);
double taste_appeal(const Taste *taste, const MoveTraits *traits);
