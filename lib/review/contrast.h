/* Two lines from one position, and the questions that the tests of causes.h ask of them. */
#pragma once

#include "lib/review/gains.h"
#include "lib/review/structure.h"

typedef struct {
    const Course *line, *other;      /* from the same position */
    Color side, foe;                 /* `side` is the one that does better in `line` */
    int first;                       /* the ply of its first move: 0, or 1 when `line` opens with the error */
    const Position *end, *other_end; /* where each has come to rest, a few moves on */
    int horizon;                     /* the plies up to `end` */
    Centipawns score, other_score;   /* for `side` */
} Contrast;

/* Sets the claim and points at the piece on `square` after the move at `reason->at`. Gives `weight`. */
double claim_square(const Contrast *contrast, Reason *reason, Claim claim, Square square, double weight);
/* Whether `side` makes the move at `ply` early in the other line too. */
bool played_in_other(const Contrast *contrast, int ply);
/* Whether the piece that moves at `ply` is taken on the next move. */
bool is_taken_at_once(const Course *course, int ply);
/* Whether the move at `ply` takes, checks, threatens something, or brings a pawn near to queening. */
bool is_forcing(const Course *course, int ply);
/* Whether it brings out a knight or bishop, while the game is young. */
bool develops(const Course *course, int ply);
