/* The whole model of human play (lib/human/human.h), with the search that its second stage needs. */
#pragma once

#include "lib/human/human.h"
#include "platform/uci/engine.h"

typedef struct {
    MoveChances chances;
    Calculation calculation;
} Prediction;

/* Searches the likeliest of `instinct`, and the engine's choice. It clears the engine's hash, takes about
 * 10 ms, and fails as engine_search does. */
Status predict_calculate(Engine *engine, const Situation *situation, const MoveChances *instinct,
                         Calculation *calculation, Error *error);
/* Instinct, calculation and judgement in turn. */
Status predict_move(Engine *engine, const Situation *situation, Prediction *prediction, Error *error);
