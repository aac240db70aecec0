#include "lib/review/review.h"

#include <stdlib.h>

#include "lib/chess/bitboard.h"
#include "lib/review/accuracy.h"
#include "lib/review/labels.h"
#include "lib/review/lessons.h"
#include "lib/review/win_chance.h"

enum { USUAL_START_CENTIPAWNS = 15, FIFTY_MOVE_PLIES = 100 };
enum { MIDDLEGAME_PIECES = 10, ENDGAME_PIECES = 6, UNDEVELOPED_BACK_RANK = 4 };
static const Bitboard BACK_RANKS[2] = {0xff, (Bitboard)0xff << 56};

const char *const EFFORT_NAMES[EFFORT_COUNT] = {"quick", "standard", "deep"};
const char *const PHASE_NAMES[PHASE_COUNT] = {"opening", "middlegame", "endgame"};

static Ending judge_last(const Position *positions, int ply_count) {
    int occurrences = 0;
    for (int ply = 0; ply <= ply_count; ply++) {
        occurrences += positions[ply].hash == positions[ply_count].hash;
    }
    VariantState last = {.boards = {positions[ply_count]},
                         .turn = (int)positions[ply_count].turn,
                         .quiet_turns = positions[ply_count].halfmove_clock};
    return variant_find("standard")->judge(&last, occurrences).ending;
}

static const bool *waive_fifty_moves(Arena *arena, Position *positions, int ply_count) {
    bool *played_on = ARENA_NEW(arena, bool, ply_count + 1), waived = false;
    for (int ply = ply_count; ply >= 0; ply--) {
        int clock = positions[ply].halfmove_clock;
        waived = waived || clock >= FIFTY_MOVE_PLIES + (ply == ply_count);
        played_on[ply] = waived;
        positions[ply].halfmove_clock = waived ? 0 : clock;
        waived = waived && clock > 0;
    }
    return played_on;
}

ReviewGame review_game(Arena *arena, const Position *start, const Move *moves, int ply_count,
                       const OpeningBook *book) {
    Position *positions = ARENA_NEW(arena, Position, ply_count + 1);
    positions[0] = *start;
    for (int ply = 0; ply < ply_count; ply++) {
        positions[ply + 1] = positions[ply];
        position_play(&positions[ply + 1], moves[ply]);
    }
    const bool *played_on = waive_fifty_moves(arena, positions, ply_count);
    return (ReviewGame){positions, moves, ply_count, book, played_on, judge_last(positions, ply_count)};
}

Phase position_phase(const Position *position) {
    int pieces =
        bitboard_count(position->by_role[NO_ROLE] & ~position->by_role[PAWN] & ~position->by_role[KING]);
    if (pieces <= ENDGAME_PIECES) {
        return PHASE_ENDGAME;
    }
    bool developed = bitboard_count(position->by_color[WHITE] & BACK_RANKS[WHITE]) < UNDEVELOPED_BACK_RANK ||
                     bitboard_count(position->by_color[BLACK] & BACK_RANKS[BLACK]) < UNDEVELOPED_BACK_RANK;
    return pieces <= MIDDLEGAME_PIECES || developed ? PHASE_MIDDLEGAME : PHASE_OPENING;
}

Evaluation evaluation_of_score(Color mover, Centipawns centipawns, int mate) {
    int sign = mover == WHITE ? 1 : -1;
    return (Evaluation){.centipawns = mate != 0 ? 0 : sign * centipawns,
                        .is_mate = mate != 0,
                        .mate = sign * mate,
                        .win = chance_for(mover, win_chance(centipawns, mate))};
}

static Evaluation evaluate(const ReviewGame *game, const Estimate *estimate, Color turn) {
    const Finding *finding = estimate->deepest[SCOPE_ALL];
    if (!finding) {
        return (Evaluation){.is_mate = game->ending == ENDING_CHECKMATE,
                            .win = chance_for(turn, estimate->chance)};
    }
    Centipawns lead = centipawns_of_chance(estimate->chance);
    bool off_the_scale = abs(lead) >= DECISIVE_CENTIPAWNS && finding->centipawns / lead >= 1;
    return evaluation_of_score(turn, off_the_scale ? finding->centipawns : lead, finding->mate);
}

static void judge_moves(Review *review, const Estimate *estimates) {
    Phase phase = PHASE_OPENING;
    for (int ply = 0; ply < review->game->ply_count; ply++) {
        Phase now = position_phase(&review->game->positions[ply]);
        phase = now > phase ? now : phase;
        MoveVerdict *verdict = &review->verdicts[ply];
        *verdict = (MoveVerdict){.label = label_move(review->game, estimates, ply),
                                 .phase = phase,
                                 .loss = estimates[ply].loss,
                                 .best = estimates[ply].deepest[SCOPE_ALL],
                                 .reply = estimates[ply + 1].deepest[SCOPE_ALL],
                                 .second = estimates[ply].deepest[SCOPE_OTHERS]};
        verdict->missed_chance = ply > 0 && label_is_error(verdict->label) &&
                                 label_is_error(verdict[-1].label) && verdict[-1].loss >= INACCURACY_LOSS &&
                                 2 * verdict->loss >= verdict[-1].loss;
    }
}

static Accuracy accuracy_between(const ChanceSeries *series, int first_ply, int end_ply) {
    return (Accuracy){
        {accuracy_of(series, WHITE, first_ply, end_ply), accuracy_of(series, BLACK, first_ply, end_ply)}};
}

void review_measure_accuracy(Arena *arena, Review *review) {
    const ReviewGame *game = review->game;
    double *chances = ARENA_NEW(arena, double, game->ply_count + 1);
    for (int ply = 0; ply <= game->ply_count; ply++) {
        chances[ply] = review->evaluations[ply].win;
    }
    if (game->positions[0].hash == position_start().hash) {
        chances[0] = win_chance(USUAL_START_CENTIPAWNS, 0);
    }
    ChanceSeries series = {chances, game->ply_count, game->positions[0].turn};
    review->accuracy = accuracy_between(&series, 0, game->ply_count);
    int end = 0;
    for (Phase phase = PHASE_OPENING; phase < PHASE_COUNT; phase++) {
        int first = end;
        while (end < game->ply_count && review->verdicts[end].phase == phase) {
            end++;
        }
        review->phase_accuracy[phase] = accuracy_between(&series, first, end);
    }
}

Review review_judge(Arena *arena, const ReviewGame *game, const Findings *findings) {
    const Estimate *estimates = estimate_positions(arena, game, findings);
    Review review = {.game = game,
                     .evaluations = ARENA_NEW(arena, Evaluation, game->ply_count + 1),
                     .verdicts = ARENA_NEW(arena, MoveVerdict, game->ply_count)};
    for (int ply = 0; ply <= game->ply_count; ply++) {
        review.evaluations[ply] = evaluate(game, &estimates[ply], game->positions[ply].turn);
    }
    for (int i = 0; i < findings->count; i++) {
        review.nodes += findings->items[i].nodes;
    }
    judge_moves(&review, estimates);
    review_measure_accuracy(arena, &review);
    lessons_learn(&review, findings);
    return review;
}
