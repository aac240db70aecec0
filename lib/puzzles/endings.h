/* The kinds of ending, under the theme names of the Lichess puzzle database. */
#pragma once

#include "lib/chess/position.h"

typedef enum {
    NO_ENDING_KIND,
    ENDING_OF_PAWNS,
    ENDING_OF_KNIGHTS,
    ENDING_OF_BISHOPS,
    ENDING_OF_ROOKS,
    ENDING_OF_QUEENS,
    ENDING_OF_QUEENS_AND_ROOKS,
    ENDING_KIND_COUNT,
} EndingKind;

/* "pawnEndgame", "rookEndgame" and so on; NULL for no kind. */
extern const char *const ENDING_THEMES[ENDING_KIND_COUNT];

/* Bit 1 << role for each piece that it has, beside kings and pawns. */
extern const unsigned ENDING_ROLES[ENDING_KIND_COUNT];

/* By the pieces that are left beside kings and pawns. */
EndingKind ending_of(const Position *position);
