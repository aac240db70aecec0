#include "lib/review/annotate.h"

#include <string.h>

#include "lib/base/macros.h"
#include "lib/base/text.h"
#include "lib/chess/notation.h"
#include "lib/review/reasons.h"

/* PGN's numbers for ! ? !! ?? !? ?! are 1 to 6. */
enum { LAST_MOVE_NAG = 6 };

static const struct {
    const char *label, *name;
    uint8_t nag;
} MARKS[] = {
    {"only_move", "Only move", 1}, {"mistake", "Mistake", 2},       {"brilliant", "Brilliant", 3},
    {"blunder", "Blunder", 4},     {"inaccuracy", "Inaccuracy", 6},
};

/* A reason's code is a verb and a claim. */
static const struct {
    const char *code, *words;
} VERBS[] = {{"allows_", "Allows"},
             {"misses_", "Misses"},
             {"finds_", "Finds"},
             {"loses_", "Loses"},
             {"avoids_", "The next best move allows"}},
  CLAIMS[] =
      {
          {"back_rank_mate", "a back-rank mate"},
          {"stalemate", "stalemate"},
          {"mate", "mate"},
          {"fork", "a fork"},
          {"pin", "a pin"},
          {"skewer", "a skewer"},
          {"discovered_attack", "a discovered attack"},
          {"promotion", "a promotion"},
          {"free_piece", "a free capture"},
          {"exchange", "an exchange of pieces"},
          {"material", "a win of material"},
          {"recapture", "a recapture"},
          {"trap", "the trapping of a piece"},
          {"overload", "the overloading of a defender"},
          {"removal", "the removal of a defender"},
          {"mate_threat", "a threat of mate that wins material"},
          {"attack", "an attack on the king"},
          {"open_king", "a breach in the king's cover"},
          {"stuck_king", "the loss of the right to castle"},
          {"castling", "the moment to castle"},
          {"tempo", "a gain of time"},
          {"development", "a developing move"},
          {"break", "a pawn break"},
          {"centre", "a gain in the centre"},
          {"outpost", "an outpost"},
          {"weak_pawn", "a weakening of the pawns"},
          {"file", "the taking of an open file"},
          {"seventh", "a rook on the seventh rank"},
          {"shut_in", "the shutting in of a piece"},
          {"bind", "an awkward pin"},
          {"activity", "an active move"},
          {"initiative", "a move that makes a threat"},
          {"prevention", "a move that stops the opponent's plan"},
          {"order", "the right order of moves"},
          {"trade", "a favourable trade"},
          {"passed_pawn", "a passed pawn's advance"},
          {"opposition", "the opposition"},
          {"active_king", "the king's advance"},
          {"perpetual", "perpetual check"},
},
  /* For the error that does its harm by itself. */
    DEEDS[] = {
        {"allows_open_king", "Loosens the king's cover"},
        {"allows_stuck_king", "Gives up castling"},
        {"allows_tempo", "Loses time"},
        {"allows_centre", "Gives up the centre"},
        {"allows_weak_pawn", "Weakens the pawns"},
        {"allows_shut_in", "Leaves a piece passive"},
        {"allows_draw", "Turns a won ending into a draw"},
};

static const char *text_at(const json_t *object, const char *key) {
    return json_string_value(json_object_get(object, key));
}

static const char *text_of_item(const json_t *object, const char *key, json_int_t index) {
    return json_string_value(json_array_get(json_object_get(object, key), (size_t)index));
}

static void add_claim(Text *comment, const json_t *reason, const char *verb, const char *claim) {
    for (int i = 0; i < COUNT_OF(CLAIMS); i++) {
        if (string_equal(claim, CLAIMS[i].code)) {
            text_printf(comment, " %s %s", verb, CLAIMS[i].words);
            json_int_t mate_in = json_integer_value(json_object_get(reason, "mate_in"));
            if (mate_in > 0) {
                text_printf(comment, " in %d", (int)mate_in);
            }
            text_printf(comment, " (%s).",
                        text_of_item(reason, "san", json_integer_value(json_object_get(reason, "at"))));
        }
    }
}

static void add_sentence(Text *comment, const json_t *reason) {
    const char *code = text_at(reason, "code");
    const char *piece = text_of_item(reason, "pieces", 0), *square = text_of_item(reason, "squares", 0);
    for (int i = 0; i < COUNT_OF(DEEDS); i++) {
        if (string_equal(code, DEEDS[i].code) && json_integer_value(json_object_get(reason, "at")) == 0) {
            text_printf(comment, " %s.", DEEDS[i].words);
            return;
        }
    }
    if (string_equal(code, "ignores_threat") || string_equal(code, "moves_defender")) {
        text_printf(comment, " %s %s.",
                    code[0] == 'i' ? "Does not meet the threat of" : "Moves a defender away, allowing",
                    text_of_item(reason, "san", 1));
    } else if (string_equal(code, "allows_trade")) {
        text_add(comment, " Leads to a bad trade.");
    } else if (string_equal(code, "hangs_piece") || string_equal(code, "sacrifice")) {
        text_printf(comment, " %s the %s on %s.", code[0] == 'h' ? "Hangs" : "Offers", piece, square);
    } else if (string_equal(code, "loses_material")) {
        text_add(comment, " Loses material.");
    } else if (string_equal(code, "better_line")) {
        text_printf(comment, " %s was better.", text_of_item(reason, "san", 0));
    } else {
        for (int i = 0; i < COUNT_OF(VERBS); i++) {
            if (string_starts_with(code, VERBS[i].code)) {
                add_claim(comment, reason, VERBS[i].words, code + strlen(VERBS[i].code));
            }
        }
    }
}

static void add_score(Text *comment, const json_t *score) {
    const json_t *mate = json_object_get(score, "mate");
    if (json_is_null(mate)) {
        text_printf(comment, "[%%eval %.2f]", (double)json_integer_value(json_object_get(score, "cp")) / 100);
    } else if (json_integer_value(mate) != 0) {
        text_printf(comment, "[%%eval #%d]", (int)json_integer_value(mate));
    }
}

static void add_old_comment(Text *comment, const char *old) {
    const char *score = old ? strstr(old, "[%eval") : NULL;
    const char *score_end = score ? strchr(score, ']') : NULL;
    if (score_end) {
        text_printf(comment, " %.*s%s", (int)(score - old), old, score_end + 1 + (score_end[1] == ' '));
    } else if (old) {
        text_printf(comment, " %s", old);
    }
}

static void set_mark(PgnNode *node, uint8_t nag) {
    uint8_t old[PGN_MAX_NAGS];
    int old_count = node->nag_count;
    memcpy(old, node->nags, sizeof old);
    node->nags[0] = nag;
    node->nag_count = 1;
    for (int i = 0; i < old_count && node->nag_count < PGN_MAX_NAGS; i++) {
        if (old[i] > LAST_MOVE_NAG) {
            node->nags[node->nag_count++] = old[i];
        }
    }
}

/* The line is hung where it leaves the game, and left out when the game itself goes on to play it. */
static Status add_variation(Arena *arena, PgnNode *node, Position position, const json_t *line,
                            Error *error) {
    Move moves[MAX_REASON_PLIES];
    int count = MIN((int)json_array_size(line), MAX_REASON_PLIES), shared = 0;
    for (int i = 0; i < count; i++) {
        TRY(uci_parse(&position, json_string_value(json_array_get(line, (size_t)i)), &moves[i], error));
        position_play(&position, moves[i]);
    }
    PgnNode *first = node;
    while (shared < count && node && node->move == moves[shared]) {
        node = node->next;
        shared++;
    }
    if (!node) { /* the game ends within the line, which then stands beside its first move */
        node = first;
        shared = 0;
    }
    while (node && shared < count && node->alternative) {
        node = node->alternative;
        if (node->move == moves[shared]) {
            return STATUS_OK;
        }
    }
    if (node && shared < count) {
        node->alternative = pgn_line(arena, moves + shared, count - shared);
    }
    return STATUS_OK;
}

static Status annotate_move(Arena *arena, const json_t *move, const Position *position, PgnNode *node,
                            Error *error) {
    Text *comment = text_in(arena);
    add_score(comment, json_object_get(move, "score"));
    add_old_comment(comment, node->comment);
    for (int i = 0; i < COUNT_OF(MARKS); i++) {
        if (string_equal(text_at(move, "label"), MARKS[i].label)) {
            set_mark(node, MARKS[i].nag);
            bool missed = json_is_true(json_object_get(move, "missed_chance"));
            text_printf(comment, " %s%s.", MARKS[i].name, missed ? ", and a missed chance" : "");
        }
    }
    const json_t *reasons = json_object_get(move, "reasons");
    for (size_t i = 0; i < json_array_size(reasons); i++) {
        const json_t *reason = json_array_get(reasons, i);
        add_sentence(comment, reason);
        if (!string_equal(text_at(reason, "code"), "holds")) {
            TRY(add_variation(arena, node, *position, json_object_get(reason, "line"), error));
        }
    }
    const json_t *refutation = json_object_get(move, "refutation");
    if (refutation) {
        TRY(add_variation(arena, node, *position, json_object_get(refutation, "line"), error));
    }
    node->comment = comment->length ? string_trim(comment->bytes) : NULL;
    return STATUS_OK;
}

static void add_accuracy_tag(Arena *arena, PgnGame *game, const char *tag, const json_t *accuracy) {
    if (json_is_number(accuracy)) {
        pgn_set_tag(game, arena, tag, arena_printf(arena, "%.1f", json_number_value(accuracy)));
    }
}

Status review_annotate(Arena *arena, const json_t *review, PgnGame *game, Error *error) {
    pgn_set_tag(game, arena, "Annotator",
                arena_printf(arena, "Flightsquare, with %s", text_at(review, "engine")));
    const json_t *accuracy = json_object_get(review, "accuracy"), *moves = json_object_get(review, "moves");
    add_accuracy_tag(arena, game, "WhiteAccuracy", json_object_get(accuracy, "white"));
    add_accuracy_tag(arena, game, "BlackAccuracy", json_object_get(accuracy, "black"));

    Position position = game->start;
    PgnNode *node = game->first;
    for (size_t ply = 0; node && ply < json_array_size(moves); ply++, node = node->next) {
        TRY(annotate_move(arena, json_array_get(moves, ply), &position, node, error));
        position_play(&position, node->move);
    }
    return STATUS_OK;
}
