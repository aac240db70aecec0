/* What a player sees in one position: material, loose pieces, forks, pins. Nothing here allocates. */
#pragma once

#include "lib/chess/bitboard.h"
#include "lib/chess/position.h"

/* In pawns: 1, 3, 3, 5, 9, and more than all the rest for a king. NO_ROLE is worth 0. */
int role_worth(Role role);
/* The material of `color` less the opponent's, in pawns. */
int material_lead(const Position *position, Color color);
/* What the side to move wins, in pawns, by the best series of legal captures on `square`; 0 when it does
 * better not to begin. `first`, when given, receives the capture to begin with, or NO_MOVE. */
int exchange_gain(const Position *position, Square square, Move *first);

static inline Role role_on(const Position *position, Square square) {
    return piece_role(position->board[square]);
}

static inline int worth_on(const Position *position, Square square) {
    return role_worth(role_on(position, square));
}

static inline bool role_slides(Role role) {
    return role == BISHOP || role == ROOK || role == QUEEN;
}

bool is_checkmate(const Position *position);
bool is_stalemate(const Position *position);

/* The functions below ask about the piece on `square`, which must not be empty. */

/* The enemy pieces that it attacks. */
Bitboard targets_of(const Position *position, Square square);
/* The enemy pieces that attack it. */
Bitboard attackers_of(const Position *position, Square square);
/* A defender that stands behind an attacker counts. */
bool is_defended(const Position *position, Square square);
/* Attacked while undefended, or attacked by a cheaper piece. */
bool is_in_danger(const Position *position, Square square);
/* The first piece past it as seen from `viewer`, which shares a rank, file or diagonal with it; or NO_SQUARE.
 */
Square piece_behind(const Position *position, Square viewer, Square square);
/* The enemy piece that pins it to the piece on `shielded`, or NO_SQUARE. */
Square pinner_of(const Position *position, Square square, Square shielded);
/* The pieces, pawns aside, that it threatens to win: greater ones, and loose ones that cannot take it first.
 */
Bitboard fork_victims(const Position *position, Square square);

/* Whether the side to move, which is mated, was mated along its back rank, with nothing but its own men
 * keeping the king from stepping forward. */
bool is_back_rank_mate(const Position *position);
