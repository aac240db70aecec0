/* Which moves are legal. */
#include "lib/chess/mechanics.h"

Bitboard piece_targets(const Position *position, Square from) {
    Color us = position->turn;
    Piece piece = position->board[from];
    Bitboard occupied = position->by_role[NO_ROLE];
    if (piece_role(piece) != PAWN) {
        return piece_attacks(piece, from, occupied) & ~position->by_color[us];
    }
    Bitboard prey = position->by_color[color_other(us)];
    prey |= position->en_passant == NO_SQUARE ? 0 : square_bit(position->en_passant);
    Bitboard steps = square_bit(from + pawn_step(us)) & ~occupied;
    if (steps && square_rank(from - pawn_step(us)) == home_rank(us)) {
        steps |= square_bit(from + 2 * pawn_step(us)) & ~occupied;
    }
    return steps | (pawn_attacks(us, from) & prey);
}

Square castling_rook(const Position *position, bool king_side) {
    Bitboard below_king = square_bit(position_king(position, position->turn)) - 1;
    Bitboard rooks = position->castling_rooks & position->by_color[position->turn] &
                     (king_side ? ~below_king : below_king);
    return rooks ? bitboard_first(rooks) : NO_SQUARE;
}

CastlingVerdict castling_verdict(const Position *position, Square rook) {
    Color us = position->turn;
    if (rook == NO_SQUARE || !bitboard_has(position->castling_rooks & position->by_color[us], rook)) {
        return CASTLING_NO_RIGHT;
    }
    Square king = position_king(position, us);
    Square king_to = castled_king(king, rook), rook_to = castled_rook(king, rook);
    Bitboard king_path = squares_between(king, king_to) | square_bit(king_to);
    /* Without the rook, because in Chess960 it may be all that shields the king's new square. */
    Bitboard others = position->by_role[NO_ROLE] ^ square_bit(king) ^ square_bit(rook);
    if (others & (king_path | squares_between(rook, rook_to) | square_bit(rook_to))) {
        return CASTLING_BLOCKED;
    }
    bool attacked = position->checkers != 0;
    while (king_path && !attacked) {
        attacked = attackers_of_color(position, color_other(us), bitboard_pop(&king_path), others) != 0;
    }
    return attacked ? CASTLING_ATTACKED : CASTLING_LEGAL;
}

static Bitboard pinned_pieces(const Position *position, Square king) {
    const Bitboard *roles = position->by_role;
    Bitboard snipers = (bishop_rays(king) & (roles[BISHOP] | roles[QUEEN])) |
                       (rook_rays(king) & (roles[ROOK] | roles[QUEEN]));
    Bitboard pinned = 0;
    for (snipers &= position->by_color[color_other(position->turn)]; snipers;) {
        Bitboard blockers = squares_between(king, bitboard_pop(&snipers)) & roles[NO_ROLE];
        pinned |= bitboard_has_several(blockers) ? 0 : blockers;
    }
    return pinned;
}

/* The squares on which a piece other than the king answers any check. */
static Bitboard answering_squares(const Position *position, Square king) {
    if (!position->checkers) {
        return ALL_SQUARES;
    }
    if (bitboard_has_several(position->checkers)) {
        return 0;
    }
    return position->checkers | squares_between(king, bitboard_first(position->checkers));
}

static inline void add(MoveList *list, Square from, Square to, Role promotion) {
    list->moves[list->count++] = move_make(from, to, promotion);
}

static void add_king_moves(const Position *position, Square king, MoveList *list) {
    for (Bitboard targets = piece_targets(position, king); targets;) {
        Square to = bitboard_pop(&targets);
        if (leaves_king_safe(position, king, to)) {
            add(list, king, to, NO_ROLE);
        }
    }
    for (Bitboard rooks = position->castling_rooks & position->by_color[position->turn]; rooks;) {
        Square rook = bitboard_pop(&rooks);
        if (castling_verdict(position, rook) == CASTLING_LEGAL) {
            add(list, king, rook, NO_ROLE);
        }
    }
}

void position_legal_moves(const Position *position, MoveList *list) {
    Square king = position_king(position, position->turn);
    Bitboard pinned = pinned_pieces(position, king), answering = answering_squares(position, king);
    list->count = 0;
    for (Bitboard movers = position->by_color[position->turn] ^ square_bit(king); movers;) {
        Square from = bitboard_pop(&movers);
        Bitboard targets = piece_targets(position, from);
        bool is_pawn = piece_role(position->board[from]) == PAWN;
        /* En passant empties two squares, so pins and checks do not describe it. */
        if (is_pawn && position->en_passant != NO_SQUARE && bitboard_has(targets, position->en_passant)) {
            targets ^= square_bit(position->en_passant);
            if (leaves_king_safe(position, from, position->en_passant)) {
                add(list, from, position->en_passant, NO_ROLE);
            }
        }
        targets &= bitboard_has(pinned, from) ? answering & line_through(king, from) : answering;
        bool promotes = is_pawn && (targets & LAST_RANKS);
        while (targets) {
            Square to = bitboard_pop(&targets);
            add(list, from, to, promotes ? QUEEN : NO_ROLE);
            if (promotes) {
                add(list, from, to, ROOK);
                add(list, from, to, BISHOP);
                add(list, from, to, KNIGHT);
            }
        }
    }
    add_king_moves(position, king, list);
}

bool position_can_move(const Position *position) {
    for (Bitboard movers = position->by_color[position->turn]; movers;) {
        Square from = bitboard_pop(&movers);
        for (Bitboard targets = piece_targets(position, from); targets;) {
            if (leaves_king_safe(position, from, bitboard_pop(&targets))) {
                return true;
            }
        }
    }
    /* In Chess960 castling can be the only move. */
    return castling_verdict(position, castling_rook(position, true)) == CASTLING_LEGAL ||
           castling_verdict(position, castling_rook(position, false)) == CASTLING_LEGAL;
}

bool position_is_legal(const Position *position, Move move) {
    Square from = move_from(move), to = move_to(move);
    Role promotion = move_promotion(move);
    if (move != move_make(from, to, promotion) || !bitboard_has(position->by_color[position->turn], from)) {
        return false;
    }
    if (position_is_castling(position, move)) {
        return promotion == NO_ROLE && castling_verdict(position, to) == CASTLING_LEGAL;
    }
    bool promotes = piece_role(position->board[from]) == PAWN && bitboard_has(LAST_RANKS, to);
    bool promotion_fits = promotes ? promotion >= KNIGHT && promotion <= QUEEN : promotion == NO_ROLE;
    return promotion_fits && bitboard_has(piece_targets(position, from), to) &&
           leaves_king_safe(position, from, to);
}

uint64_t position_perft(const Position *position, int depth) {
    if (depth == 0) {
        return 1;
    }
    MoveList list;
    position_legal_moves(position, &list);
    if (depth == 1) {
        return (uint64_t)list.count;
    }
    uint64_t total = 0;
    for (int i = 0; i < list.count; i++) {
        Position next = *position;
        position_play(&next, list.moves[i]);
        total += position_perft(&next, depth - 1);
    }
    return total;
}
