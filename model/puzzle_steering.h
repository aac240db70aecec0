/* Bends the bots' games towards the positions that give puzzles. */
#pragma once

#include "lib/human/human.h"
#include "lib/puzzles/endings.h"

/* Favours what keeps a middlegame sharp: pieces that close in on the king, and no even trades. */
void sharpen(const Position *position, MoveChances *choices);
/* Does the same for an ending. */
void push_pawns(const Position *position, MoveChances *choices);
/* Makes the chances add up to 1. */
void normalise(MoveChances *choices);
/* The position as if all had been traded but the pawns on `files`, a bit for each, and one each of the pieces
 * of `goal`. False when that is illegal, bare, or not level in material. */
bool trade_down(const Position *position, EndingKind goal, unsigned files, Position *ending);
