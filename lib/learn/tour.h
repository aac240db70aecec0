/* A first exercise with no kings in play: one piece visits every star and takes every black man, while
 * nothing else moves. Nothing here allocates. */
#pragma once

#include "lib/chess/bitboard.h"
#include "lib/chess/fen.h"

enum { MAX_TOUR_TARGETS = 6 };

typedef struct {
    Piece board[64];
    Square walker;
    Bitboard targets; /* the stars and black men that are left */
} Tour;

/* `layout` is like "Ra1 Pa3 pc7 *a6": the walker, the other men, and the stars. It must be well formed. */
Tour tour_read(const char *layout);
/* Those of every white man. A pawn stops short of the last rank. */
void tour_moves(const Tour *tour, MoveList *moves);
void tour_play(Tour *tour, Move move);
/* The fewest moves that finish it, and the first of them; -1 when none do. */
int tour_solve(const Tour *tour, Move *first);
/* Returns `fen`, in which White is to move. */
const char *tour_fen(const Tour *tour, char fen[FEN_SIZE]);
