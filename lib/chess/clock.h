/* Time controls and their arithmetic. */
#pragma once

#include "lib/base/timing.h"

typedef enum {
    CLOCK_NONE,
    CLOCK_FISCHER,  /* `initial_s` for the game, and `increment_s` more after each move */
    CLOCK_DAYS,     /* `initial_s` for each move */
    CLOCK_PER_MOVE, /* the same, but the server moves for a player who runs out */
    CLOCK_KIND_COUNT,
} ClockKind;

/* "fischer", "days" and "per_move"; NULL for CLOCK_NONE. */
extern const char *const CLOCK_KIND_NAMES[CLOCK_KIND_COUNT];

typedef struct {
    ClockKind kind;
    int initial_s, increment_s;
} TimeControl;

enum { SECONDS_A_DAY = 86400, MAX_LAG_CREDIT_MS = 500 };

Millis clock_at_start(TimeControl control);
/* What a player who had `left` has after a move that was charged `spent`. */
Millis clock_after_move(TimeControl control, Millis left, Millis spent);
/* What to charge for a turn that lasted `elapsed` here and, by the player's word, `claimed` there (negative
 * when they did not say). The difference is lag, of which at most MAX_LAG_CREDIT_MS is forgiven. */
Millis clock_charge(Millis elapsed, Millis claimed);
/* "bullet", "blitz", "rapid" or "classical" by the length of a 40-move game; "daily" when untimed or in days.
 */
const char *clock_speed(TimeControl control);
