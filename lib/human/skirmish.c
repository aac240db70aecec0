#include "lib/human/skirmish.h"

#include "lib/base/macros.h"

enum { MAX_PLIES = 5, BOUND = 30, MOST_WAYS_OUT = 6 };

static int search(const Position *position, int low, int high, int plies_left);

static int try_move(const Position *position, Move move, int low, int high, int plies_left) {
    int gain = ROLE_PAWNS[position_captured(position, move)] +
               (move_promotion(move) ? ROLE_PAWNS[move_promotion(move)] - ROLE_PAWNS[PAWN] : 0);
    Position after = *position;
    position_play(&after, move);
    return gain - search(&after, gain - high, gain - low, plies_left - 1);
}

static int meet_check(const Position *position, int low, int high, int plies_left) {
    MoveList ways;
    position_legal_moves(position, &ways);
    int best = -BOUND;
    for (int i = 0; i < ways.count && i < MOST_WAYS_OUT && best < high; i++) {
        int gain = try_move(position, ways.moves[i], MAX(low, best), high, plies_left);
        best = MAX(best, gain);
    }
    return best;
}

/* By the cheapest piece that may take there, unless that loses material. */
static Move sound_capture(const Position *position, Square target) {
    Bitboard takers =
        position_attackers(position, target, position->by_role[NO_ROLE]) & position->by_color[position->turn];
    bool last_rank = square_rank(target) == 0 || square_rank(target) == 7;
    for (Role role = PAWN; takers && role <= KING; role++) {
        for (Bitboard set = takers & position->by_role[role]; set;) {
            Square from = bitboard_pop(&set);
            Move move = move_make(from, target, role == PAWN && last_rank ? QUEEN : NO_ROLE);
            if (position_is_legal(position, move)) {
                bool sound = ROLE_PAWNS[role] <= ROLE_PAWNS[piece_role(position->board[target])] ||
                             survey_exchange(position, from, target) >= 0;
                return sound ? move : NO_MOVE;
            }
        }
    }
    return NO_MOVE;
}

static Bitboard all_attacks(const Position *position, Color color) {
    Bitboard attacks = pawns_attack(color, position_pieces(position, color, PAWN));
    for (Bitboard set = position->by_color[color] & ~position->by_role[PAWN]; set;) {
        Square square = bitboard_pop(&set);
        attacks |= piece_attacks(position->board[square], square, position->by_role[NO_ROLE]);
    }
    return attacks;
}

static int search(const Position *position, int low, int high, int plies_left) {
    if (plies_left == 0) {
        return 0;
    }
    if (position->checkers) {
        return meet_check(position, low, high, plies_left);
    }
    int best = 0;
    if (best >= high) {
        return best;
    }
    Bitboard targets =
        all_attacks(position, position->turn) & position->by_color[color_other(position->turn)];
    for (Role role = QUEEN; role >= PAWN && ROLE_PAWNS[role] > MAX(low, best); role--) {
        for (Bitboard set = targets & position->by_role[role]; set && best < high;) {
            Move capture = sound_capture(position, bitboard_pop(&set));
            int gain = capture ? try_move(position, capture, MAX(low, best), high, plies_left) : 0;
            best = MAX(best, gain);
        }
    }
    return best;
}

int skirmish_gain(const Position *position) {
    return search(position, -BOUND, BOUND, MAX_PLIES);
}

static bool mates(const Position *position, Move move) {
    if (!position_is_legal(position, move)) {
        return false;
    }
    Position after = *position;
    position_play(&after, move);
    return after.checkers && !position_can_move(&after);
}

bool skirmish_has_mate(const Position *position, const Survey *survey) {
    Color us = position->turn, them = color_other(us);
    Square king = position_king(position, them);
    Bitboard occupied = position->by_role[NO_ROLE], guarded = 0;
    for (Role role = PAWN; role < KING; role++) {
        guarded |= survey->reach[them][role];
    }
    for (Role role = KNIGHT; role < KING; role++) {
        Piece piece = piece_make(us, role);
        Bitboard posts = piece_attacks(piece, king, occupied) & survey->reach[us][role] &
                         ~position->by_color[us] & ~guarded;
        while (posts) {
            Square to = bitboard_pop(&posts);
            for (Bitboard set = piece_attacks(piece, to, occupied) & position_pieces(position, us, role);
                 set;) {
                if (mates(position, move_make(bitboard_pop(&set), to, NO_ROLE))) {
                    return true;
                }
            }
        }
    }
    return false;
}
