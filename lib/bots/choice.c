#include "lib/bots/choice.h"

#include <limits.h>
#include <math.h>

#include "lib/base/macros.h"
#include "lib/bots/taste.h"
#include "lib/chess/bitboard.h"

enum {
    LONGEST_MATE = 40,
    OPENING_MOVES = 5,
    OPENING_MEN = 28, /* keeps a set-up ending that is numbered from 1 from passing as an opening */
    OPENING_CANDIDATES = 5,
    OPENING_BLUR = 16,
    /* Even a beginner can corner a king that has little company; at their usual sight most won games were
       drawn. */
    LONELY_KING_MEN = 3,
    LONELY_KING_EXTRA_DEPTH = 4,
    LONELY_KING_BLUR_DIVISOR = 4,
    /* An unexamined move seems this much worse than how things stand, so sound moves keep a small edge. */
    UNEXAMINED_DOUBT = 70,
    /* To a bot that is not looking, no position seems better than this, so it still plays a mate that it has
       seen. */
    BEST_STANDING = 1500,
};

Centipawns candidate_worth(Centipawns centipawns, int mate) {
    if (mate == 0) {
        return centipawns;
    }
    return mate > 0 ? MATE_WORTH - MATE_STEP * MIN(mate, LONGEST_MATE)
                    : -MATE_WORTH + MATE_STEP * MIN(-mate, LONGEST_MATE);
}

bool position_is_opening(const Position *position) {
    return position->fullmove_number <= OPENING_MOVES &&
           bitboard_count(position->by_role[NO_ROLE]) >= OPENING_MEN;
}

static bool faces_lonely_king(const Position *position) {
    Bitboard theirs = position->by_color[color_other(position->turn)];
    Bitboard their_pieces = theirs & ~position->by_role[PAWN] & ~position->by_role[KING];
    return !their_pieces || bitboard_count(theirs) <= LONELY_KING_MEN;
}

Sight bot_sight(const Bot *bot, const Position *position) {
    Sight sight = bot->sight;
    if (position_is_opening(position)) {
        sight.candidates = MAX(sight.candidates, OPENING_CANDIDATES);
        sight.blur = MAX(sight.blur, OPENING_BLUR);
    } else if (sight.depth > 0 && faces_lonely_king(position)) {
        sight.depth += LONELY_KING_EXTRA_DEPTH;
        sight.candidates = MIN(sight.candidates, OPENING_CANDIDATES);
        sight.blur /= LONELY_KING_BLUR_DIVISOR;
    }
    return sight;
}

/* Nearly normal, with a deviation of 1, and never beyond 3: a strong bot's error is bounded. */
static double bell_curve(Rng *rng) {
    double sum = rng_unit(rng);
    sum += rng_unit(rng);
    sum += rng_unit(rng);
    return 2 * sum - 3;
}

Move bot_choose(const Bot *bot, const Position *position, const Candidate *candidates, int count, Rng *rng) {
    Sight sight = bot_sight(bot, position);
    bool examines_replies = rng_below(rng, 100) < sight.notice_percent;
    Centipawns standing = MIN(candidates[0].worth, BEST_STANDING) - move_loot(position, candidates[0].move);

    Move favourite = candidates[0].move;
    Centipawns highest = INT_MIN;
    for (int index = 0; index < count; index++) {
        Move move = candidates[index].move;
        Centipawns seems = candidates[index].worth;
        if (!examines_replies) {
            seems = MAX(seems, standing + move_loot(position, move) - UNEXAMINED_DOUBT);
        }
        MoveTraits traits = move_traits(position, move);
        seems += taste_appeal(&bot->taste, &traits) + (Centipawns)lround(sight.blur * bell_curve(rng));
        if (seems > highest) {
            highest = seems;
            favourite = move;
        }
    }
    return favourite;
}
