#include "lib/review/accuracy.h"

#include <math.h>

#include "lib/base/macros.h"
#include "lib/review/win_chance.h"

enum { PLIES_PER_WINDOW_STEP = 10, MIN_WINDOW = 2, MAX_WINDOW = 8 };
static const double MIN_WEIGHT = 0.5, MAX_WEIGHT = 12;

static double move_accuracy(double fall) {
    /* The last term allows for the engine's own doubt. */
    double fitted = 103.1668 * exp(-0.043544 * fall) - 3.1669 + 1;
    return fall <= 0 ? 100 : CLAMP(fitted, 0, 100);
}

/* A move counts for more where the game was swinging: the deviation of the window that ends just after it. */
static double move_weight(const ChanceSeries *series, int ply) {
    int size = CLAMP(series->ply_count / PLIES_PER_WINDOW_STEP, MIN_WINDOW, MAX_WINDOW);
    const double *window = series->chances + MAX(ply + 2 - size, 0);
    double mean = 0, variance = 0;
    for (int i = 0; i < size; i++) {
        mean += window[i] / size;
    }
    for (int i = 0; i < size; i++) {
        variance += (window[i] - mean) * (window[i] - mean) / size;
    }
    double deviation = sqrt(variance);
    return CLAMP(deviation, MIN_WEIGHT, MAX_WEIGHT);
}

double accuracy_of(const ChanceSeries *series, Color player, int first_ply, int end_ply) {
    double weighted = 0, weights = 0, reciprocals = 0;
    int moves = 0;
    for (int ply = first_ply; ply < end_ply; ply++) {
        if ((ply % 2 == 0) == (player == series->first_mover)) {
            double accuracy = move_accuracy(chance_for(player, series->chances[ply]) -
                                            chance_for(player, series->chances[ply + 1]));
            double weight = move_weight(series, ply);
            weighted += accuracy * weight;
            weights += weight;
            reciprocals += 1 / MAX(accuracy, 1);
            moves++;
        }
    }
    return moves == 0 ? -1 : (weighted / weights + moves / reciprocals) / 2;
}
