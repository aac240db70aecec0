/* Which label a move earns, and which further search could change that. */
#pragma once

#include "lib/review/estimate.h"

/* Each is the least loss of its band. */
enum { SOUND_LOSS = 2, INACCURACY_LOSS = 5, MISTAKE_LOSS = 10, BLUNDER_LOSS = 20 };
/* How much worse the second best must be for an only move. */
enum { ONLY_MOVE_GAP = 10 };

/* A move is brilliant or an only move once the search that shows it is among the findings, and not before. */
Label label_move(const ReviewGame *game, const Estimate *estimates, int ply);

/* Whether all holds for the label but what only a search of the other moves can tell. */
bool may_be_brilliant(const ReviewGame *game, const Estimate *estimates, int ply);
bool may_be_only_move(const ReviewGame *game, const Estimate *estimates, int ply);

static inline bool label_is_error(Label label) {
    return label == LABEL_INACCURACY || label == LABEL_MISTAKE || label == LABEL_BLUNDER;
}
