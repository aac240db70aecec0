#include "lib/puzzles/difficulty.h"

#include <math.h>
#include <stddef.h>

#include "lib/base/macros.h"
#include "lib/review/motifs.h"

typedef enum {
    FEATURE_ALWAYS,
    FEATURE_LENGTH, /* the logarithm of the number of moves to find */
    FEATURE_MATE,
    FEATURE_BACK_RANK_MATE,
    FEATURE_FORK,
    FEATURE_PIN,
    FEATURE_SACRIFICE,
    FEATURE_STARTS_WITH_CHECK,
    FEATURE_STARTS_WITH_CAPTURE,
    FEATURE_STARTS_BACKWARDS,
    FEATURE_STARTS_EN_PRISE,
    FEATURE_LATER_QUIET_MOVE,
    FEATURE_TEMPTATIONS, /* the logarithm of the number of checks and captures to choose from */
    FEATURE_ENDS_WITH_CAPTURE,
    FEATURE_COUNT,
} Feature;

/* A least-squares fit to the ratings of 10,000 Lichess puzzles; `make bench ONLY=puzzles` tries it on as many
 * others. */
static const double WEIGHTS[FEATURE_COUNT] = {
    [FEATURE_ALWAYS] = 1034,
    [FEATURE_LENGTH] = 535,
    [FEATURE_MATE] = -234,
    [FEATURE_BACK_RANK_MATE] = -282,
    [FEATURE_FORK] = -144,
    [FEATURE_PIN] = 51,
    [FEATURE_SACRIFICE] = 127,
    [FEATURE_STARTS_WITH_CHECK] = -284,
    [FEATURE_STARTS_WITH_CAPTURE] = -97,
    [FEATURE_STARTS_BACKWARDS] = 54,
    [FEATURE_STARTS_EN_PRISE] = 70,
    [FEATURE_LATER_QUIET_MOVE] = 229,
    [FEATURE_TEMPTATIONS] = 286,
    [FEATURE_ENDS_WITH_CAPTURE] = -149,
};

enum { LOWEST_RATING = 400, HIGHEST_RATING = 2800 };

static bool is_forcing(const Position *position, Move move) {
    Position after = *position;
    position_play(&after, move);
    return after.checkers || position_captured(position, move) != NO_ROLE || move_promotion(move) != NO_ROLE;
}

static void measure_first_move(const Course *line, double features[FEATURE_COUNT]) {
    const Position *before = &line->positions[1];
    const Position *after = &line->positions[2];
    int climb = square_rank(course_to(line, 1)) - square_rank(course_from(line, 1));
    features[FEATURE_STARTS_WITH_CHECK] = after->checkers != 0;
    features[FEATURE_STARTS_WITH_CAPTURE] = course_captured(line, 1) != NO_ROLE;
    features[FEATURE_STARTS_BACKWARDS] = before->turn == WHITE ? climb < 0 : climb > 0;
    features[FEATURE_STARTS_EN_PRISE] =
        !course_castles(line, 1) &&
        exchange_gain(after, course_to(line, 1), NULL) > role_worth(course_captured(line, 1));

    MoveList moves;
    position_legal_moves(before, &moves);
    int forcing = 0;
    for (int index = 0; index < moves.count; index++) {
        forcing += is_forcing(before, moves.moves[index]);
    }
    features[FEATURE_TEMPTATIONS] = log1p(forcing);
}

static void measure(const Course *line, double features[FEATURE_COUNT]) {
    MotifSet motifs = motifs_of_puzzle(&line->positions[0], line->moves, line->length);
    int solver_moves = line->length / 2;
    features[FEATURE_ALWAYS] = 1;
    features[FEATURE_LENGTH] = log(solver_moves);
    features[FEATURE_MATE] = motif_set_has(motifs, MOTIF_MATE);
    features[FEATURE_BACK_RANK_MATE] = motif_set_has(motifs, MOTIF_BACK_RANK_MATE);
    features[FEATURE_FORK] = motif_set_has(motifs, MOTIF_FORK);
    features[FEATURE_PIN] = motif_set_has(motifs, MOTIF_PIN);
    features[FEATURE_SACRIFICE] = motif_set_has(motifs, MOTIF_SACRIFICE);
    features[FEATURE_ENDS_WITH_CAPTURE] = course_captured(line, line->length - 1) != NO_ROLE;
    features[FEATURE_LATER_QUIET_MOVE] = 0;
    for (int ply = 3; ply < line->length; ply += 2) {
        if (!is_forcing(&line->positions[ply], line->moves[ply])) {
            features[FEATURE_LATER_QUIET_MOVE] = 1;
        }
    }
    measure_first_move(line, features);
}

int difficulty_estimate(const Course *line) {
    double features[FEATURE_COUNT];
    measure(line, features);
    double rating = 0;
    for (int feature = 0; feature < FEATURE_COUNT; feature++) {
        rating += WEIGHTS[feature] * features[feature];
    }
    return (int)CLAMP(rating, LOWEST_RATING, HIGHEST_RATING);
}
