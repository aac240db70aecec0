#include "lib/base/rng.h"

#include <stdlib.h>
#include <sys/random.h>

Rng rng_from_system(void) {
    Rng rng;
    if (getrandom(&rng.state, sizeof rng.state, 0) != sizeof rng.state) {
        abort();
    }
    return rng;
}

uint64_t rng_next(Rng *rng) {
    uint64_t mixed = rng->state += 0x9e3779b97f4a7c15;
    mixed = (mixed ^ mixed >> 30) * 0xbf58476d1ce4e5b9;
    mixed = (mixed ^ mixed >> 27) * 0x94d049bb133111eb;
    return mixed ^ mixed >> 31;
}

int rng_below(Rng *rng, int bound) {
    return (int)((rng_next(rng) >> 32) * (uint64_t)bound >> 32);
}

double rng_unit(Rng *rng) {
    return (double)(rng_next(rng) >> 11) * 0x1p-53;
}
