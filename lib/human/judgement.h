/* What the judgement network is shown, in fitting and in play alike. Any change here needs `make model`. */
#pragma once

#include "lib/human/features.h"

enum { JUDGEMENT_INPUTS = 41 };

/* A row for each of `instinct`'s moves, in its order. */
void judgement_features(const Situation *situation, const Players *players, const MoveChances *instinct,
                        const Calculation *calculation, float (*rows)[JUDGEMENT_INPUTS]);
