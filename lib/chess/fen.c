#include "lib/chess/fen.h"

#include <string.h>

#include "lib/base/macros.h"
#include "lib/base/text.h"
#include "lib/chess/mechanics.h"

enum {
    FIELD_BOARD,
    FIELD_TURN,
    FIELD_CASTLING,
    FIELD_EN_PASSANT,
    FIELD_HALFMOVES,
    FIELD_FULLMOVES,
    FIELD_COUNT
};
enum { MAX_FEN_BYTES = 200, MAX_COUNTER = 999999, PAWNS_A_SIDE = 8 };

static const char *const COLOR_NAMES[] = {"white", "black"};

static Piece letter_piece(char letter) {
    static const char LETTERS[] = "PNBRQKpnbrqk";
    const char *found = strchr(LETTERS, letter);
    if (!found) {
        return NO_PIECE;
    }
    int index = (int)(found - LETTERS);
    return piece_make(index < KING ? WHITE : BLACK, (Role)(PAWN + index % KING));
}

static Status read_board(const char *text, Position *position, Error *error) {
    for (int rank = 7; rank >= 0; rank--) {
        int file = 0;
        for (; *text && *text != '/'; text++) {
            if (*text >= '1' && *text <= '8') {
                file += *text - '0';
            } else if (letter_piece(*text) == NO_PIECE) {
                return FAIL(error, STATUS_ILLEGAL, "fen_board", "Rank %d holds \"%c\", which is no piece.",
                            rank + 1, *text);
            } else if (file++ < 8) {
                position_put(position, square_make(file - 1, rank), letter_piece(*text));
            }
        }
        if (file != 8) {
            return FAIL(error, STATUS_ILLEGAL, "fen_board", "Rank %d has %d squares instead of 8.", rank + 1,
                        file);
        }
        if (*text++ != (rank ? '/' : '\0')) {
            return FAIL(error, STATUS_ILLEGAL, "fen_board", "The board does not have 8 ranks.");
        }
    }
    return STATUS_OK;
}

/* Material that promotions could have produced also keeps the number of moves below MAX_MOVES, here and in
 * Stockfish. */
static Status check_material(const Position *position, Color color, Error *error) {
    static const int AT_START[] = {[KNIGHT] = 2, [BISHOP] = 2, [ROOK] = 2, [QUEEN] = 1};
    Bitboard kings = position_pieces(position, color, KING);
    if (!kings) {
        return FAIL(error, STATUS_ILLEGAL, "fen_no_king", "There is no %s king.", COLOR_NAMES[color]);
    }
    if (bitboard_has_several(kings)) {
        return FAIL(error, STATUS_ILLEGAL, "fen_extra_king", "There is more than one %s king.",
                    COLOR_NAMES[color]);
    }
    int pawns_needed = 0;
    for (Role role = PAWN; role < KING; role++) {
        pawns_needed += MAX(0, bitboard_count(position_pieces(position, color, role)) - AT_START[role]);
    }
    if (pawns_needed > PAWNS_A_SIDE) {
        return FAIL(error, STATUS_ILLEGAL, "fen_too_many_pieces",
                    "There are too many %s pieces: pawns and promoted pieces come to more than 8.",
                    COLOR_NAMES[color]);
    }
    if (position->by_role[PAWN] & LAST_RANKS) {
        return FAIL(error, STATUS_ILLEGAL, "fen_pawn_rank", "There is a pawn on the first or last rank.");
    }
    return STATUS_OK;
}

/* The rook that K or Q means: the one nearest the edge on that side of the king. */
static Bitboard outermost_rook(const Position *position, Color color, bool king_side) {
    Bitboard below_king = square_bit(position_king(position, color)) - 1;
    Bitboard rooks = position_pieces(position, color, ROOK) & rank_squares(home_rank(color)) &
                     (king_side ? ~below_king : below_king);
    return rooks ? square_bit(king_side ? 63 - __builtin_clzll(rooks) : bitboard_first(rooks)) : 0;
}

static void grant_castling(Position *position, Color color, Bitboard rook) {
    Square king = position_king(position, color);
    rook &= position_pieces(position, color, ROOK) & rank_squares(home_rank(color));
    if (!position->chess960) {
        rook &= square_file(king) == FILE_E ? file_squares(FILE_A) | file_squares(FILE_H) : 0;
    }
    if (rook && square_rank(king) == home_rank(color)) {
        Bitboard below_king = square_bit(king) - 1;
        Bitboard wing = rank_squares(home_rank(color)) & (rook & below_king ? below_king : ~below_king);
        position->castling_rooks = (position->castling_rooks & ~wing) | rook;
    }
}

static Status read_castling(const char *text, Position *position, Error *error) {
    if (string_equal(text, "-")) {
        return STATUS_OK;
    }
    if (strlen(text) > 4 || text[strspn(text, "KQABCDEFGHkqabcdefgh")]) {
        return FAIL(error, STATUS_ILLEGAL, "fen_castling", "\"%.10s\" is not a list of castling rights.",
                    text);
    }
    for (; *text; text++) {
        Color color = *text >= 'a' ? BLACK : WHITE;
        int letter = color == BLACK ? *text : *text - 'A' + 'a';
        grant_castling(position, color,
                       letter > 'h' ? outermost_rook(position, color, letter == 'k')
                                    : file_squares(letter - 'a'));
    }
    return STATUS_OK;
}

/* Whether the last move can have been a pawn's double step over `target`, with a capture there to follow. */
static bool en_passant_fits(const Position *position, Square target) {
    Color us = position->turn, them = color_other(us);
    if (square_rank(target) != (us == WHITE ? 5 : 2)) {
        return false;
    }
    Square pawn = target - pawn_step(us);
    Bitboard checkers =
        attackers_of_color(position, them, position_king(position, us), position->by_role[NO_ROLE]);
    return position->board[pawn] == piece_make(them, PAWN) && position->board[target] == NO_PIECE &&
           position->board[target + pawn_step(us)] == NO_PIECE && !(checkers & ~square_bit(pawn));
}

static Status read_en_passant(const char *text, const Position *position, Square *target, Error *error) {
    *target = NO_SQUARE;
    if (string_equal(text, "-")) {
        return STATUS_OK;
    }
    if (text[0] < 'a' || text[0] > 'h' || text[1] < '1' || text[1] > '8' || text[2]) {
        return FAIL(error, STATUS_ILLEGAL, "fen_en_passant", "\"%.10s\" is not an en passant square.", text);
    }
    Square named = square_make(text[0] - 'a', text[1] - '1');
    *target = en_passant_fits(position, named) ? named : NO_SQUARE;
    return STATUS_OK;
}

static Status read_counter(const char *text, int least, int *counter, Error *error) {
    int64_t value = least;
    if (text && !string_to_int(text, 0, MAX_COUNTER, &value)) {
        return FAIL(error, STATUS_ILLEGAL, "fen_counter", "\"%.12s\" is not a move count from 0 to %d.", text,
                    MAX_COUNTER);
    }
    *counter = (int)MAX(value, least);
    return STATUS_OK;
}

static Status check_checks(const Position *position, Error *error) {
    Color us = position->turn;
    const Bitboard *roles = position->by_role;
    if (attackers_of_color(position, us, position_king(position, color_other(us)), roles[NO_ROLE])) {
        return FAIL(error, STATUS_ILLEGAL, "fen_opponent_in_check", "The side not to move is in check.");
    }
    Bitboard checkers = position->checkers;
    if (!bitboard_has_several(checkers)) {
        return STATUS_OK;
    }
    /* A double check has one uncovered slider, on another line than the piece that moved. */
    bool has_slider = checkers & ~roles[PAWN] & ~roles[KNIGHT];
    Square first = bitboard_pop(&checkers);
    if (!has_slider || bitboard_has_several(checkers) ||
        (line_through(position_king(position, us), first) & checkers)) {
        return FAIL(error, STATUS_ILLEGAL, "fen_impossible_check",
                    "The king stands in an impossible double check: no move could have given it.");
    }
    return STATUS_OK;
}

static Status split_fields(char *text, const char *fields[FIELD_COUNT], Error *error) {
    static const char SPACES[] = " \t\r\n";
    int count = 0;
    char *rest = NULL;
    for (char *field = strtok_r(text, SPACES, &rest); field; field = strtok_r(NULL, SPACES, &rest)) {
        if (count++ < FIELD_COUNT) {
            fields[count - 1] = field;
        }
    }
    if (count < FIELD_HALFMOVES || count > FIELD_COUNT) {
        return FAIL(error, STATUS_ILLEGAL, "fen_fields", "A FEN has 4 to 6 fields, and this has %d.", count);
    }
    return STATUS_OK;
}

Status fen_parse(const char *text, bool chess960, Position *position, Error *error) {
    char copy[MAX_FEN_BYTES + 1];
    size_t length = strnlen(text, sizeof copy);
    if (length > MAX_FEN_BYTES) {
        return FAIL(error, STATUS_ILLEGAL, "fen_fields", "A FEN is at most %d characters long.",
                    MAX_FEN_BYTES);
    }
    memcpy(copy, text, length + 1);
    const char *fields[FIELD_COUNT] = {NULL};
    TRY(split_fields(copy, fields, error));

    *position = (Position){.chess960 = chess960};
    TRY(read_board(fields[FIELD_BOARD], position, error));
    TRY(check_material(position, WHITE, error));
    TRY(check_material(position, BLACK, error));
    if (!string_equal(fields[FIELD_TURN], "w") && !string_equal(fields[FIELD_TURN], "b")) {
        return FAIL(error, STATUS_ILLEGAL, "fen_turn", "The side to move is w or b, not \"%.10s\".",
                    fields[FIELD_TURN]);
    }
    position->turn = *fields[FIELD_TURN] == 'w' ? WHITE : BLACK;
    Square en_passant;
    TRY(read_castling(fields[FIELD_CASTLING], position, error));
    TRY(read_en_passant(fields[FIELD_EN_PASSANT], position, &en_passant, error));
    TRY(read_counter(fields[FIELD_HALFMOVES], 0, &position->halfmove_clock, error));
    TRY(read_counter(fields[FIELD_FULLMOVES], 1, &position->fullmove_number, error));
    position_settle(position, en_passant);
    return check_checks(position, error);
}

/* With no branch on a square, which the processor could not foresee. A gap's digit is written over as it
 * grows. */
static char *write_board(const Position *position, char *out) {
    for (int rank = 7; rank >= 0; rank--) {
        for (int file = 0, gap = 0; file < 8; file++) {
            Piece piece = position->board[square_make(file, rank)];
            gap = (gap + 1) * (piece == NO_PIECE);
            out -= gap > 1;
            *out++ = (char)(piece_letter(piece) + (gap > 0) * ('0' + gap - piece_letter(NO_PIECE)));
        }
        *out++ = rank ? '/' : ' ';
    }
    return out;
}

/* X-FEN: K and Q, unless another rook stands further out, and then the file. */
static char *write_castling(const Position *position, char *out) {
    if (!position->castling_rooks) {
        *out++ = '-';
    }
    for (Color color = WHITE; color <= BLACK; color++) {
        for (int file = FILE_H; file >= FILE_A; file--) {
            Square rook = square_make(file, home_rank(color));
            if (bitboard_has(position->castling_rooks, rook)) {
                bool king_side = rook > position_king(position, color);
                bool outermost = outermost_rook(position, color, king_side) == square_bit(rook);
                int letter = !outermost ? 'A' + file : king_side ? 'K' : 'Q';
                *out++ = (char)(color == WHITE ? letter : letter - 'A' + 'a');
            }
        }
    }
    return out;
}

/* Not by snprintf, which would take half the time of a FEN; a move sends thirty. */
static char *write_counter(int counter, char *out) {
    unsigned value = (unsigned)CLAMP(counter, 0, MAX_COUNTER), power = 1;
    while (value / power >= 10) {
        power *= 10;
    }
    for (*out++ = ' '; power > 0; power /= 10) {
        *out++ = (char)('0' + value / power % 10);
    }
    return out;
}

const char *fen_write(const Position *position, char fen[FEN_SIZE]) {
    char *out = write_board(position, fen);
    out = write_castling(position, stpcpy(out, position->turn == WHITE ? "w " : "b "));
    out =
        stpcpy(stpcpy(out, " "), position->en_passant == NO_SQUARE ? "-" : square_name(position->en_passant));
    *write_counter(position->fullmove_number, write_counter(position->halfmove_clock, out)) = '\0';
    return fen;
}
