/* FSRS-6, the Free Spaced Repetition Scheduler, with its published default weights and a target of 90%
 * recall. */
#pragma once

#include <stdint.h>

/* FSRS's fourth grade, "easy", has no counterpart in a drill. */
typedef enum { RECALL_FAILED = 1, RECALL_HARD, RECALL_GOOD } Recall;

/* Zeroed for something never yet tried. */
typedef struct {
    double stability;  /* the days after which the chance of recall has fallen to 90% */
    double difficulty; /* from 1 to 10 */
} Memory;

/* The memory after a try that came `elapsed_days` whole days after the last. */
Memory fsrs_review(Memory memory, int elapsed_days, Recall recall);
/* How long to wait before the next try, given the memory that this one left. */
int64_t fsrs_wait_s(Memory memory, Recall recall);
