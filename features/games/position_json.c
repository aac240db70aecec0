/* Every move of a game sends some thirty legal plies, so these are written straight as text. Squares, UCI,
 * SAN and FEN hold nothing that JSON escapes. */
#include "features/games/position_json.h"

#include <string.h>

json_t *square_json(Square square) {
    return square == NO_SQUARE ? json_null() : json_string_nocheck(square_name(square));
}

json_t *fen_json(const Variant *variant, const VariantState *state) {
    char fen[VARIANT_FEN_SIZE];
    variant->write_fen(state, fen);
    return json_string_nocheck(fen);
}

json_t *uci_json(const Variant *variant, const VariantState *state, Move move) {
    char uci[UCI_SIZE];
    variant->write_move(state, move, uci);
    return json_string_nocheck(uci);
}

/* These write at `out`, and give the new end. */
static inline char *write_text(char *out, const char *text) {
    return mempcpy(out, text, strlen(text));
}

static inline char *write_square(char *out, const char *before, Square square) {
    out = write_text(out, before);
    return square == NO_SQUARE ? write_text(out, "null")
                               : write_text(mempcpy(write_text(out, "\""), square_name(square), 2), "\"");
}

static inline char *write_piece(char *out, const char *before, Piece piece) {
    return mempcpy(write_text(out, before), (char[]){'"', piece_letter(piece), '"'}, 3);
}

static char *write_changes(char *out, const MoveDescription *description) {
    out = write_text(out, ",\"changes\":[");
    for (int i = 0; i < description->change_count; i++) {
        const PieceChange *change = &description->changes[i];
        out = write_text(i ? write_text(out, ",") : out, "{\"board\":");
        *out++ = (char)('0' + change->board);
        out = write_piece(out, ",\"piece\":", change->piece);
        out = write_square(out, ",\"from\":", change->from);
        out = write_square(out, ",\"to\":", change->to);
        out = change->becomes ? write_piece(out, ",\"becomes\":", change->becomes) : out;
        *out++ = '}';
    }
    return write_text(out, "]");
}

/* With several boards, the king's square does not say on which it is attacked. */
static char *write_checked_boards(char *out, const VariantState *state) {
    out = write_text(out, ",\"checked_boards\":[");
    for (int board = 0, count = 0; board < MAX_BOARDS; board++) {
        if (state->boards[board].checkers) {
            out = count++ ? write_text(out, ",") : out;
            *out++ = (char)('0' + board);
        }
    }
    return write_text(out, "]");
}

void ply_write(Text *out, const Variant *variant, const VariantState *state, Move move, int64_t clock_ms) {
    enum { NAMES_SIZE = 128, CHANGE_SIZE = 64 }; /* the members' names, and one change with its own */
    char ply[UCI_SIZE + SAN_SIZE + VARIANT_FEN_SIZE + NAMES_SIZE + MAX_PIECE_CHANGES * CHANGE_SIZE];
    MoveDescription description;
    VariantState after = *state;
    variant->describe(state, move, &description);
    variant->play(&after, move);
    char *end = write_text(ply, "{\"uci\":\"");
    variant->write_move(state, move, end);
    end = write_text(write_text(end + strlen(end), "\",\"san\":\""), description.san);
    end = write_text(end, "\",\"fen\":\"");
    variant->write_fen(&after, end);
    end = write_square(end + strlen(end), "\",\"check\":", variant->checked_king(&after));
    end = write_changes(end, &description);
    end = variant->half_moves ? write_checked_boards(end, &after) : end;
    text_append(out, ply, (size_t)(end - ply));
    if (clock_ms >= 0) {
        text_add(out, ",\"clock_ms\":");
        text_add_int(out, clock_ms);
    }
    text_add_char(out, '}');
}

void uci_list_add(Text *list, const Variant *variant, const VariantState *state, Move move) {
    char item[UCI_SIZE + 3] = ",\"";
    variant->write_move(state, move, item + 2);
    size_t length = strlen(item), first = list->length == 1;
    item[length] = '"';
    text_append(list, item + first, length + 1 - first);
}

json_t *ply_json(const Variant *variant, const VariantState *state, Move move) {
    Text text = {0};
    ply_write(&text, variant, state, move, -1);
    return json_verbatim(&text);
}

static json_t *half_moves_json(const Variant *variant, const VariantState *state) {
    HalfMove moves[MAX_HALF_MOVES];
    json_t *array = json_array();
    for (int i = 0, count = variant->half_moves(state, moves); i < count; i++) {
        json_push(array, json_pack("{s:s, s:i, s:s}", "uci", moves[i].uci, "board", moves[i].board, "cause",
                                   moves[i].cause));
    }
    return array;
}

void position_json_put(json_t *object, const Variant *variant, const VariantState *state, bool playable) {
    MoveList moves = {.count = 0};
    if (playable) {
        variant->legal_moves(state, &moves);
    }
    Text legal = {0}, plies = {0};
    text_add_char(&legal, '[');
    text_add_char(&plies, '[');
    for (int i = 0; i < moves.count; i++) {
        uci_list_add(&legal, variant, state, moves.moves[i]);
        text_add(&plies, i ? "," : "");
        ply_write(&plies, variant, state, moves.moves[i], -1);
    }
    text_add_char(&legal, ']');
    text_add_char(&plies, ']');
    json_put(object, "fen", fen_json(variant, state));
    json_put(object, "turn", json_integer(state->turn));
    json_put(object, "check", square_json(variant->checked_king(state)));
    json_put(object, "legal", json_verbatim(&legal));
    json_put(object, "legal_plies", json_verbatim(&plies));
    if (variant->half_moves) {
        json_put(object, "half_moves", half_moves_json(variant, state));
    }
}
