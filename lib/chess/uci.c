#include <string.h>

#include "lib/chess/mechanics.h"
#include "lib/chess/notation.h"

const char *uci_write(const Position *position, Move move, char uci[UCI_SIZE]) {
    Square from = move_from(move), to = move_to(move);
    if (!position->chess960 && position_is_castling(position, move)) {
        to = castled_king(from, to);
    }
    memcpy(uci, square_name(from), 2);
    memcpy(uci + 2, square_name(to), 3);
    if (move_promotion(move)) {
        uci[4] = piece_letter(piece_make(BLACK, move_promotion(move)));
        uci[5] = '\0';
    }
    return uci;
}

static Square read_square(const char *text) {
    bool valid = text[0] >= 'a' && text[0] <= 'h' && text[1] >= '1' && text[1] <= '8';
    return valid ? square_make(text[0] - 'a', text[1] - '1') : NO_SQUARE;
}

Status uci_split(const char *text, Move *move, Error *error) {
    static const char ROLE_LETTERS[] = "pnbrqk";
    size_t length = strnlen(text, UCI_SIZE);
    if (length == 4 || length == 5) {
        Square from = read_square(text), to = read_square(text + 2);
        const char *letter = strchr(ROLE_LETTERS, text[4]);
        if (from != NO_SQUARE && to != NO_SQUARE && letter) {
            *move = move_make(from, to, *letter ? (Role)(PAWN + (letter - ROLE_LETTERS)) : NO_ROLE);
            return STATUS_OK;
        }
    }
    return FAIL(error, STATUS_MALFORMED, "move_malformed", "\"%.20s\" is not a move such as e2e4 or e7e8q.",
                text);
}

Status uci_parse(const Position *position, const char *text, Move *move, Error *error) {
    TRY(uci_split(text, move, error));
    Square from = move_from(*move), to = move_to(*move), king = position_king(position, position->turn);
    Square rook = to;
    bool castles = from == king && !move_promotion(*move) && square_rank(from) == home_rank(position->turn) &&
                   square_rank(to) == square_rank(from);
    if (position->chess960) {
        castles &= position_is_castling(position, *move);
    } else {
        castles &= square_file(from) == FILE_E && to == castled_king(from, to);
        rook = castling_rook(position, to > from);
    }
    if (!castles) {
        return check_plain_move(position, *move, error);
    }
    TRY(check_castling(position, rook, error));
    *move = move_make(king, rook, NO_ROLE);
    return STATUS_OK;
}
