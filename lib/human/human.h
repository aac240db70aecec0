/* How people play: the chance of each legal move, for a player of a given rating. docs/human-model.md has the
 * design and its figures. Ratings are on the scale of Lichess's blitz. Any thread may call these, and the
 * same question always gets the same answer.
 *
 * The model has two stages. Instinct is a network over the board, and needs no engine. Judgement corrects it
 * by a short search of the likeliest moves, which platform/uci/prediction.h makes. */
#pragma once

#include "lib/chess/position.h"

/* The ratings that the model has seen enough of. One outside them is taken as the nearest within. */
enum { HUMAN_LOWEST_RATING = 700, HUMAN_HIGHEST_RATING = 2600 };

typedef struct {
    /* Only the last few moves matter, so `start` may be any earlier position of the game. The last position
     * must have a legal move. */
    const Position *start;
    const Move *moves;
    int move_count;
    int rating;          /* of the player to move */
    int opponent_rating; /* 0 means the same */
} Situation;

typedef struct {
    Move move;
    float chance;
} MoveChance;

/* Every legal move, the likeliest first. The chances are above 0, and add up to 1. */
typedef struct {
    MoveChance moves[MAX_MOVES];
    int count;
} MoveChances;

enum { MAX_CALCULATED_MOVES = 8, CALCULATION_STAGES = 4 };

typedef struct {
    Move move;
    /* For the side to move, from the shallowest look to the deepest. A mate counts as in human_worth. */
    Centipawns worth[CALCULATION_STAGES];
    Move reply; /* the deepest look's, or NO_MOVE */
} CalculatedMove;

/* What a short search made of instinct's likeliest moves and of the engine's own choice, the best first. */
typedef struct {
    CalculatedMove moves[MAX_CALCULATED_MOVES];
    int count;
    int64_t nodes;
} Calculation;

/* A mate in N counts as HUMAN_MATE_WORTH less N times HUMAN_MATE_STEP, above any other score. */
enum { HUMAN_MATE_WORTH = 50000, HUMAN_MATE_STEP = 500 };
/* `mate` is in moves, negative when being mated and 0 when there is none. */
Centipawns human_worth(Centipawns centipawns, int mate);

/* Takes under a millisecond. */
void human_instinct(const Situation *situation, MoveChances *chances);
/* Turns instinct's chances into the whole model's. One calculation may serve several ratings. */
void human_judge(const Situation *situation, const Calculation *calculation, MoveChances *chances);

/* 0 for a move that is not listed. */
float chance_of(const MoveChances *chances, Move move);
