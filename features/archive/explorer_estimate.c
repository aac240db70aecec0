#include "features/archive/explorer_estimate.h"

#include "features/games/games.h"
#include "lib/base/macros.h"

enum { RATING_STEP = 50 };

Status estimate_rating(Store *store, UserId user, int *rating) {
    Strength strength = {*rating};
    TRY(*rating ? STATUS_OK : strength_get(store, user, &strength));
    int known = CLAMP(strength.rating, HUMAN_LOWEST_RATING, HUMAN_HIGHEST_RATING);
    *rating = (known + RATING_STEP / 2) / RATING_STEP * RATING_STEP;
    return STATUS_OK;
}

Status estimate_moves(Store *store, UserId user, const Replay *line, int rating, MoveChances *chances) {
    chances->count = 0;
    TRY(fair_play_check_position(store, user, line->variant, &line->current));
    if (position_can_move(&line->current.boards[0])) {
        human_instinct(&(Situation){&line->start.boards[0], line->moves, line->ply_count, .rating = rating},
                       chances);
    }
    return STATUS_OK;
}
