/* A start and the moves played from it, in any variant. Its memory belongs to the arena it was started in. */
#pragma once

#include "lib/base/arena.h"
#include "lib/chess/variant.h"

typedef struct {
    const Variant *variant;
    VariantState start;
    VariantState current;
    Move *moves;
    PositionHash *hashes; /* ply_count + 1 of them: the start's, then the one after each move */
    int ply_count;
    int capacity;
    Arena *arena;
} Replay;

void replay_start(Replay *replay, Arena *arena, const Variant *variant, const VariantState *start);
/* `move` must be legal in replay->current. */
void replay_push(Replay *replay, Move move);
/* Forgets every move after the first `ply_count`. */
void replay_truncate(Replay *replay, int ply_count);
/* Judges replay->current as a live game, repetitions included. */
Outcome replay_outcome(const Replay *replay);
