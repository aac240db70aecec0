#include "lib/bots/manners.h"

#include <math.h>
#include <stdlib.h>

#include "lib/base/macros.h"
#include "lib/chess/bitboard.h"
#include "lib/review/tactics.h"

enum {
    /* Never spent on pauses: it pays for the queue, the search and the commit of each move in a long ending.
     */
    RESERVE_MS = 15000,
    MOVES_TO_GO = 40,
    SEARCHES_TO_GO = 80,
    SHORTEST_SEARCH_MS = 5,
    DECIDED_WORTH = 600,

    LEVEL_MARGIN = 50,
    LATE_MOVE = 30,
    DEAD_QUIET_PLIES = 30,
    DEAD_MEN = 6,

    LOWEST_RESIGNING_RATING = 1500,
    /* At that rating. Each further point of rating gives up half a centipawn sooner, down to the second
       figure. */
    HOPELESS_WORTH = 900,
    LEAST_HOPELESS_WORTH = 650,
    HOPELESS_PAWNS = 4,
    HOPING_PLIES = 4,
    EARLIEST_RESIGNING_PLY = 24,
    MATE_WORTH_SEEING = 2, /* in moves */
};

static const double OPENING_PACE = 0.55;
static const double OBVIOUS_PACE = 0.35;
/* For the square of the entropy, which is about 1.5 in an ordinary position and seldom over 3. */
static const double PACE_OF_DOUBT = 0.3;
static const double QUICKEST_WHIM = 0.6;

Millis bot_search_time(BotClock clock) {
    return clock.remaining_ms < 0 ? 0 : MAX(clock.remaining_ms / SEARCHES_TO_GO, SHORTEST_SEARCH_MS);
}

static double pace(const Position *position, const Thought *thought) {
    double entropy = 0;
    for (int i = 0; i < thought->judged.count; i++) {
        double chance = thought->judged.moves[i].chance;
        entropy -= chance * log(chance);
    }
    double doubt = OBVIOUS_PACE + PACE_OF_DOUBT * entropy * entropy;
    if (position_is_opening(position)) {
        return MIN(doubt, OPENING_PACE);
    }
    /* In a decided game, people differ because any move will do. */
    return abs(thought->best.worth) >= DECIDED_WORTH ? MIN(doubt, 1) : doubt;
}

Millis bot_pause(const Bot *bot, const Position *position, const Thought *thought, BotClock clock, Rng *rng) {
    /* Squared, so that most pauses are short and a few are long. */
    double whim = rng_unit(rng);
    whim = QUICKEST_WHIM + whim * whim;
    Millis pause = (Millis)((double)bot->pause_ms * pace(position, thought) * whim);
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

bool bot_resigns(const Bot *bot, const Replay *replay, Centipawns worth) {
    Centipawns hopeless =
        MAX(HOPELESS_WORTH - (bot->rating - LOWEST_RESIGNING_RATING) / 2, LEAST_HOPELESS_WORTH);
    if (bot->rating < LOWEST_RESIGNING_RATING || replay->ply_count < EARLIEST_RESIGNING_PLY ||
        worth > -hopeless || worth <= human_worth(0, -MATE_WORTH_SEEING)) {
        return false;
    }
    const Position *now = &replay->current.boards[0];
    Position earlier = replay->start.boards[0];
    for (int ply = 0; ply < replay->ply_count - HOPING_PLIES; ply++) {
        position_play(&earlier, replay->moves[ply]);
    }
    return material_lead(now, now->turn) <= -HOPELESS_PAWNS &&
           material_lead(&earlier, now->turn) <= -HOPELESS_PAWNS;
}
