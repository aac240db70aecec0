/* This process's own sense of time, for deadlines and waits. Game clocks use the database's (see site_now).
 */
#pragma once

#include <stdint.h>

typedef int64_t Millis;

Millis monotonic_ms(void);
/* May end early when a signal arrives. */
void sleep_ms(Millis duration);
