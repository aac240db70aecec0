/* The tactical motifs of a line of play, under the theme names of the Lichess puzzle database. They are read
 * from the moves alone, with no engine. Nothing here allocates. */
#pragma once

#include "lib/chess/position.h"

typedef enum {
    MOTIF_FORK,
    MOTIF_PIN,
    MOTIF_SKEWER,
    MOTIF_DISCOVERED_ATTACK,
    MOTIF_HANGING_PIECE,
    MOTIF_BACK_RANK_MATE,
    MOTIF_DOUBLE_CHECK,
    MOTIF_SACRIFICE,
    MOTIF_PROMOTION,
    MOTIF_UNDER_PROMOTION,
    MOTIF_EN_PASSANT,
    MOTIF_SMOTHERED_MATE,
    MOTIF_MATE,
    MOTIF_MATE_IN_1,
    MOTIF_MATE_IN_2,
    MOTIF_MATE_IN_3,
    MOTIF_MATE_IN_4,
    MOTIF_MATE_IN_5, /* five or more */
    MOTIF_COUNT,
} Motif;

/* "fork", "discoveredAttack", "mateIn2" and so on. */
extern const char *const MOTIF_NAMES[MOTIF_COUNT];

/* Bit 1 << motif for each. */
typedef uint32_t MotifSet;

static inline bool motif_set_has(MotifSet set, Motif motif) {
    return set >> motif & 1;
}

/* A puzzle as the Lichess database gives it: `position` stands before the opponent's move, which is moves[0],
 * and the solver plays every second move after it. The moves must be legal; only the first 64 are read. */
MotifSet motifs_of_puzzle(const Position *position, const Move *moves, int count);
