/* Sets of squares, and the squares that each piece attacks. The tables are ready before main runs. */
#pragma once

#include "lib/chess/types.h"

static inline Bitboard square_bit(Square square) {
    return (Bitboard)1 << square;
}

static inline int bitboard_count(Bitboard set) {
    return __builtin_popcountll(set);
}

/* The set must not be empty. */
static inline Square bitboard_first(Bitboard set) {
    return __builtin_ctzll(set);
}

static inline Square bitboard_pop(Bitboard *set) {
    Square square = bitboard_first(*set);
    *set &= *set - 1;
    return square;
}

Bitboard piece_attacks(Piece piece, Square from, Bitboard occupied);
/* The squares strictly between two that share a rank, file or diagonal; else empty. */
Bitboard squares_between(Square a, Square b);
/* The whole rank, file or diagonal through both; else empty. */
Bitboard line_through(Square a, Square b);
