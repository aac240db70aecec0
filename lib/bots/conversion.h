/* Getting on with a game. The model of human play sees only the last few moves, so by itself it would shuffle
 * a won ending into a draw. `worth` is the position's, for the side to move. */
#pragma once

#include "lib/bots/skill.h"
#include "lib/chess/replay.h"

/* What multiplies a move's chance for going back to an earlier position, or for letting the opponent draw by
 * doing so; 1 for any other move. `best` may be NO_MOVE. */
double repetition_weight(const Replay *replay, Move move, Move best, Centipawns worth);
/* Whether the game is won, and has lately gone nowhere. */
bool conversion_is_stalled(const Position *position, Centipawns worth);
/* With one man against a bare king, the quickest way to win; otherwise NO_MOVE. A short search wanders there.
 */
Move conversion_exact_move(const Position *position);
/* The chance that the player puts habit aside and plays the search's move. */
double conversion_resolve(const Skill *skill, const Position *position, Centipawns worth);
