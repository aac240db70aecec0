/* The life of one of the scheduler's threads: claim a job, run it, record how it ended. */
#pragma once

/* `argument` is its Slot. Returns when the scheduler stops. */
void *slot_run(void *argument);
