/* A small seeded generator (SplitMix64) for choices that a test must be able to repeat. Never for secrets. */
#pragma once

#include <stdint.h>

typedef struct {
    uint64_t state; /* any value is a good seed */
} Rng;

Rng rng_from_system(void);
uint64_t rng_next(Rng *rng);
/* In [0, bound); `bound` is positive. */
int rng_below(Rng *rng, int bound);
/* In [0, 1). */
double rng_unit(Rng *rng);
