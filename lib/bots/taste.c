#include "lib/bots/taste.h"

#include "lib/chess/bitboard.h"
#include "lib/review/tactics.h"

enum { RANKS_IN_A_HALF = 4 };

static int ranks_from_home(Color color, Square square) {
    return color == WHITE ? square_rank(square) : 7 - square_rank(square);
}

/* How many of the squares on and around the other king the piece on `square` attacks. */
static int king_pressure(const Position *position, Square square) {
    Piece piece = position->board[square];
    Color other = color_other(piece_color(piece));
    Square king = position_king(position, other);
    Bitboard zone = piece_attacks(piece_make(other, KING), king, 0) | square_bit(king);
    return bitboard_count(zone & piece_attacks(piece, square, position->by_role[NO_ROLE]));
}

MoveTraits move_traits(const Position *position, Move move) {
    Position after = *position;
    position_play(&after, move);
    MoveTraits traits = {.check = after.checkers != 0};
    if (position_is_castling(position, move)) {
        traits.shelter = true;
        return traits;
    }
    Color us = position->turn;
    Square from = move_from(move);
    Square to = move_to(move);
    Role role = piece_role(position->board[from]);
    Role taken = position_captured(position, move);
    traits.capture = taken != NO_ROLE;
    traits.pawn_move = role == PAWN;
    if (role == KING) {
        return traits;
    }
    traits.king_attack = king_pressure(&after, to) > king_pressure(position, from);
    if (role == PAWN) {
        return traits;
    }
    Bitboard attackers = position_attackers(&after, to, after.by_role[NO_ROLE]);
    Bitboard foes = attackers & after.by_color[after.turn];
    bool guarded = (attackers & after.by_color[us]) != 0;
    traits.advance = ranks_from_home(us, to) > ranks_from_home(us, from);
    traits.shelter = guarded && !foes && !traits.capture && ranks_from_home(us, to) < RANKS_IN_A_HALF;
    traits.trade = foes && role_worth(taken) == role_worth(role);
    traits.offers_trade = guarded && !traits.capture && (foes & after.by_role[role]);
    return traits;
}

double taste_appeal(const Taste *taste, const MoveTraits *traits) {
    return traits->advance * taste->advance + traits->pawn_move * taste->pawn_move +
           traits->capture * taste->capture + traits->check * taste->check +
           traits->shelter * taste->shelter + traits->king_attack * taste->king_attack +
           traits->trade * taste->trade + traits->offers_trade * taste->trade / 2;
}
