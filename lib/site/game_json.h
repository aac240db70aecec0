/* Games and moves as the API gives them, for replies and pushes alike. Nothing here depends on who is
 * looking. */
#pragma once

#include "lib/store/games.h"

/* The API's Ply, for a move that is legal in `state`. */
json_t *ply_json(const Variant *variant, const VariantState *state, Move move);
/* Adds "fen", "turn", "check", "legal" and "legal_plies" to `object`; the last two are empty unless
 * `playable`. */
void position_json_put(json_t *object, const Variant *variant, const VariantState *state, bool playable);
/* The API's Clock, or null. */
json_t *clock_json(TimeControl control);

json_t *game_card_json(const Game *game);
/* Leaves the first `since` plies out of "plies". */
json_t *game_json(Store *store, const Game *game, int since);
