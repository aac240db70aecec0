#include "lib/bots/manners.h"

#include <stdlib.h>

#include "lib/base/macros.h"
#include "lib/chess/bitboard.h"

enum {
    /* Never spent on pauses: it pays for the queue, the search and the commit of each move in a long ending.
     */
    RESERVE_MS = 15000,
    MOVES_TO_GO = 40,
    SEARCHES_TO_GO = 80,
    SHORTEST_SEARCH_MS = 5,
    OBVIOUS_MARGIN = 200,
    CLOSE_MARGIN = 25,

    LEVEL_MARGIN = 50,
    LATE_MOVE = 30,
    DEAD_QUIET_PLIES = 30,
    DEAD_MEN = 6,
};

static const double OPENING_PACE = 0.55;
static const double OBVIOUS_PACE = 0.5;
static const double CLOSE_PACE = 1.3;
static const double QUICKEST_WHIM = 0.6;

Millis bot_search_time(BotClock clock) {
    return clock.remaining_ms < 0 ? 0 : MAX(clock.remaining_ms / SEARCHES_TO_GO, SHORTEST_SEARCH_MS);
}

static double pace(const Position *position, const Candidate *candidates, int count) {
    MoveList legal;
    position_legal_moves(position, &legal);
    Centipawns margin = count > 1 ? candidates[0].worth - candidates[1].worth : 0;
    if (legal.count == 1 || margin >= OBVIOUS_MARGIN) {
        return OBVIOUS_PACE;
    }
    if (position_is_opening(position)) {
        return OPENING_PACE;
    }
    return count > 1 && margin <= CLOSE_MARGIN ? CLOSE_PACE : 1;
}

Millis bot_pause(const Bot *bot, const Position *position, const Candidate *candidates, int count,
                 BotClock clock, Rng *rng) {
    /* Squared, so that most pauses are short and a few are long. */
    double whim = rng_unit(rng);
    whim = QUICKEST_WHIM + whim * whim;
    Millis pause = (Millis)((double)bot->pause_ms * pace(position, candidates, count) * whim);
    if (clock.remaining_ms < 0) {
        return pause;
    }
    Millis spare = MAX(clock.remaining_ms - RESERVE_MS, 0);
    Millis affordable = MIN(spare / MOVES_TO_GO + clock.increment_ms / 2, spare);
    return MIN(pause, affordable);
}

bool bot_accepts_draw(const Position *position, Centipawns worth) {
    if (!position_can_mate(position, position->turn)) {
        return true;
    }
    bool late = position->fullmove_number >= LATE_MOVE;
    bool dead = position->halfmove_clock >= DEAD_QUIET_PLIES ||
                (!position->by_role[PAWN] && bitboard_count(position->by_role[NO_ROLE]) <= DEAD_MEN);
    return abs(worth) <= LEVEL_MARGIN && (late || dead);
}
