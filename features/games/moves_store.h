/* Stores a move in each of many games, by one statement and so with one flush of the disk. */
#pragma once

#include "features/games/games_store.h"

/* Whether `after` differs from `before` by one more move, with its times, and by nothing else. */
bool moves_is_plain(const Game *before, const Game *after);
/* As games_save, for different games that each took a plain move. It waits for nobody: `saved[i]` is false
 * too when another holds the game. */
Status moves_save(Store *store, Game *const *games, int count, bool *saved);
