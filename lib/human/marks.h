/* A row of yes-or-no facts for the network, written one after another. */
#pragma once

#include "lib/base/macros.h"
#include "lib/chess/types.h"

typedef struct {
    uint64_t *words; /* zeroed */
    int count;
} Marks;

static inline void mark(Marks *marks, bool fact) {
    marks->words[marks->count / 64] |= (uint64_t)fact << marks->count % 64;
    marks->count++;
}

/* One of `choices` facts. A value outside them counts as the nearest. */
static inline void mark_choice(Marks *marks, int value, int choices) {
    int place = marks->count + CLAMP(value, 0, choices - 1);
    marks->words[place / 64] |= (uint64_t)1 << place % 64;
    marks->count += choices;
}

/* An amount of material, as none, a pawn, two, a piece, a rook or more. */
enum { AMOUNTS = 6 };
static inline int amount_of(int pawns) {
    return pawns <= 3 ? MAX(pawns, 0) : pawns <= 5 ? 4 : 5;
}

static inline void mark_amount(Marks *marks, int pawns) {
    mark_choice(marks, amount_of(pawns), AMOUNTS);
}

static inline void mark_signed_amount(Marks *marks, int pawns) {
    mark_choice(marks, AMOUNTS - 1 + amount_of(pawns) - amount_of(-pawns), 2 * AMOUNTS - 1);
}

/* Below 0, 0, or above. */
static inline void mark_change(Marks *marks, int change) {
    mark(marks, change < 0);
    mark(marks, change > 0);
}
