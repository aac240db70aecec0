#include <string.h>

#include "lib/chess/mechanics.h"
#include "lib/chess/notation.h"

/* Writes as much of the origin as tells the piece from others of its kind that could legally go there. */
static char *write_origin(const Position *position, Square from, Square to, char *out) {
    Piece piece = position->board[from];
    Bitboard others = piece_attacks(piece, to, position->by_role[NO_ROLE]) & ~square_bit(from) &
                      position_pieces(position, position->turn, piece_role(piece));
    Bitboard rivals = 0;
    while (others) {
        Square other = bitboard_pop(&others);
        rivals |= leaves_king_safe(position, other, to) ? square_bit(other) : 0;
    }
    bool shares_file = rivals & file_squares(square_file(from));
    bool shares_rank = rivals & rank_squares(square_rank(from));
    if (rivals && (!shares_file || shares_rank)) {
        *out++ = square_name(from)[0];
    }
    if (shares_file) {
        *out++ = square_name(from)[1];
    }
    return out;
}

static char *write_plain_move(const Position *position, Move move, char *out) {
    Square from = move_from(move), to = move_to(move);
    Role role = piece_role(position->board[from]);
    bool captures = position_captured(position, move) != NO_ROLE;
    if (role != PAWN) {
        *out++ = piece_letter(piece_make(WHITE, role));
        out = write_origin(position, from, to, out);
    } else if (captures) {
        *out++ = square_name(from)[0];
    }
    if (captures) {
        *out++ = 'x';
    }
    out = stpcpy(out, square_name(to));
    if (move_promotion(move)) {
        *out++ = '=';
        *out++ = piece_letter(piece_make(WHITE, move_promotion(move)));
    }
    return out;
}

const char *san_write(const Position *position, Move move, char san[SAN_SIZE]) {
    char *out = position_is_castling(position, move)
                    ? stpcpy(san, move_to(move) > move_from(move) ? "O-O" : "O-O-O")
                    : write_plain_move(position, move, san);
    Position after = *position;
    position_play(&after, move);
    if (after.checkers) {
        *out++ = position_can_move(&after) ? '+' : '#';
    }
    *out = '\0';
    return san;
}
