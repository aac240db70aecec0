#include "lib/bots/conversion.h"

#include <limits.h>

#include "lib/base/macros.h"
#include "lib/learn/tables.h"

enum { CLEAR_LEAD = 150, WINNING_LEAD = 250, STALLED_PLIES = 10, EXACT_MEN = 3 };

/* By how often the position has stood before. Whoever is losing is glad to repeat. */
static const double WHEN_AHEAD[] = {1, 0.15, 0.01};
static const double WHEN_LEVEL[] = {1, 0.4, 0.2};
enum { DRAWING_VISITS = 2 };

static int earlier_visits(const Replay *replay, const Position *position) {
    int visits = 0;
    for (int ply = MAX(replay->ply_count - position->halfmove_clock, 0); ply <= replay->ply_count; ply++) {
        visits += replay->hashes[ply] == position->hash;
    }
    return MIN(visits, DRAWING_VISITS);
}

static bool allows_draw(const Replay *replay, const Position *position) {
    MoveList replies;
    position_legal_moves(position, &replies);
    for (int i = 0; i < replies.count; i++) {
        Position after = *position;
        position_play(&after, replies.moves[i]);
        if (earlier_visits(replay, &after) == DRAWING_VISITS) {
            return true;
        }
    }
    return false;
}

double repetition_weight(const Replay *replay, Move move, Move best, Centipawns worth) {
    enum { SHORTEST_REPETITION = 4 };
    Position after = replay->current.boards[0];
    position_play(&after, move);
    if (after.halfmove_clock < SHORTEST_REPETITION || worth <= -CLEAR_LEAD) {
        return 1;
    }
    int visits = earlier_visits(replay, &after);
    if (worth < CLEAR_LEAD) {
        return WHEN_LEVEL[visits];
    }
    if (visits == DRAWING_VISITS || allows_draw(replay, &after)) {
        return WHEN_AHEAD[DRAWING_VISITS];
    }
    return move == best ? 1 : WHEN_AHEAD[visits]; /* the way forward may begin with a step back */
}

bool conversion_is_stalled(const Position *position, Centipawns worth) {
    return worth >= WINNING_LEAD && position->halfmove_clock >= STALLED_PLIES;
}

Move conversion_exact_move(const Position *position) {
    MoveList legal = {0};
    if (tables_cover(position, EXACT_MEN) && bitboard_has_several(position->by_color[position->turn])) {
        position_legal_moves(position, &legal);
    }
    Tables tables = {0};
    Move best = NO_MOVE;
    for (int i = 0, least = INT_MAX; i < legal.count; i++) {
        Position after = *position;
        position_play(&after, legal.moves[i]);
        int distance = tables_win(&tables, &after, position->turn)
                           ? tables_distance_after(&tables, position, legal.moves[i], position->turn)
                           : INT_MAX;
        if (distance < least || (distance == 0 && move_promotion(legal.moves[i]) == QUEEN)) {
            least = distance;
            best = legal.moves[i];
        }
    }
    retrograde_clear(&tables);
    return best;
}

double conversion_resolve(const Skill *skill, const Position *position, Centipawns worth) {
    Bitboard their_pieces =
        position->by_color[color_other(position->turn)] & ~position->by_role[PAWN] & ~position->by_role[KING];
    double resolve = worth >= WINNING_LEAD && !their_pieces ? skill->technique : 0;
    if (conversion_is_stalled(position, worth)) {
        resolve += (position->halfmove_clock - STALLED_PLIES) / skill->patience;
    }
    return MIN(resolve, 1);
}
