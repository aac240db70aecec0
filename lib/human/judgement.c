/* The network that model/human_judgement.py fits. It adds a correction to the logarithm of each chance. */
#include "lib/human/judgement.h"

#include <math.h>
#include <string.h>

#include "lib/human/chances.h"
#include "lib/human/layers.h"
#include "lib/human/weights.h"

static float correction(const float *row) {
    const JudgementWeights *weights = &JUDGEMENT_WEIGHTS;
    float first[JUDGEMENT_WIDTH], second[JUDGEMENT_WIDTH];
    memcpy(first, weights->first_bias, sizeof first);
    layer_add(first, JUDGEMENT_WIDTH, weights->first, row, JUDGEMENT_INPUTS);
    layer_rectify(first, JUDGEMENT_WIDTH);
    memcpy(second, weights->second_bias, sizeof second);
    layer_add(second, JUDGEMENT_WIDTH, weights->second, first, JUDGEMENT_WIDTH);
    layer_rectify(second, JUDGEMENT_WIDTH);
    return layer_dot(weights->head, second, JUDGEMENT_WIDTH);
}

void human_judge(const Situation *situation, const Calculation *calculation, MoveChances *chances) {
    float rows[MAX_MOVES][JUDGEMENT_INPUTS], scores[MAX_MOVES];
    Players players = {situation->rating, situation->opponent_rating, PACE_BLITZ};
    judgement_features(situation, &players, chances, calculation, rows);
    for (int i = 0; i < chances->count; i++) {
        scores[i] = logf(chances->moves[i].chance) + correction(rows[i]);
    }
    layer_softmax(scores, chances->count);
    for (int i = 0; i < chances->count; i++) {
        chances->moves[i].chance = scores[i];
    }
    chances_sort(chances);
}
