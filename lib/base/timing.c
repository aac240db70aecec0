#include "lib/base/timing.h"

#include <time.h>

Millis monotonic_ms(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

void sleep_ms(Millis duration) {
    if (duration > 0) {
        nanosleep(&(struct timespec){duration / 1000, duration % 1000 * 1000000}, NULL);
    }
}
