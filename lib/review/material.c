#include "lib/review/material.h"

#include "lib/base/macros.h"
#include "lib/review/tactics.h"

enum { SACRIFICE_PAWNS = 2, LOSS_HORIZON_PLIES = 5 };

static Position after(const Position *position, Move move) {
    Position next = *position;
    position_play(&next, move);
    return next;
}

static int best_exchange(const Position *position) {
    Color victim = color_other(position->turn);
    Bitboard targets = position->by_color[victim] & ~position->by_role[KING];
    int best = 0;
    while (targets) {
        Square square = bitboard_pop(&targets);
        if (worth_on(position, square) > best && attackers_of(position, square)) {
            int gain = exchange_gain(position, square, NULL);
            best = MAX(best, gain);
        }
    }
    return best;
}

bool offers_material(const Position *position, Move move) {
    int needed = SACRIFICE_PAWNS + role_worth(position_captured(position, move));
    Position offered = after(position, move);
    MoveList replies;
    position_legal_moves(&offered, &replies);
    for (int i = 0; i < replies.count; i++) {
        int taken = role_worth(position_captured(&offered, replies.moves[i]));
        if (taken >= needed) {
            Position accepted = after(&offered, replies.moves[i]);
            if (taken - best_exchange(&accepted) >= needed) {
                return true;
            }
        }
    }
    return false;
}

bool line_loses_material(const Position *position, const Finding *finding) {
    /* Counting just after one of the player's own moves gives a recapture its turn. */
    int plies = MIN(finding->length - (finding->length % 2 == 0), LOSS_HORIZON_PLIES);
    Position end = *position;
    for (int i = 0; i < plies; i++) {
        position_play(&end, finding->line[i]);
    }
    return material_lead(position, position->turn) - material_lead(&end, position->turn) >= SACRIFICE_PAWNS;
}

bool is_obvious(const ReviewGame *game, int ply) {
    const Position *before = &game->positions[ply];
    Move move = game->moves[ply];
    int taken = role_worth(position_captured(before, move));
    bool recapture = taken > 0 && ply > 0 && move_to(game->moves[ply - 1]) == move_to(move) &&
                     position_captured(before - 1, game->moves[ply - 1]) != NO_ROLE;
    return recapture || (taken > 0 && taken > exchange_gain(before + 1, move_to(move), NULL)) ||
           is_checkmate(before + 1);
}

void moves_in_scope(const ReviewGame *game, int ply, Scope scope, MoveList *moves) {
    const Position *position = &game->positions[ply];
    position_legal_moves(position, moves);
    if (scope == SCOPE_ALL) {
        return;
    }
    int kept = 0;
    for (int i = 0; i < moves->count; i++) {
        Move move = moves->moves[i];
        if (move != game->moves[ply] && (scope == SCOPE_OTHERS || !offers_material(position, move))) {
            moves->moves[kept++] = move;
        }
    }
    moves->count = kept;
}
