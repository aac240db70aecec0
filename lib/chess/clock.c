#include "lib/chess/clock.h"

#include <stddef.h>

#include "lib/base/macros.h"

enum { MOVES_IN_A_GAME = 40 };

const char *const CLOCK_KIND_NAMES[CLOCK_KIND_COUNT] = {NULL, "fischer", "days", "per_move"};

Millis clock_at_start(TimeControl control) {
    return (Millis)control.initial_s * 1000;
}

Millis clock_after_move(TimeControl control, Millis left, Millis spent) {
    if (control.kind != CLOCK_FISCHER) {
        return clock_at_start(control);
    }
    /* Clocks are stored in 32 bits, which holds 24 days. */
    return MIN(MAX(left - spent, 0) + (Millis)control.increment_s * 1000, INT32_MAX);
}

Millis clock_charge(Millis elapsed, Millis claimed) {
    Millis lag = claimed < 0 ? 0 : CLAMP(elapsed - claimed, 0, MAX_LAG_CREDIT_MS);
    return MAX(elapsed - lag, 0);
}

const char *clock_speed(TimeControl control) {
    if (control.kind == CLOCK_NONE || control.kind == CLOCK_DAYS) {
        return "daily";
    }
    int minutes = (control.kind == CLOCK_FISCHER ? control.initial_s + MOVES_IN_A_GAME * control.increment_s
                                                 : MOVES_IN_A_GAME * control.initial_s) /
                  60;
    return minutes < 3 ? "bullet" : minutes < 10 ? "blitz" : minutes < 30 ? "rapid" : "classical";
}
