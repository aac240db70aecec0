/* `flightsquare perft`: counts move sequences through the same interface that games are played through. */
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "cli/command.h"
#include "lib/base/text.h"
#include "lib/chess/fen.h"
#include "lib/chess/variant.h"

enum { MAX_DEPTH = 64 };

static uint64_t count_sequences(const Variant *variant, const VariantState *state, int depth) {
    if (variant->uci_engine) {
        return position_perft(&state->boards[0], depth); /* copies one board a move instead of four */
    }
    if (depth == 0) {
        return 1;
    }
    MoveList list;
    variant->legal_moves(state, &list);
    if (depth == 1) {
        return (uint64_t)list.count;
    }
    uint64_t total = 0;
    for (int i = 0; i < list.count; i++) {
        VariantState next = *state;
        variant->play(&next, list.moves[i]);
        total += count_sequences(variant, &next, depth - 1);
    }
    return total;
}

static Status set_up(Invocation *invocation, const Variant *variant, VariantState *state) {
    Error *error = invocation->error;
    /* A count must not depend on a random start, so Chess960 begins from the usual array. */
    const char *fen = option_text(invocation, "fen", variant->uci_engine ? START_FEN : NULL);
    if (fen) {
        TRY(variant->parse_fen(fen, state, error));
    } else {
        variant->start(state, &(Rng){0});
    }
    char *rest = NULL;
    char *moves = arena_strdup(invocation->arena, option_text(invocation, "moves", ""));
    for (char *uci = strtok_r(moves, " \t\n", &rest); uci; uci = strtok_r(NULL, " \t\n", &rest)) {
        Move move;
        Status status = variant->parse_move(state, uci, &move, error);
        if (status != STATUS_OK) {
            return FAIL(error, status, error->code, "Cannot play %.20s. %s", uci, error->message);
        }
        variant->play(state, move);
    }
    return STATUS_OK;
}

static Status run(Invocation *invocation) {
    int64_t depth;
    if (!string_to_int(invocation->operands[0], 0, MAX_DEPTH, &depth)) {
        return FAIL(invocation->error, STATUS_MALFORMED, "usage",
                    "DEPTH is a whole number from 0 to %d, not \"%s\".", MAX_DEPTH, invocation->operands[0]);
    }
    const char *name = option_text(invocation, "variant", STANDARD_VARIANT.name);
    const Variant *variant = variant_find(name);
    if (!variant) {
        return FAIL(invocation->error, STATUS_MALFORMED, "usage", "There is no variant \"%s\".", name);
    }
    VariantState state;
    TRY(set_up(invocation, variant, &state));
    printf("%" PRIu64 "\n", count_sequences(variant, &state, (int)depth));
    return STATUS_OK;
}

const Command perft_command = {
    .name = "perft",
    .operands = "DEPTH",
    .min_operands = 1,
    .max_operands = 1,
    .summary = "Count the move sequences of a given length, ignoring draw rules",
    .options = {{"variant", "V", "standard (the default), chess960, line or duplicate"},
                {"fen", "F", "the position to start from"},
                {"moves", "\"e2e4 …\"", "moves to play first"}},
    .run = run,
};
