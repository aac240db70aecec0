#include "lib/search/facts.h"

#include <stddef.h>

#include "lib/base/text.h"

const char *const SIDE_NAMES[SIDE_COUNT] = {NULL, "white", "black"};
const char *const SPEED_NAMES[SPEED_COUNT] = {"untimed", "bullet", "blitz", "rapid", "classical", "daily"};

Speed speed_of(TimeControl control) {
    if (control.kind == CLOCK_NONE) {
        return SPEED_UNTIMED;
    }
    return (Speed)string_index(clock_speed(control), SPEED_NAMES, SPEED_COUNT);
}
