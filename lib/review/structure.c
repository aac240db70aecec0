#include "lib/review/structure.h"

#include <stdlib.h>

#include "lib/base/macros.h"
#include "lib/review/mate_in_one.h"

int king_steps(Square a, Square b) {
    return MAX(abs(square_file(a) - square_file(b)), abs(square_rank(a) - square_rank(b)));
}

bool with_turn(const Position *position, Color color, Position *turned) {
    *turned = *position;
    if (position->turn != color && !position->checkers) {
        position_pass(turned);
    }
    return turned->turn == color;
}

static Bitboard files_beside(Square square) {
    int file = square_file(square);
    return (file > 0 ? file_squares(file - 1) : 0) | (file < 7 ? file_squares(file + 1) : 0);
}

static Bitboard ranks_ahead(Color color, Square square) {
    Bitboard below = square_bit(square & ~7) - 1;
    return color == WHITE ? ~(below | rank_squares(square_rank(square))) : below;
}

static Bitboard enemy_pawns_ahead(const Position *position, Square square) {
    Color color = color_on(position, square);
    return position_pieces(position, color_other(color), PAWN) & ranks_ahead(color, square);
}

bool is_passed_pawn(const Position *position, Square square) {
    return !(enemy_pawns_ahead(position, square) &
             (files_beside(square) | file_squares(square_file(square))));
}

bool is_isolated_pawn(const Position *position, Square square) {
    return !(position_pieces(position, color_on(position, square), PAWN) & files_beside(square));
}

bool is_doubled_pawn(const Position *position, Square square) {
    return bitboard_has_several(position_pieces(position, color_on(position, square), PAWN) &
                                file_squares(square_file(square)));
}

int pawn_weaknesses(const Position *position, Color color) {
    int count = 0;
    for (Bitboard pawns = position_pieces(position, color, PAWN); pawns;) {
        Square pawn = bitboard_pop(&pawns);
        count += is_passed_pawn(position, pawn)
                     ? 0
                     : 2 * is_isolated_pawn(position, pawn) + is_doubled_pawn(position, pawn);
    }
    return count;
}

bool is_beyond_pawns(const Position *position, Square square) {
    return !(enemy_pawns_ahead(position, square) & files_beside(square));
}

static bool is_safe_on(const Position *position, Square from, Square to) {
    Color color = color_on(position, from);
    Bitboard all = position_attackers(position, to, position->by_role[NO_ROLE] & ~square_bit(from));
    Bitboard attackers = all & position->by_color[color_other(color)];
    if (!attackers || worth_on(position, to) >= worth_on(position, from)) {
        return true;
    }
    bool defended = all & position->by_color[color] & ~square_bit(from);
    while (defended && attackers) {
        defended = worth_on(position, bitboard_pop(&attackers)) >= worth_on(position, from);
    }
    return defended;
}

Bitboard safe_squares(const Position *position, Square square) {
    Bitboard safe = 0, reach = piece_attacks(position->board[square], square, position->by_role[NO_ROLE]);
    for (reach &= ~position->by_color[color_on(position, square)]; reach;) {
        Square to = bitboard_pop(&reach);
        safe |= is_safe_on(position, square, to) ? square_bit(to) : 0;
    }
    return safe;
}

static Bitboard back_rank(Color color) {
    return rank_squares(color == WHITE ? 0 : 7);
}

int undeveloped(const Position *position, Color color) {
    return bitboard_count((position->by_role[KNIGHT] | position->by_role[BISHOP]) &
                          position->by_color[color] & back_rank(color));
}

bool may_castle(const Position *position, Color color) {
    return position->castling_rooks & back_rank(color);
}

Bitboard king_cover(const Position *position, Color color) {
    Square king = position_king(position, color);
    Bitboard near = king_attacks(king);
    return position_pieces(position, color, PAWN) & ranks_ahead(color, king) &
           (near | (color == WHITE ? near << 8 : near >> 8));
}

Bitboard king_attackers(const Position *position, Color color) {
    Square king = position_king(position, color);
    Bitboard attackers = 0;
    for (Bitboard zone = king_attacks(king) | square_bit(king); zone;) {
        attackers |= position_attackers(position, bitboard_pop(&zone), position->by_role[NO_ROLE]);
    }
    return attackers & position->by_color[color_other(color)] & ~position->by_role[PAWN] &
           ~position->by_role[KING];
}

static bool is_mated_next(const Position *position) {
    MoveList replies;
    position_legal_moves(position, &replies);
    for (int i = 0; i < replies.count; i++) {
        Position next = *position;
        position_play(&next, replies.moves[i]);
        if (mating_move(&next) == NO_MOVE) {
            return false;
        }
    }
    return true;
}

Move threatened_mate(const Position *position) {
    Position passed;
    if (!with_turn(position, color_other(position->turn), &passed)) {
        return NO_MOVE;
    }
    Move mate = mating_move(&passed);
    MoveList moves;
    position_legal_moves(&passed, &moves);
    for (int i = 0; i < moves.count && mate == NO_MOVE; i++) {
        Position next = passed;
        position_play(&next, moves.moves[i]);
        mate = next.checkers && is_mated_next(&next) ? moves.moves[i] : NO_MOVE;
    }
    return mate;
}

static Bitboard pieces_of(const Position *position, Color color) {
    return position->by_color[color] & ~position->by_role[PAWN] & ~position->by_role[KING];
}

bool is_ending(const Position *position) {
    return bitboard_count(pieces_of(position, WHITE)) <= 2 && bitboard_count(pieces_of(position, BLACK)) <= 2;
}

bool is_pawn_ending(const Position *position) {
    return !pieces_of(position, WHITE) && !pieces_of(position, BLACK);
}
