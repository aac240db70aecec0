#include "lib/human/survey.h"

#include <stdlib.h>

#include "lib/base/macros.h"

const int ROLE_PAWNS[KING + 1] = {
    [PAWN] = 1, [KNIGHT] = 3, [BISHOP] = 3, [ROOK] = 5, [QUEEN] = 9, [KING] = 99};

enum { MAX_EXCHANGE = 64 };

Bitboard squares_beside(Bitboard set) {
    return (set & ~file_squares(0)) >> 1 | (set & ~file_squares(7)) << 1;
}

static Bitboard step_forward(Color color, Bitboard set) {
    return color == WHITE ? set << 8 : set >> 8;
}

Bitboard pawns_attack(Color color, Bitboard pawns) {
    return step_forward(color, squares_beside(pawns));
}

Bitboard squares_ahead(Color color, Square square) {
    Bitboard below = square_bit(square) - 1;
    return square_masks[square].file & (color == WHITE ? ~below : below);
}

int square_distance(Square a, Square b) {
    int files = abs(square_file(a) - square_file(b)), ranks = abs(square_rank(a) - square_rank(b));
    return MAX(files, ranks);
}

static Square cheapest_of(const Position *position, Bitboard pieces) {
    Role role = PAWN;
    while (!(pieces & position->by_role[role])) {
        role++;
    }
    return bitboard_first(pieces & position->by_role[role]);
}

int survey_exchange(const Position *position, Square from, Square to) {
    int gains[MAX_EXCHANGE], count = 1;
    gains[0] = ROLE_PAWNS[piece_role(position->board[to])];
    Color taker = piece_color(position->board[from]);
    Bitboard occupied = position->by_role[NO_ROLE];
    for (;; count++) {
        occupied ^= square_bit(from);
        taker = color_other(taker);
        Bitboard takers = position_attackers(position, to, occupied) & occupied & position->by_color[taker];
        if (!takers) {
            break;
        }
        gains[count] = ROLE_PAWNS[piece_role(position->board[from])] - gains[count - 1];
        from = cheapest_of(position, takers);
    }
    while (--count > 0) {
        gains[count - 1] = MIN(gains[count - 1], -gains[count]);
    }
    return gains[0];
}

int survey_loss(const Position *position, Square square) {
    Bitboard takers = position_attackers(position, square, position->by_role[NO_ROLE]) &
                      position->by_color[color_other(piece_color(position->board[square]))];
    int gain = takers ? survey_exchange(position, cheapest_of(position, takers), square) : 0;
    return MAX(gain, 0);
}

static void add_reach(Survey *survey, Color color, Role role, Bitboard squares) {
    survey->twice[color] |= survey->reach[color][NO_ROLE] & squares;
    survey->reach[color][NO_ROLE] |= squares;
    survey->reach[color][role] |= squares;
}

static void find_reach(const Position *position, Color color, Survey *survey) {
    Bitboard occupied = position->by_role[NO_ROLE];
    Bitboard pushed = step_forward(color, position_pieces(position, color, PAWN));
    add_reach(survey, color, PAWN, (pushed & ~file_squares(0)) >> 1);
    add_reach(survey, color, PAWN, (pushed & ~file_squares(7)) << 1);
    for (Role role = KNIGHT; role <= KING; role++) {
        for (Bitboard set = position_pieces(position, color, role); set;) {
            add_reach(survey, color, role,
                      piece_attacks(piece_make(color, role), bitboard_pop(&set), occupied));
        }
    }
}

void survey_take(const Position *position, Survey *survey) {
    *survey = (Survey){0};
    find_reach(position, WHITE, survey);
    find_reach(position, BLACK, survey);
    for (Color color = WHITE; color <= BLACK; color++) {
        Bitboard attacked =
            position->by_color[color] & ~position->by_role[KING] & survey->reach[color_other(color)][NO_ROLE];
        while (attacked) {
            Square square = bitboard_pop(&attacked);
            int loss = bitboard_has(survey->reach[color][NO_ROLE], square)
                           ? survey_loss(position, square)
                           : ROLE_PAWNS[piece_role(position->board[square])];
            survey->loose[color] |= loss > 0 ? square_bit(square) : 0;
            survey->worst_loss[color] = MAX(survey->worst_loss[color], loss);
        }
    }
}

Role survey_cheapest(const Survey *survey, Color color, Square square) {
    for (Role role = PAWN; role <= KING; role++) {
        if (bitboard_has(survey->reach[color][role], square)) {
            return role;
        }
    }
    return NO_ROLE;
}

Bitboard survey_safe_squares(const Survey *survey, Color color, Role role) {
    const Bitboard *theirs = survey->reach[color_other(color)];
    Bitboard unsafe = theirs[NO_ROLE] & ~survey->twice[color];
    for (Role lesser = PAWN; ROLE_PAWNS[lesser] < ROLE_PAWNS[role]; lesser++) {
        unsafe |= theirs[lesser];
    }
    return ~unsafe;
}

Bitboard survey_safe_checks(const Position *position, const Survey *survey, Color color) {
    Square king = position_king(position, color_other(color));
    Bitboard checks = 0;
    for (Role role = KNIGHT; role < KING; role++) {
        checks |= piece_attacks(piece_make(color, role), king, position->by_role[NO_ROLE]) &
                  survey->reach[color][role] & survey_safe_squares(survey, color, role);
    }
    return checks & ~position->by_color[color];
}

bool survey_has_fork(const Position *position, const Survey *survey, Color color) {
    Color other = color_other(color);
    Bitboard pieces = position->by_color[other] & ~position->by_role[PAWN];
    Bitboard greater = pieces & ~position->by_role[KNIGHT] & ~position->by_role[BISHOP];
    Bitboard leaps =
        survey->reach[color][KNIGHT] & ~position->by_color[color] & ~survey->reach[other][NO_ROLE];
    while (leaps) {
        if (bitboard_has_several(knight_attacks(bitboard_pop(&leaps)) & greater)) {
            return true;
        }
    }
    Bitboard steps = step_forward(color, position_pieces(position, color, PAWN)) &
                     ~position->by_role[NO_ROLE] & ~survey->reach[other][PAWN];
    Bitboard between = (pieces & ~file_squares(0)) >> 1 & (pieces & ~file_squares(7)) << 1;
    return step_forward(color, steps) & between;
}
