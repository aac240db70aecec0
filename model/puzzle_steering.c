#include "model/puzzle_steering.h"

#include <stdlib.h>

#include "lib/chess/fen.h"
#include "lib/review/tactics.h"

enum { TRADE_LIKING = 12, ATTACK_LIKING = 8, PUSH_LIKING = 5, FEWEST_PAWNS = 5 };

void normalise(MoveChances *choices) {
    float total = 0;
    for (int index = 0; index < choices->count; index++) {
        total += choices->moves[index].chance;
    }
    for (int index = 0; index < choices->count; index++) {
        choices->moves[index].chance /= total;
    }
}

void sharpen(const Position *position, MoveChances *choices) {
    Square king = position_king(position, color_other(position->turn));
    for (int index = 0; index < choices->count; index++) {
        Move move = choices->moves[index].move;
        Position next = *position;
        position_play(&next, move);
        Role taken = position_captured(position, move);
        Bitboard reach =
            piece_attacks(position->board[move_from(move)], move_to(move), next.by_role[NO_ROLE]);
        if (taken > PAWN && exchange_gain(&next, move_to(move), NULL) == role_worth(taken) &&
            material_lead(position, position->turn) >= -1) {
            choices->moves[index].chance /= TRADE_LIKING;
        } else if ((reach & king_attacks(king)) && !next.checkers) {
            choices->moves[index].chance *= ATTACK_LIKING;
        }
    }
}

void push_pawns(const Position *position, MoveChances *choices) {
    for (int index = 0; index < choices->count; index++) {
        choices->moves[index].chance *=
            role_on(position, move_from(choices->moves[index].move)) == PAWN ? PUSH_LIKING : 1;
    }
}

bool trade_down(const Position *position, EndingKind goal, unsigned files, Position *ending) {
    Position bare = *position;
    bare.castling_rooks = 0;
    bare.en_passant = NO_SQUARE;
    bare.halfmove_clock = 0;
    unsigned met[2] = {0};
    for (Square square = 0; square < 64; square++) {
        Role role = role_on(position, square);
        unsigned *roles = &met[piece_color(position->board[square])], bit = 1U << role;
        if (role == PAWN ? !(files >> square_file(square) & 1)
                         : role != KING && !(ENDING_ROLES[goal] & bit & ~*roles)) {
            bare.board[square] = NO_PIECE;
        }
        *roles |= bit;
    }
    char fen[FEN_SIZE];
    return fen_parse(fen_write(&bare, fen), false, ending, &(Error){0}) == STATUS_OK &&
           ending_of(ending) == goal && abs(material_lead(ending, WHITE)) <= 1 &&
           bitboard_count(ending->by_role[PAWN]) >= FEWEST_PAWNS && position_can_move(ending);
}
