/* How a bot picks among the engine's candidates. It misjudges each a little, favours those to its taste, and
 * on some turns forgets to ask what the opponent could do, so that a move seems worth whatever it takes. */
#pragma once

#include "lib/bots/roster.h"

/* A mate in N counts as MATE_WORTH less N times MATE_STEP. */
enum { MATE_WORTH = 50000, MATE_STEP = 500 };

typedef struct {
    Move move;
    Centipawns worth; /* for the side to move */
} Candidate;

/* `mate` is in moves, negative when being mated and 0 when there is none. */
Centipawns candidate_worth(Centipawns centipawns, int mate);
bool position_is_opening(const Position *position);
/* The bot's sight in this position: wider in the opening, for variety, and sharper as the board empties. */
Sight bot_sight(const Bot *bot, const Position *position);
/* `candidates` holds at least one legal move, best first. */
Move bot_choose(const Bot *bot, const Position *position, const Candidate *candidates, int count, Rng *rng);
