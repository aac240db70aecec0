/* Says why a move cannot be played. */
#include "lib/chess/mechanics.h"
#include "lib/chess/notation.h"

const char *role_name(Role role) {
    static const char *const NAMES[] = {"piece", "pawn", "knight", "bishop", "rook", "queen", "king"};
    return NAMES[role];
}

/* Where the piece could go were nothing in its way. A pawn's captures still need something to take. */
static Bitboard unhindered_targets(const Position *position, Square from) {
    Piece piece = position->board[from];
    if (piece_role(piece) != PAWN) {
        return piece_attacks(piece, from, 0);
    }
    int step = pawn_step(position->turn);
    bool unmoved = square_rank(from - step) == home_rank(position->turn);
    return square_bit(from + step) | (unmoved ? square_bit(from + 2 * step) : 0);
}

static Status check_path(const Position *position, Square from, Square to, Error *error) {
    const char *name = role_name(piece_role(position->board[from]));
    if (bitboard_has(piece_targets(position, from), to)) {
        return STATUS_OK;
    }
    if (!bitboard_has(unhindered_targets(position, from), to)) {
        return FAIL(error, STATUS_ILLEGAL, "move_wrong_shape", "A %s cannot move from %s to %s.", name,
                    square_name(from), square_name(to));
    }
    if (bitboard_has(position->by_color[position->turn], to)) {
        return FAIL(error, STATUS_ILLEGAL, "move_own_piece", "A piece of the same side stands on %s.",
                    square_name(to));
    }
    return FAIL(error, STATUS_ILLEGAL, "move_blocked", "The %s's way from %s to %s is blocked.", name,
                square_name(from), square_name(to));
}

static Status check_king(const Position *position, Square from, Square to, Error *error) {
    Role role = piece_role(position->board[from]);
    if (leaves_king_safe(position, from, to)) {
        return STATUS_OK;
    }
    if (role == KING) {
        return FAIL(error, STATUS_ILLEGAL, "move_into_check", "The king would be in check on %s.",
                    square_name(to));
    }
    if (position->checkers) {
        return FAIL(error, STATUS_ILLEGAL, "move_in_check", "That move leaves the king in check.");
    }
    return FAIL(error, STATUS_ILLEGAL, "move_pinned", "The %s on %s is pinned to its king.", role_name(role),
                square_name(from));
}

Status check_plain_move(const Position *position, Move move, Error *error) {
    Square from = move_from(move), to = move_to(move);
    Piece piece = position->board[from];
    if (piece == NO_PIECE) {
        return FAIL(error, STATUS_ILLEGAL, "move_no_piece", "There is no piece on %s.", square_name(from));
    }
    if (piece_color(piece) != position->turn) {
        return FAIL(error, STATUS_ILLEGAL, "move_not_yours", "The %s on %s belongs to the other side.",
                    role_name(piece_role(piece)), square_name(from));
    }
    TRY(check_path(position, from, to, error));
    TRY(check_king(position, from, to, error));
    Role promotion = move_promotion(move);
    bool promotes = piece_role(piece) == PAWN && bitboard_has(LAST_RANKS, to);
    if (promotes && promotion == NO_ROLE) {
        return FAIL(error, STATUS_ILLEGAL, "move_promotion_needed",
                    "The pawn reaches %s with its promotion piece missing.", square_name(to));
    }
    if (promotes ? promotion < KNIGHT || promotion > QUEEN : promotion != NO_ROLE) {
        return FAIL(
            error, STATUS_ILLEGAL, "move_promotion_invalid",
            "Only a pawn that reaches the last rank is promoted, and to a queen, rook, bishop or knight.");
    }
    return STATUS_OK;
}

Status check_castling(const Position *position, Square rook, Error *error) {
    switch (castling_verdict(position, rook)) {
    case CASTLING_NO_RIGHT:
        return FAIL(error, STATUS_ILLEGAL, "move_castling_rights",
                    "The right to castle on that side is gone.");
    case CASTLING_BLOCKED:
        return FAIL(error, STATUS_ILLEGAL, "move_castling_blocked", "A piece stands in the way of castling.");
    case CASTLING_ATTACKED:
        return FAIL(error, STATUS_ILLEGAL, "move_castling_check",
                    "The king may not castle out of, through or into check.");
    default:
        return STATUS_OK;
    }
}
