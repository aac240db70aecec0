/* Moves and positions as the API gives them. */
#pragma once

#include "lib/base/json.h"
#include "lib/chess/variant.h"

json_t *square_json(Square square);
json_t *fen_json(const Variant *variant, const VariantState *state);
json_t *uci_json(const Variant *variant, const VariantState *state, Move move);

/* Adds a move to the text of an array, which holds at least its "[". */
void uci_list_add(Text *list, const Variant *variant, const VariantState *state, Move move);

/* The API's Ply, for a move that is legal in `state`. A negative `clock_ms` is left out. */
void ply_write(Text *out, const Variant *variant, const VariantState *state, Move move, int64_t clock_ms);
/* The same without a clock, as a verbatim value. */
json_t *ply_json(const Variant *variant, const VariantState *state, Move move);
/* Adds "fen", "turn", "check", "legal" and "legal_plies" to `object`; the last two are verbatim, and empty
 * unless `playable`. */
void position_json_put(json_t *object, const Variant *variant, const VariantState *state, bool playable);
