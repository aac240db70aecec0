/* The expected values in tests/cases/, and the public test data. */
#pragma once

#include "lib/base/json.h"
#include "lib/chess/replay.h"

/* Memory that lasts until the program ends; Jansson allocates from it too. */
Arena *test_arena(void);
json_t *cases_load(const char *name);
/* NULL where the public data is absent. */
const char *data_path(const char *name);

static inline const char *text_at(const json_t *object, const char *key) {
    return json_string_value(json_object_get(object, key));
}

/* `fen` may be NULL for the usual start. `moves` are UCI, parted by spaces, and must be legal. */
Replay replay_of(const Variant *variant, const char *fen, const char *moves);
const char *fen_of(const Replay *replay);
/* Sorted, and parted by spaces. */
const char *legal_moves_of(const Replay *replay);
/* The strings of a JSON array, parted by spaces. */
const char *joined(const json_t *array);
uint64_t perft_of(const Variant *variant, const VariantState *state, int depth);
