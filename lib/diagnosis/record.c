#include "lib/diagnosis/record.h"

#include <math.h>

Sum record_sum(const Record *record, int first, int end) {
    Sum sum = {0};
    for (const Entry *entry = record->entries + first; entry < record->entries + end; entry++) {
        sum.games += entry->found.chances > 0;
        sum.chances += entry->found.chances;
        sum.events += entry->found.events;
        sum.games_with_events += entry->found.events > 0;
        sum.expected += entry->expected;
        sum.cost += entry->found.cost;
    }
    return sum;
}

static double log_ratio(double seen, double expected) {
    return seen > 0 ? seen * log(seen / expected) : 0;
}

/* The root of the binomial deviance, which unlike the plain difference stays honest for rare events. With
 * many games the doubt about the peers is all that is left, so a slight difference never counts. */
double record_surprise(const Record *record, double events, double expected, int chances) {
    if (expected <= 0 || expected >= chances) {
        return 0;
    }
    double deviance = 2 * (log_ratio(events, expected) + log_ratio(chances - events, chances - expected));
    double variance = expected * (1 - expected / chances);
    double spread = record->dispersion + variance * record->doubt * record->doubt;
    return copysign(sqrt(fmax(deviance, 0) / spread), events - expected);
}
