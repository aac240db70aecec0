/* What meets the eye in a position: who attacks what, and which pieces can be won. Pins are ignored, and
 * material is counted in pawns. It is made for every legal move, so it is built for speed. */
#pragma once

#include "lib/chess/position.h"

extern const int ROLE_PAWNS[KING + 1];

typedef struct {
    Bitboard reach[2][KING + 1]; /* the squares that a colour's pieces of a role attack; [NO_ROLE] has all */
    Bitboard twice[2];
    Bitboard loose[2]; /* pieces that would be lost by an exchange on their square */
    int worst_loss[2];
} Survey;

void survey_take(const Position *position, Survey *survey);
/* What the piece on `from` wins, or loses, by taking on `to` when both sides then take while it pays. */
int survey_exchange(const Position *position, Square from, Square to);
/* What the owner of the piece on `square` would lose there; 0 when it is safe. */
int survey_loss(const Position *position, Square square);
/* The least role of `color` that attacks the square, or NO_ROLE. */
Role survey_cheapest(const Survey *survey, Color color, Square square);
/* The squares on which a piece of that colour and role could stand without being lost at once. */
Bitboard survey_safe_squares(const Survey *survey, Color color, Role role);
/* The squares from which `color` could give check without losing the piece. */
Bitboard survey_safe_checks(const Position *position, const Survey *survey, Color color);
/* Whether a knight or pawn of `color` can safely attack two greater pieces with one move. */
bool survey_has_fork(const Position *position, const Survey *survey, Color color);

Bitboard pawns_attack(Color color, Bitboard pawns);
/* The squares ahead of a pawn on its own file. */
Bitboard squares_ahead(Color color, Square square);
/* The set moved one file each way. */
Bitboard squares_beside(Bitboard set);
/* In king's steps. */
int square_distance(Square a, Square b);
