#include "lib/review/tactics.h"

#include <stddef.h>

int role_worth(Role role) {
    static const int WORTH[] = {
        [PAWN] = 1, [KNIGHT] = 3, [BISHOP] = 3, [ROOK] = 5, [QUEEN] = 9, [KING] = 100};
    return WORTH[role];
}

int material_lead(const Position *position, Color color) {
    int lead = 0;
    for (Role role = PAWN; role < KING; role++) {
        Bitboard pieces = position->by_role[role];
        lead += role_worth(role) * (bitboard_count(pieces & position->by_color[color]) -
                                    bitboard_count(pieces & position->by_color[color_other(color)]));
    }
    return lead;
}

/* The legal capture on `square` by the cheapest piece, or NO_MOVE. */
static Move cheapest_capture(const Position *position, Square square) {
    Bitboard attackers =
        position_attackers(position, square, position->by_role[NO_ROLE]) & position->by_color[position->turn];
    bool last_rank = square_rank(square) == 0 || square_rank(square) == 7;
    for (Role role = PAWN; role <= KING; role++) {
        for (Bitboard set = attackers & position->by_role[role]; set;) {
            Move move = move_make(bitboard_pop(&set), square, role == PAWN && last_rank ? QUEEN : NO_ROLE);
            if (position_is_legal(position, move)) {
                return move;
            }
        }
    }
    return NO_MOVE;
}

int exchange_gain(const Position *position, Square square, Move *first) {
    bool enemy_there = position->by_color[color_other(position->turn)] & square_bit(square);
    Move capture = enemy_there ? cheapest_capture(position, square) : NO_MOVE;
    int gain = 0;
    if (capture != NO_MOVE) {
        Position after = *position;
        position_play(&after, capture);
        gain = material_lead(&after, position->turn) - material_lead(position, position->turn) -
               exchange_gain(&after, square, NULL);
    }
    if (first) {
        *first = gain > 0 ? capture : NO_MOVE;
    }
    return gain > 0 ? gain : 0;
}

static bool has_legal_move(const Position *position) {
    MoveList list;
    position_legal_moves(position, &list);
    return list.count > 0;
}

bool is_checkmate(const Position *position) {
    return position->checkers && !has_legal_move(position);
}

bool is_stalemate(const Position *position) {
    return !position->checkers && !has_legal_move(position);
}

static Bitboard friends_of(const Position *position, Square square) {
    return position->by_color[piece_color(position->board[square])];
}

static Bitboard enemies_of(const Position *position, Square square) {
    return position->by_role[NO_ROLE] & ~friends_of(position, square);
}

Bitboard targets_of(const Position *position, Square square) {
    return piece_attacks(position->board[square], square, position->by_role[NO_ROLE]) &
           enemies_of(position, square);
}

Bitboard attackers_of(const Position *position, Square square) {
    return position_attackers(position, square, position->by_role[NO_ROLE]) & enemies_of(position, square);
}

bool is_defended(const Position *position, Square square) {
    Bitboard without_attackers = position->by_role[NO_ROLE] & ~attackers_of(position, square);
    return position_attackers(position, square, without_attackers) & friends_of(position, square);
}

bool is_in_danger(const Position *position, Square square) {
    Bitboard attackers = attackers_of(position, square);
    if (attackers && !is_defended(position, square)) {
        return true;
    }
    while (attackers) {
        if (worth_on(position, bitboard_pop(&attackers)) < worth_on(position, square)) {
            return true;
        }
    }
    return false;
}

Square piece_behind(const Position *position, Square viewer, Square square) {
    Bitboard seen = piece_attacks(piece_make(WHITE, QUEEN), square, position->by_role[NO_ROLE]) &
                    line_through(viewer, square) & position->by_role[NO_ROLE];
    while (seen) {
        Square candidate = bitboard_pop(&seen);
        if (squares_between(viewer, candidate) & square_bit(square)) {
            return candidate;
        }
    }
    return NO_SQUARE;
}

Square pinner_of(const Position *position, Square square, Square shielded) {
    for (Bitboard attackers = attackers_of(position, square); attackers;) {
        Square attacker = bitboard_pop(&attackers);
        if (role_slides(role_on(position, attacker)) &&
            piece_behind(position, attacker, square) == shielded) {
            return attacker;
        }
    }
    return NO_SQUARE;
}

Bitboard fork_victims(const Position *position, Square square) {
    Bitboard victims = 0;
    for (Bitboard targets = targets_of(position, square) & ~position->by_role[PAWN]; targets;) {
        Square target = bitboard_pop(&targets);
        bool strikes_back = attackers_of(position, square) & square_bit(target);
        if (worth_on(position, target) > worth_on(position, square) ||
            (!is_defended(position, target) && !strikes_back)) {
            victims |= square_bit(target);
        }
    }
    return victims;
}

bool is_back_rank_mate(const Position *position) {
    Color mated = position->turn;
    Square king = position_king(position, mated);
    Bitboard back_rank = (Bitboard)0xff << (mated == WHITE ? 0 : 56);
    if (!(back_rank & square_bit(king)) || !(back_rank & position->checkers)) {
        return false;
    }
    for (Bitboard flights = piece_attacks(position->board[king], king, 0) & ~back_rank; flights;) {
        Square flight = bitboard_pop(&flights);
        if (!(position->by_color[mated] & square_bit(flight)) || attackers_of(position, flight)) {
            return false;
        }
    }
    return true;
}
