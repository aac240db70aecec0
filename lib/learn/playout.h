/* The rules of playing an ending out, and the choice of moves where the tables hold the position. The pupil
 * is the side to move at the line's start. */
#pragma once

#include "lib/chess/replay.h"
#include "lib/learn/endgames.h"
#include "lib/learn/tables.h"

enum { HOLD_MOVES = 12, MAX_PLAYOUT_MOVES = 100 };

/* The side that plays for a win. */
Color playout_attacker(const Replay *line, Goal goal);
/* With the pupil to move and still on course: whether what is left needs no showing. That is a new queen or
 * a bare king to mate, or an attacker with no pawn and no lead. */
bool playout_is_settled(const Replay *line, Goal goal);
/* The moves with which an attacker who has no win still presses: they repeat nothing, end nothing and
 * leave nothing to be taken. */
void playout_pressing_moves(const Replay *line, MoveList *moves);

/* The rest is for a last position that tables_cover with QUICK_TABLE_MEN. */

/* Whether the attacker wins it, with the fifty-move rule where there are no pawns. */
bool playout_wins(Tables *tables, const Replay *line, Color attacker);
/* In a win against a bare king with no man to spare: the attacker's moves until mate. Else 0. */
int playout_mate_in(Tables *tables, const Position *position, Color attacker);
/* The quickest way to win, the longest defence, or in a draw the move that sets the most traps. */
Move playout_choose(Tables *tables, const Replay *line, Color attacker);
/* How many moves of the side to move keep the result. */
int playout_sound_moves(Tables *tables, const Position *position, Color attacker);
