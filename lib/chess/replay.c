#include "lib/chess/replay.h"

#include <string.h>

enum { FIRST_CAPACITY = 128 };

void replay_start(Replay *replay, Arena *arena, const Variant *variant, const VariantState *start) {
    *replay = (Replay){
        .variant = variant,
        .start = *start,
        .current = *start,
        .moves = ARENA_NEW(arena, Move, FIRST_CAPACITY),
        .hashes = ARENA_NEW(arena, PositionHash, FIRST_CAPACITY + 1),
        .capacity = FIRST_CAPACITY,
        .arena = arena,
    };
    replay->hashes[0] = variant->hash(&replay->start);
}

static void grow(Replay *replay) {
    size_t used = (size_t)replay->ply_count;
    replay->capacity *= 2;
    replay->moves =
        memcpy(ARENA_NEW(replay->arena, Move, replay->capacity), replay->moves, used * sizeof(Move));
    replay->hashes = memcpy(ARENA_NEW(replay->arena, PositionHash, replay->capacity + 1), replay->hashes,
                            (used + 1) * sizeof(PositionHash));
}

void replay_push(Replay *replay, Move move) {
    if (replay->ply_count == replay->capacity) {
        grow(replay);
    }
    replay->variant->play(&replay->current, move);
    replay->moves[replay->ply_count++] = move;
    replay->hashes[replay->ply_count] = replay->variant->hash(&replay->current);
}

void replay_truncate(Replay *replay, int ply_count) {
    if (ply_count >= replay->ply_count) {
        return;
    }
    replay->current = replay->start;
    for (replay->ply_count = 0; replay->ply_count < ply_count; replay->ply_count++) {
        replay->variant->play(&replay->current, replay->moves[replay->ply_count]);
    }
}

Outcome replay_outcome(const Replay *replay) {
    int occurrences = 0;
    for (int ply = 0; ply <= replay->ply_count; ply++) {
        occurrences += replay->hashes[ply] == replay->hashes[replay->ply_count];
    }
    return replay->variant->judge(&replay->current, occurrences);
}
