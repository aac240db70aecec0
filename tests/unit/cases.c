#include "tests/unit/cases.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "lib/base/text.h"
#include "tests/unit/unit.h"

Arena *test_arena(void) {
    static Arena arena;
    json_use_arena(&arena);
    return &arena;
}

json_t *cases_load(const char *name) {
    json_t *cases = json_load_file(arena_printf(test_arena(), "tests/cases/%s", name), 0, NULL);
    assert_non_null(cases);
    return cases;
}

const char *data_path(const char *name) {
    const char *folder = getenv("FLIGHTSQUARE_TEST_DATA");
    const char *path = arena_printf(test_arena(), "%s/%s", folder ? folder : "../shared/data", name);
    return access(path, R_OK) == 0 ? path : NULL;
}

Replay replay_of(const Variant *variant, const char *fen, const char *moves) {
    VariantState start;
    Error error;
    variant->start(&start, &(Rng){0});
    if (fen && variant->parse_fen(fen, &start, &error) != STATUS_OK) {
        fail_msg("%s: %s", fen, error.message);
    }
    Replay replay;
    replay_start(&replay, test_arena(), variant, &start);
    char *rest = arena_strdup(test_arena(), moves);
    while (rest && *rest) {
        const char *uci = strsep(&rest, " ");
        Move move;
        if (variant->parse_move(&replay.current, uci, &move, &error) != STATUS_OK) {
            fail_msg("%s: %s", uci, error.message);
        }
        replay_push(&replay, move);
    }
    return replay;
}

const char *fen_of(const Replay *replay) {
    char *fen = arena_alloc(test_arena(), VARIANT_FEN_SIZE);
    replay->variant->write_fen(&replay->current, fen);
    return fen;
}

static int compare_texts(const void *a, const void *b) {
    return strcmp(a, b);
}

const char *legal_moves_of(const Replay *replay) {
    MoveList list;
    char names[MAX_MOVES][UCI_SIZE];
    replay->variant->legal_moves(&replay->current, &list);
    for (int i = 0; i < list.count; i++) {
        replay->variant->write_move(&replay->current, list.moves[i], names[i]);
    }
    qsort(names, (size_t)list.count, UCI_SIZE, compare_texts);
    Text *text = text_in(test_arena());
    for (int i = 0; i < list.count; i++) {
        text_printf(text, i ? " %s" : "%s", names[i]);
    }
    return text_string(text);
}

const char *joined(const json_t *array) {
    Text *text = text_in(test_arena());
    for (size_t i = 0; i < json_array_size(array); i++) {
        text_printf(text, i ? " %s" : "%s", json_string_value(json_array_get(array, i)));
    }
    return text_string(text);
}

uint64_t perft_of(const Variant *variant, const VariantState *state, int depth) {
    MoveList list;
    variant->legal_moves(state, &list);
    uint64_t total = depth == 1 ? (uint64_t)list.count : 0;
    for (int i = 0; depth > 1 && i < list.count; i++) {
        VariantState after = *state;
        variant->play(&after, list.moves[i]);
        total += perft_of(variant, &after, depth - 1);
    }
    return total;
}
