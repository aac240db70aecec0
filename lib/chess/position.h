/* A legal position of standard chess or Chess960. It is a plain value: copy it to keep it. One comes only
 * from position_start, position_start_960, fen_parse, or playing a legal move on another. Nothing here
 * allocates. */
#pragma once

#include "lib/chess/bitboard.h"

typedef struct {
    Bitboard by_color[2];
    Bitboard by_role[KING + 1]; /* [NO_ROLE] holds every piece */
    Piece board[64];
    Bitboard castling_rooks;
    Bitboard checkers; /* the pieces that give check to the side to move */
    PositionHash hash;
    Square en_passant; /* NO_SQUARE unless the capture is legal */
    Color turn;
    int halfmove_clock;
    int fullmove_number;
    bool chess960; /* decides how castling is written */
} Position;

Position position_start(void);
/* `number` is 0-959, in Scharnagl's order. */
Position position_start_960(int number);

void position_legal_moves(const Position *position, MoveList *list);
bool position_is_legal(const Position *position, Move move);
/* `move` must be legal. */
void position_play(Position *position, Move move);
/* Passes the turn. The side to move must not be in check. */
void position_pass(Position *position);

bool position_is_castling(const Position *position, Move move);
/* The role that a legal move takes, en passant included, or NO_ROLE. */
Role position_captured(const Position *position, Move move);
/* The pieces of both colours that attack `square`, were the board occupied as `occupied` says. */
Bitboard position_attackers(const Position *position, Square square, Bitboard occupied);
/* Whether `color` has the material to mate by some series of legal moves. */
bool position_can_mate(const Position *position, Color color);
/* Whether the side to move has any legal move. */
bool position_can_move(const Position *position);

static inline Bitboard position_pieces(const Position *position, Color color, Role role) {
    return position->by_color[color] & position->by_role[role];
}

static inline Square position_king(const Position *position, Color color) {
    return bitboard_first(position_pieces(position, color, KING));
}

/* The number of move sequences `depth` plies long. */
uint64_t position_perft(const Position *position, int depth);
