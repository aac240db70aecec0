/* The lasting features of one position: pawns, files, room to move and the safety of kings. */
#pragma once

#include "lib/review/tactics.h"

/* From 0, the colour's own back rank, to 7. */
static inline int relative_rank(Color color, Square square) {
    return color == WHITE ? square_rank(square) : 7 - square_rank(square);
}

static inline Color color_on(const Position *position, Square square) {
    return piece_color(position->board[square]);
}

static inline bool role_is_minor(Role role) {
    return role == KNIGHT || role == BISHOP;
}

/* The distance between two squares. */
int king_steps(Square a, Square b);
/* The position with `color` to move, by a pass if need be. False when that would pass over a check. */
bool with_turn(const Position *position, Color color, Position *turned);

/* These ask about the pawn on `square`. */
bool is_passed_pawn(const Position *position, Square square);
bool is_isolated_pawn(const Position *position, Square square);
bool is_doubled_pawn(const Position *position, Square square);

/* Two for each isolated pawn and one for each doubled one, passed pawns aside. */
int pawn_weaknesses(const Position *position, Color color);

/* No enemy pawn can ever attack the piece on `square` by advancing. */
bool is_beyond_pawns(const Position *position, Square square);
/* The squares to which the piece, which is no pawn, can go without being lost. Pins are not considered. */
Bitboard safe_squares(const Position *position, Square square);
static inline int room(const Position *position, Square square) {
    return bitboard_count(safe_squares(position, square));
}
/* Knights and bishops on their back rank. */
int undeveloped(const Position *position, Color color);
bool may_castle(const Position *position, Color color);

/* The pawns on the king's file and those beside it, one or two ranks ahead of it. */
Bitboard king_cover(const Position *position, Color color);
/* The enemy pieces, pawns and king aside, that attack a square next to the king, or its own. */
Bitboard king_attackers(const Position *position, Color color);
/* The first move of a mate in one or two checks that the side which has just moved threatens, or NO_MOVE. */
Move threatened_mate(const Position *position);
/* Each side has at most two pieces beside its king and pawns. */
bool is_ending(const Position *position);
bool is_pawn_ending(const Position *position);
