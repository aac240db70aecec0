/* What a move gives and takes, which decides whether it can be brilliant or an only move. */
#pragma once

#include "lib/review/review.h"

/* The opponent can accept two or more pawns' worth, net of what the move took and of what is won straight
 * back. */
bool offers_material(const Position *position, Move move);
/* Whether the side to move ends two or more pawns' worth down in the first moves of its own line. */
bool line_loses_material(const Position *position, const Finding *finding);
/* A plain recapture, a free capture or mate in one: anyone would find it. */
bool is_obvious(const ReviewGame *game, int ply);
/* The legal moves at `ply` that lie in a scope. */
void moves_in_scope(const ReviewGame *game, int ply, Scope scope, MoveList *moves);
