/* The fitted weights, which are built into the program from data/human/. They were fitted to games of
 * Lichess's players. Each struct is its file, and mirrors the network of the same name in model/. */
#pragma once

#include "lib/human/features.h"
#include "lib/human/judgement.h"

enum { BOARD_WIDTH = 384, MOVE_WIDTH = 128, BOARD_BLOCKS = 2, MOVE_BLOCKS = 2, JUDGEMENT_WIDTH = 64 };

typedef struct {
    float inward[BOARD_WIDTH * BOARD_WIDTH], bias[BOARD_WIDTH];
    float outward[BOARD_WIDTH * BOARD_WIDTH];
} BoardBlock;

typedef struct {
    float notice[MOVE_WIDTH];
    float from_rivals[MOVE_WIDTH * MOVE_WIDTH];
    float from_board[BOARD_WIDTH * MOVE_WIDTH], bias[MOVE_WIDTH];
    float inward[MOVE_WIDTH * MOVE_WIDTH];
    float outward[MOVE_WIDTH * MOVE_WIDTH];
} MoveBlock;

typedef struct {
    float places[PLACES][MOVE_WIDTH];
    float board_marks[BOARD_WORDS * 64 * BOARD_WIDTH], board_bias[BOARD_WIDTH];
    float players[PLAYER_INPUTS * BOARD_WIDTH];
    BoardBlock board_blocks[BOARD_BLOCKS];
    float move_marks[MOVE_WORDS * 64 * MOVE_WIDTH];
    float gate[BOARD_WIDTH * MOVE_WIDTH], gate_bias[MOVE_WIDTH];
    float map[PLACES][BOARD_WIDTH];
    MoveBlock move_blocks[MOVE_BLOCKS];
    float head[MOVE_WIDTH], next_move_head[MOVE_WIDTH];
} InstinctWeights;

typedef struct {
    float first[JUDGEMENT_INPUTS * JUDGEMENT_WIDTH], first_bias[JUDGEMENT_WIDTH];
    float second[JUDGEMENT_WIDTH * JUDGEMENT_WIDTH], second_bias[JUDGEMENT_WIDTH];
    float head[JUDGEMENT_WIDTH];
} JudgementWeights;

extern const InstinctWeights INSTINCT_WEIGHTS;
extern const JudgementWeights JUDGEMENT_WEIGHTS;
/* For checking that the files fit the structs. */
extern const char INSTINCT_WEIGHTS_END[], JUDGEMENT_WEIGHTS_END[];
