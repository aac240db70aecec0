#include "lib/learn/tables.h"

#include <limits.h>

#include "lib/base/macros.h"

/* The tables have White attack. */
static Square turned(Square square, Color attacker) {
    return attacker == WHITE ? square : square ^ 56;
}

static Men men_of(const Position *position, Color attacker) {
    Men men = {{piece_make(WHITE, KING)}, {turned(position_king(position, attacker), attacker)}, 1};
    for (Bitboard rest = position->by_role[NO_ROLE] & ~position->by_role[KING]; rest; men.count++) {
        Square square = bitboard_pop(&rest);
        Piece piece = position->board[square];
        men.pieces[men.count] = piece_make(piece_color(piece) == attacker ? WHITE : BLACK, piece_role(piece));
        men.squares[men.count] = turned(square, attacker);
    }
    return men;
}

static Square defending_king(const Position *position, Color attacker) {
    return turned(position_king(position, color_other(attacker)), attacker);
}

bool tables_cover(const Position *position, int men) {
    bool opposed_pawns = position_pieces(position, WHITE, PAWN) && position_pieces(position, BLACK, PAWN);
    return !position->castling_rooks &&
           bitboard_count(position->by_role[NO_ROLE]) <= (opposed_pawns ? MIN(men, QUICK_TABLE_MEN) : men);
}

bool tables_win(Tables *tables, const Position *position, Color attacker) {
    bool attacking = position->turn == attacker;
    if (position->en_passant == NO_SQUARE) {
        return bitboard_has(retrograde_wins(tables, men_of(position, attacker), attacking ? WHITE : BLACK),
                            defending_king(position, attacker));
    }
    MoveList legal;
    position_legal_moves(position, &legal);
    for (int index = 0; index < legal.count; index++) {
        Position after = *position;
        position_play(&after, legal.moves[index]);
        if (tables_win(tables, &after, attacker) == attacking) {
            return attacking;
        }
    }
    return !attacking;
}

static int distance_of_defender(Tables *tables, const Position *position, Color attacker) {
    return retrograde_distance(tables, men_of(position, attacker), defending_king(position, attacker));
}

static bool converts(const Position *position, Move move) {
    return position_captured(position, move) != NO_ROLE || move_promotion(move) != NO_ROLE;
}

int tables_distance(Tables *tables, const Position *position, Color attacker) {
    if (position->turn != attacker) {
        return distance_of_defender(tables, position, attacker);
    }
    MoveList legal;
    int least = INT_MAX - 1;
    position_legal_moves(position, &legal);
    for (int index = 0; index < legal.count; index++) {
        Position after = *position;
        position_play(&after, legal.moves[index]);
        if (tables_win(tables, &after, attacker)) {
            int distance =
                converts(position, legal.moves[index]) ? 0 : distance_of_defender(tables, &after, attacker);
            least = MIN(least, distance);
        }
    }
    return least + 1;
}

int tables_distance_after(Tables *tables, const Position *position, Move move, Color attacker) {
    Position after = *position;
    position_play(&after, move);
    return position->turn == attacker && converts(position, move) ? 0
                                                                  : tables_distance(tables, &after, attacker);
}
