/* The parts of the rules that the files of lib/chess share. Other code uses position.h. */
#pragma once

#include "lib/base/status.h"
#include "lib/chess/position.h"

enum { FILE_A, FILE_B, FILE_C, FILE_D, FILE_E, FILE_F, FILE_G, FILE_H };

#define LAST_RANKS (rank_squares(0) | rank_squares(7))

static inline int home_rank(Color color) {
    return color == WHITE ? 0 : 7;
}

/* What a pawn's step adds to its square. */
static inline int pawn_step(Color color) {
    return color == WHITE ? 8 : -8;
}

static inline Square castled_king(Square king, Square rook) {
    return square_make(rook > king ? FILE_G : FILE_C, square_rank(king));
}

static inline Square castled_rook(Square king, Square rook) {
    return square_make(rook > king ? FILE_F : FILE_D, square_rank(king));
}

/* The pieces of `color` that attack `square`, were the board occupied as `occupied` says. */
static inline Bitboard attackers_of_color(const Position *position, Color color, Square square,
                                          Bitboard occupied) {
    const Bitboard *roles = position->by_role;
    Bitboard own = position->by_color[color];
    Bitboard found = (pawn_attacks(color_other(color), square) & roles[PAWN]) |
                     (knight_attacks(square) & roles[KNIGHT]) | (king_attacks(square) & roles[KING]);
    found |= bishop_attacks(square, occupied) & (roles[BISHOP] | roles[QUEEN]);
    found |= rook_attacks(square, occupied) & (roles[ROOK] | roles[QUEEN]);
    return found & own;
}

/* Whether a move that the piece can make by its shape, other than castling, leaves its king unattacked. */
static inline bool leaves_king_safe(const Position *position, Square from, Square to) {
    Color us = position->turn;
    Square king = position_king(position, us);
    bool en_passant = to == position->en_passant && piece_role(position->board[from]) == PAWN;
    Bitboard taken = square_bit(en_passant ? to - pawn_step(us) : to);
    Bitboard occupied = (position->by_role[NO_ROLE] & ~square_bit(from) & ~taken) | square_bit(to);
    return !(attackers_of_color(position, color_other(us), from == king ? to : king, occupied) & ~taken);
}

/* Where the mover's piece on `from` can go by its shape, castling aside, whatever becomes of its king. */
Bitboard piece_targets(const Position *position, Square from);

typedef enum { CASTLING_LEGAL, CASTLING_NO_RIGHT, CASTLING_BLOCKED, CASTLING_ATTACKED } CastlingVerdict;

/* `rook` may be NO_SQUARE. */
CastlingVerdict castling_verdict(const Position *position, Square rook);
/* The rook with which the side to move still has the right to castle on that wing, or NO_SQUARE. */
Square castling_rook(const Position *position, bool king_side);

/* For setting up: puts a piece on an empty square. */
void position_put(Position *position, Square square, Piece piece);
/* Completes a set-up that has its pieces (one king a side), turn and castling rooks. */
void position_settle(Position *position, Square en_passant);

/* These fail with the codes of uci_parse. The first takes any move but castling. */
Status check_plain_move(const Position *position, Move move, Error *error);
Status check_castling(const Position *position, Square rook, Error *error);
