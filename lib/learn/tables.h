/* Exact results of positions with few men, from tables that are made in memory as they are needed. One of
 * four men takes a fraction of a second, and one of five up to a minute and a gigabyte. A Tables is for one
 * thread at a time. */
#pragma once

#include "lib/chess/position.h"
#include "lib/learn/retrograde.h"

enum { QUICK_TABLE_MEN = 4, MOST_TABLE_MEN = MAX_PLACED + 1 };

/* Whether tables of at most `men` men, the kings included, hold the position. The rest is for those alone. */
bool tables_cover(const Position *position, int men);
/* Whether `attacker` wins with best play, the fifty-move rule aside. */
bool tables_win(Tables *tables, const Position *position, Color attacker);
/* Where `attacker` wins: their moves until mate, a capture or a promotion, whoever is to move. */
int tables_distance(Tables *tables, const Position *position, Color attacker);
/* The same for the position after `move`; 0 when the attacker's move is that capture or promotion. */
int tables_distance_after(Tables *tables, const Position *position, Move move, Color attacker);
