#include "lib/puzzles/difficulty.h"

#include <math.h>

#include "lib/base/macros.h"
#include "lib/puzzles/traits.h"

enum { LOWEST_RATING = 400, HIGHEST_RATING = 3000 };

/* A weighted sum of the traits, in points. With a sign, it is added or taken away only when it is above 0. */
typedef struct {
    int sign;
    float bias;
    float weights[MAX_TRAITS];
} Unit;

static const Unit UNITS[] = {
#include "lib/puzzles/difficulty_weights.inc"
};

int difficulty_estimate(const Course *line) {
    Traits traits;
    traits_measure(line, &traits);
    double rating = 0;
    for (const Unit *unit = UNITS; unit < UNITS + COUNT_OF(UNITS); unit++) {
        double sum = unit->bias;
        for (int index = 0; index < traits.count; index++) {
            sum += unit->weights[index] * traits.values[index];
        }
        rating += unit->sign ? unit->sign * MAX(sum, 0) : sum;
    }
    return (int)lround(CLAMP(rating, LOWEST_RATING, HIGHEST_RATING));
}
