/* One legal move, tried on the board, for the files that describe it to the network. */
#pragma once

#include "lib/human/marks.h"
#include "lib/human/scene.h"

typedef struct {
    const Scene *scene;
    Move move;
    Square from, to; /* in castling, the king's */
    Role role, taken;
    Position after;
    Survey survey;                      /* of `after` */
    Bitboard reach_before, reach_after; /* of the piece that moves */
} TriedMove;

/* What it wins, risks and threatens. Returns the pawns' worth that it gains once the captures are over. */
int mark_tactics(Marks *marks, const TriedMove *tried);
/* Where it takes the piece: its direction, the kings, files and pawns. */
void mark_placement(Marks *marks, const TriedMove *tried);
/* How it bears on the last few moves. */
void mark_history(Marks *marks, const TriedMove *tried);
