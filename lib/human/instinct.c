/* The network that model/human_instinct.py fits. It sums up the board, describes each legal move in that
 * light, and then weighs each move twice more against the likeliest others. */
#include "lib/human/instinct.h"

#include <string.h>

#include "lib/human/chances.h"
#include "lib/human/layers.h"
#include "lib/human/weights.h"

static const InstinctWeights *const WEIGHTS = &INSTINCT_WEIGHTS;

typedef float MoveState[MOVE_WIDTH];

static void sum_up_board(const BoardFeatures *features, float board[BOARD_WIDTH]) {
    memcpy(board, WEIGHTS->board_bias, sizeof WEIGHTS->board_bias);
    layer_add_marks(board, BOARD_WIDTH, WEIGHTS->board_marks, features->marks, BOARD_WORDS);
    layer_add(board, BOARD_WIDTH, WEIGHTS->players, features->players, PLAYER_INPUTS);
    for (int i = 0; i < BOARD_BLOCKS; i++) {
        const BoardBlock *block = &WEIGHTS->board_blocks[i];
        float hidden[BOARD_WIDTH];
        memcpy(hidden, block->bias, sizeof hidden);
        layer_add(hidden, BOARD_WIDTH, block->inward, board, BOARD_WIDTH);
        layer_rectify(hidden, BOARD_WIDTH);
        layer_add(board, BOARD_WIDTH, block->outward, hidden, BOARD_WIDTH);
    }
}

static void describe_moves(const float *board, const MoveFeatures *features, int count, MoveState *moves) {
    float gate[MOVE_WIDTH];
    memcpy(gate, WEIGHTS->gate_bias, sizeof gate);
    layer_add(gate, MOVE_WIDTH, WEIGHTS->gate, board, BOARD_WIDTH);
    for (int move = 0; move < count; move++) {
        const int32_t *places = features[move].places;
        for (int i = 0; i < MOVE_WIDTH; i++) {
            moves[move][i] = (WEIGHTS->places[places[0]][i] + WEIGHTS->places[places[1]][i]) * gate[i];
        }
        layer_add_marks(moves[move], MOVE_WIDTH, WEIGHTS->move_marks, features[move].marks, MOVE_WORDS);
        for (int end = 0; end < 2; end++) {
            moves[move][end] += layer_dot(WEIGHTS->map[places[end]], board, BOARD_WIDTH);
        }
    }
}

static void share_out(const float *weights, MoveState *moves, int count, float *shares) {
    for (int move = 0; move < count; move++) {
        shares[move] = layer_dot(weights, moves[move], MOVE_WIDTH);
    }
    layer_softmax(shares, count);
}

static void weigh_again(const MoveBlock *block, const float *board, MoveState *moves, int count) {
    float shares[MAX_MOVES], rivals[MOVE_WIDTH] = {0}, context[MOVE_WIDTH];
    share_out(block->notice, moves, count, shares);
    layer_add(rivals, MOVE_WIDTH, (const float *)moves, shares, count);
    memcpy(context, block->bias, sizeof context);
    layer_add(context, MOVE_WIDTH, block->from_rivals, rivals, MOVE_WIDTH);
    layer_add(context, MOVE_WIDTH, block->from_board, board, BOARD_WIDTH);
    for (int move = 0; move < count; move++) {
        float hidden[MOVE_WIDTH];
        memcpy(hidden, context, sizeof hidden);
        layer_add(hidden, MOVE_WIDTH, block->inward, moves[move], MOVE_WIDTH);
        layer_rectify(hidden, MOVE_WIDTH);
        layer_add(moves[move], MOVE_WIDTH, block->outward, hidden, MOVE_WIDTH);
    }
}

void instinct_of(const Situation *situation, const Players *players, MoveChances *chances) {
    Scene scene;
    scene_set(&scene, situation);
    BoardFeatures board_seen;
    MoveFeatures moves_seen[MAX_MOVES];
    board_features(&scene, players, &board_seen);
    move_features(&scene, moves_seen);

    int count = scene.legal.count;
    float board[BOARD_WIDTH], shares[MAX_MOVES];
    _Alignas(64) MoveState moves[MAX_MOVES];
    sum_up_board(&board_seen, board);
    describe_moves(board, moves_seen, count, moves);
    for (int i = 0; i < MOVE_BLOCKS; i++) {
        weigh_again(&WEIGHTS->move_blocks[i], board, moves, count);
    }
    share_out(WEIGHTS->head, moves, count, shares);
    chances->count = count;
    for (int move = 0; move < count; move++) {
        chances->moves[move] = (MoveChance){scene.legal.moves[move], shares[move]};
    }
    chances_sort(chances);
}

void human_instinct(const Situation *situation, MoveChances *chances) {
    instinct_of(situation, &(Players){situation->rating, situation->opponent_rating, PACE_BLITZ}, chances);
}
