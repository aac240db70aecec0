#include "lib/puzzles/endings.h"

#include "lib/review/review.h"

const char *const ENDING_THEMES[ENDING_KIND_COUNT] = {
    [ENDING_OF_PAWNS] = "pawnEndgame",     [ENDING_OF_KNIGHTS] = "knightEndgame",
    [ENDING_OF_BISHOPS] = "bishopEndgame", [ENDING_OF_ROOKS] = "rookEndgame",
    [ENDING_OF_QUEENS] = "queenEndgame",   [ENDING_OF_QUEENS_AND_ROOKS] = "queenRookEndgame",
};

EndingKind ending_of(const Position *position) {
    if (position_phase(position) != PHASE_ENDGAME) {
        return NO_ENDING_KIND;
    }
    unsigned roles = 0;
    for (Role role = KNIGHT; role <= QUEEN; role++) {
        roles |= position->by_role[role] ? 1U << role : 0;
    }
    switch (roles) {
    case 0:
        return ENDING_OF_PAWNS;
    case 1U << KNIGHT:
        return ENDING_OF_KNIGHTS;
    case 1U << BISHOP:
        return ENDING_OF_BISHOPS;
    case 1U << ROOK:
        return ENDING_OF_ROOKS;
    case 1U << QUEEN:
        return ENDING_OF_QUEENS;
    case 1U << QUEEN | 1U << ROOK:
        return ENDING_OF_QUEENS_AND_ROOKS;
    default:
        return NO_ENDING_KIND;
    }
}
