#include "lib/puzzles/endings.h"

#include "lib/review/review.h"

const char *const ENDING_THEMES[ENDING_KIND_COUNT] = {
    [ENDING_OF_PAWNS] = "pawnEndgame",     [ENDING_OF_KNIGHTS] = "knightEndgame",
    [ENDING_OF_BISHOPS] = "bishopEndgame", [ENDING_OF_ROOKS] = "rookEndgame",
    [ENDING_OF_QUEENS] = "queenEndgame",   [ENDING_OF_QUEENS_AND_ROOKS] = "queenRookEndgame",
};

const unsigned ENDING_ROLES[ENDING_KIND_COUNT] = {
    [ENDING_OF_KNIGHTS] = 1U << KNIGHT,
    [ENDING_OF_BISHOPS] = 1U << BISHOP,
    [ENDING_OF_ROOKS] = 1U << ROOK,
    [ENDING_OF_QUEENS] = 1U << QUEEN,
    [ENDING_OF_QUEENS_AND_ROOKS] = 1U << QUEEN | 1U << ROOK,
};

EndingKind ending_of(const Position *position) {
    if (position_phase(position) != PHASE_ENDGAME) {
        return NO_ENDING_KIND;
    }
    unsigned roles = 0;
    for (Role role = KNIGHT; role <= QUEEN; role++) {
        roles |= position->by_role[role] ? 1U << role : 0;
    }
    for (EndingKind kind = ENDING_OF_PAWNS; kind < ENDING_KIND_COUNT; kind++) {
        if (roles == ENDING_ROLES[kind]) {
            return kind;
        }
    }
    return NO_ENDING_KIND;
}
