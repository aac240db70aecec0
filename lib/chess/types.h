/* The named types of a chess board. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef enum { WHITE, BLACK } Color;
typedef enum { NO_ROLE, PAWN, KNIGHT, BISHOP, ROOK, QUEEN, KING } Role;

/* A role, plus 8 for Black. */
typedef uint8_t Piece;
/* a1 is 0, b1 is 1, h8 is 63. */
typedef int Square;
typedef uint64_t Bitboard;
/* Equal for positions that count as the same under the repetition rule. Stored, so its keys never change. */
typedef uint64_t PositionHash;
typedef int Centipawns;

/* Origin in bits 0-5, target in bits 6-11, the Role promoted to in bits 12-14. Castling is the king moving
 * onto its own rook. Every variant uses this form, and games are stored in it. */
typedef uint16_t Move;

enum { NO_PIECE = 0, NO_SQUARE = -1, NO_MOVE = 0, MAX_MOVES = 256 };

typedef struct {
    Move moves[MAX_MOVES];
    int count;
} MoveList;

static inline Color color_other(Color color) {
    return color == WHITE ? BLACK : WHITE;
}

static inline Piece piece_make(Color color, Role role) {
    return (Piece)(color << 3 | role);
}

static inline Role piece_role(Piece piece) {
    return (Role)(piece & 7);
}

static inline Color piece_color(Piece piece) {
    return (Color)(piece >> 3);
}

/* As in FEN: upper case for White. */
static inline char piece_letter(Piece piece) {
    return ".PNBRQK..pnbrqk."[piece];
}

static inline Square square_make(int file, int rank) {
    return rank * 8 + file;
}

static inline int square_file(Square square) {
    return square & 7;
}

static inline int square_rank(Square square) {
    return square >> 3;
}

/* "e4", in static memory. */
const char *square_name(Square square);

static inline Move move_make(Square from, Square to, Role promotion) {
    return (Move)(from | to << 6 | promotion << 12);
}

static inline Square move_from(Move move) {
    return move & 63;
}

static inline Square move_to(Move move) {
    return move >> 6 & 63;
}

static inline Role move_promotion(Move move) {
    return (Role)(move >> 12 & 7);
}
