/* Turns an error in a game into a puzzle, when its punishment has one clearly winning move at each step. */
#pragma once

#include "engine/pool/engine.h"
#include "lib/chess/replay.h"
#include "lib/review/course.h"

/* Whether a move deserves a closer look, from its player's win chance (0-100) before and after it. */
bool miner_suspects(double chance_before, double chance_after);
/* Tries the move at index `ply` of a standard game. `line` gets that move and the solution, or is left empty
 * when there is no puzzle. A quick search finds the line and a deeper one must agree at every step. Fails as
 * engine_search does. */
Status miner_try(Engine *engine, const Replay *game, int ply, Course *line, Error *error);
