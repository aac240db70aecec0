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

static inline bool bitboard_has(Bitboard set, Square square) {
    return set >> square & 1;
}

static inline bool bitboard_has_several(Bitboard set) {
    return (set & (set - 1)) != 0;
}

static inline Bitboard file_squares(int file) {
    return (Bitboard)0x0101010101010101 << file;
}

static inline Bitboard rank_squares(int rank) {
    return (Bitboard)0xff << (rank * 8);
}

/* The priority for a constructor that uses the tables. */
#define BITBOARD_TABLES_READY 201

#define ALL_SQUARES (~(Bitboard)0)
#define DARK_SQUARES ((Bitboard)0xaa55aa55aa55aa55)

/* Read these through the functions below. No mask holds its own square. */
typedef struct {
    Bitboard pawn[2], knight, king;
    Bitboard file, rank, diagonal, antidiagonal;
} SquareMasks;
extern SquareMasks square_masks[64];
extern uint8_t rank_reach[64][8]; /* by the rank's six inner squares, then by the slider's file */

static inline Bitboard pawn_attacks(Color color, Square from) {
    return square_masks[from].pawn[color];
}

static inline Bitboard knight_attacks(Square from) {
    return square_masks[from].knight;
}

static inline Bitboard king_attacks(Square from) {
    return square_masks[from].king;
}

/* What a bishop or a rook would attack on an empty board. */
static inline Bitboard bishop_rays(Square from) {
    return square_masks[from].diagonal | square_masks[from].antidiagonal;
}

static inline Bitboard rook_rays(Square from) {
    return square_masks[from].file | square_masks[from].rank;
}

/* Hyperbola quintessence, for a line with one square a rank: a subtraction borrows up to the first blocker,
 * and a byte swap does the same downwards. It needs 5 kB of tables where magic bitboards need 800. */
static inline Bitboard line_attacks(Bitboard line, Square from, Bitboard occupied) {
    Bitboard blockers = occupied & line;
    Bitboard upward = blockers - square_bit(from);
    Bitboard downward = __builtin_bswap64(blockers) - square_bit(from ^ 56);
    return (upward ^ __builtin_bswap64(downward)) & line;
}

static inline Bitboard bishop_attacks(Square from, Bitboard occupied) {
    return line_attacks(square_masks[from].diagonal, from, occupied) |
           line_attacks(square_masks[from].antidiagonal, from, occupied);
}

static inline Bitboard rook_attacks(Square from, Bitboard occupied) {
    int shift = from & 56;
    Bitboard along_rank = rank_reach[occupied >> (shift + 1) & 63][square_file(from)];
    return line_attacks(square_masks[from].file, from, occupied) | along_rank << shift;
}

static inline Bitboard piece_attacks(Piece piece, Square from, Bitboard occupied) {
    switch (piece_role(piece)) {
    case PAWN:
        return pawn_attacks(piece_color(piece), from);
    case KNIGHT:
        return knight_attacks(from);
    case BISHOP:
        return bishop_attacks(from, occupied);
    case ROOK:
        return rook_attacks(from, occupied);
    case QUEEN:
        return bishop_attacks(from, occupied) | rook_attacks(from, occupied);
    case KING:
        return king_attacks(from);
    default:
        return 0;
    }
}

/* The whole rank, file or diagonal through both; else empty. */
static inline Bitboard line_through(Square a, Square b) {
    const SquareMasks *masks = &square_masks[a];
    Bitboard line = bitboard_has(masks->file, b)           ? masks->file
                    : bitboard_has(masks->rank, b)         ? masks->rank
                    : bitboard_has(masks->diagonal, b)     ? masks->diagonal
                    : bitboard_has(masks->antidiagonal, b) ? masks->antidiagonal
                                                           : 0;
    return line ? line | square_bit(a) : 0;
}

/* The squares strictly between two that share a rank, file or diagonal; else empty. */
static inline Bitboard squares_between(Square a, Square b) {
    Bitboard span = line_through(a, b) & ((ALL_SQUARES << a) ^ (ALL_SQUARES << b));
    return span & (span - 1);
}
