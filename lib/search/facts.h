/* What a search knows of a game besides its names and positions, in eight bytes. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "lib/chess/clock.h"
#include "lib/pgn/game.h"

typedef enum { SIDE_NONE, SIDE_WHITE, SIDE_BLACK, SIDE_COUNT } Side;
typedef enum {
    SPEED_UNTIMED,
    SPEED_BULLET,
    SPEED_BLITZ,
    SPEED_RAPID,
    SPEED_CLASSICAL,
    SPEED_DAILY,
    SPEED_COUNT,
} Speed;

extern const char *const SIDE_NAMES[SIDE_COUNT]; /* NULL for SIDE_NONE */
extern const char *const SPEED_NAMES[SPEED_COUNT];

typedef struct {
    int64_t played_at; /* seconds since 1970; 40 bits reach 17,000 years either way */
    PgnResult result;
    Side side; /* the owner's */
    Speed speed;
    int opening; /* one more than its index in the book, or 0 */
} Facts;

/* Never 0, which marks a slot with no game. */
typedef uint64_t PackedFacts;

enum { FACTS_TIME_SHIFT = 24 };

static inline PackedFacts facts_pack(Facts facts) {
    return (uint64_t)facts.played_at << FACTS_TIME_SHIFT | (uint64_t)facts.opening << 8 | facts.speed << 5 |
           facts.side << 3 | facts.result << 1 | 1;
}

static inline Facts facts_unpack(PackedFacts packed) {
    return (Facts){
        .played_at = (int64_t)packed >> FACTS_TIME_SHIFT,
        .opening = packed >> 8 & 0xFFFF,
        .speed = packed >> 5 & 7,
        .side = packed >> 3 & 3,
        .result = packed >> 1 & 3,
    };
}

Speed speed_of(TimeControl control);
