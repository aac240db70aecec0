/* The bot of duplicate chess, in each seat in turn, against three players who take any mate in one, or else
 * the biggest capture, or else any move. Prints its wins, draws and losses. */
#include "lib/chess/duplicate.h"

#include <stdio.h>

#include "lib/bots/own_players.h"
#include "lib/chess/replay.h"

enum { GAMES = 200, MATE = 1000 };

static int appeal(const VariantState *state, Move move) {
    static const int POINTS[KING + 1] = {0, 1, 3, 3, 5, 9};
    VariantState after = *state;
    DUPLICATE_VARIANT.play(&after, move);
    int points = 0;
    for (int which = 0; which < 2; which++) {
        int board = duplicate_board(state->turn, which), opponent = duplicate_opponent(state->turn, which);
        points += POINTS[position_captured(&state->boards[board], move)];
        if (!after.boards[board].checkers) {
            continue;
        }
        /* The victim's other board may not have them to move yet; it is judged as it stands. */
        VariantState judged = after;
        for (int theirs = 0; theirs < 2; theirs++) {
            Position *position = &judged.boards[duplicate_board(opponent, theirs)];
            if (position->turn != duplicate_color(opponent) && !position->checkers) {
                position_pass(position);
            }
        }
        MoveList answers;
        duplicate_common_moves(&judged, opponent, &answers);
        points += answers.count ? 0 : MATE;
    }
    return points;
}

static Move greedy_move(const VariantState *state, Rng *rng) {
    MoveList list;
    DUPLICATE_VARIANT.legal_moves(state, &list);
    Move best = NO_MOVE;
    for (int i = 0, most = -1, equals = 0; i < list.count; i++) {
        int points = appeal(state, list.moves[i]);
        equals = points > most ? 1 : equals + (points == most);
        if (points >= most && rng_below(rng, equals) == 0) {
            best = list.moves[i];
            most = points;
        }
    }
    return best;
}

int main(void) {
    int results[SCORE_WIN + 1] = {0};
    for (int game = 0; game < GAMES; game++) {
        Arena arena = {0};
        Rng rng = {(uint64_t)game};
        VariantState start;
        Replay replay;
        int seat = game % DUPLICATE_SEATS;
        DUPLICATE_VARIANT.start(&start, &rng);
        replay_start(&replay, &arena, &DUPLICATE_VARIANT, &start);
        while (replay_outcome(&replay).ending == ENDING_NONE) {
            replay_push(&replay,
                        replay.current.turn == seat
                            ? DUPLICATE_PLAYER.choose(&arena, &replay.current, BOT_TIER_ADVANCED, &rng)
                            : greedy_move(&replay.current, &rng));
        }
        results[replay_outcome(&replay).scores[seat]]++;
        arena_reset(&arena);
    }
    printf("{\"wins\": %d, \"draws\": %d, \"losses\": %d}\n", results[SCORE_WIN], results[SCORE_DRAW],
           results[SCORE_LOSS]);
    return 0;
}
