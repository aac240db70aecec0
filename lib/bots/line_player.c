/* 1D chess from the solved table. A weaker level sees only the nearer mates, and takes the rest for draws. */
#include <limits.h>

#include "lib/bots/own_players.h"
#include "lib/chess/line_solver.h"

static const int PLIES_SEEN[BOT_TIER_COUNT] = {1, 4, INT_MAX};

static Move choose(Arena *arena, const VariantState *state, BotTier tier, Rng *rng) {
    const LineTable *table = line_solve(arena, state);
    MoveList list;
    LINE_VARIANT.legal_moves(state, &list);
    Move best = NO_MOVE;
    for (int i = 0, best_rank = INT_MIN, equals = 0; i < list.count; i++) {
        LineValue value = line_move_value(table, state, list.moves[i]);
        int rank = value.plies_to_mate <= PLIES_SEEN[tier] ? line_value_rank(value) : 0;
        equals = rank > best_rank ? 1 : equals + (rank == best_rank);
        if (rank >= best_rank && rng_below(rng, equals) == 0) {
            best = list.moves[i];
            best_rank = rank;
        }
    }
    return best;
}

static bool accepts_draw(Arena *arena, const VariantState *state, int seat) {
    (void)seat;
    return line_value(line_solve(arena, state), state).score == SCORE_DRAW;
}

const OwnPlayer LINE_PLAYER = {&LINE_VARIANT, {"wren", "heron", "albatross"}, choose, accepts_draw};
