/* A situation as its player finds it: the position, its legal moves, and what has just happened. */
#pragma once

#include "lib/human/human.h"
#include "lib/human/survey.h"

enum { REMEMBERED_PLIES = 12 };

typedef struct {
    Position position;
    Survey survey;
    MoveList legal;
    Color us, them;

    /* [0] is the opponent's last move, and the position before it. */
    int remembered;
    Move past_moves[REMEMBERED_PLIES];
    Position past[REMEMBERED_PLIES];
    Survey last_survey; /* of past[0]; empty when nothing is remembered */
} Scene;

void scene_set(Scene *scene, const Situation *situation);

/* The model always sees the board from the mover's side. */
static inline Square scene_square(const Scene *scene, Square square) {
    return scene->us == WHITE ? square : square ^ 56;
}

static inline Bitboard scene_squares(const Scene *scene, Bitboard squares) {
    return scene->us == WHITE ? squares : __builtin_bswap64(squares);
}

/* Where the piece that made a remembered move came to rest, or set out; empty when that is not remembered. */
Bitboard scene_arrival(const Scene *scene, int age);
Bitboard scene_departure(const Scene *scene, int age);
/* The square on which the moving piece ends, which in castling is the king's. */
Square move_arrival(const Position *position, Move move);
