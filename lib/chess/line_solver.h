/* 1D chess, solved by retrograde analysis. From the usual start that is 1,241 positions and under a
 * millisecond, so each caller solves afresh, in its own arena. */
#pragma once

#include "lib/base/arena.h"
#include "lib/chess/line.h"

/* With best play: the winner mates soonest, and the loser holds out longest. */
typedef struct {
    Score score;       /* for the side to move */
    int plies_to_mate; /* 0 in a draw, and when mated */
} LineValue;

typedef struct LineTable LineTable;

/* Solves every position that can arise from `root`. */
const LineTable *line_solve(Arena *arena, const VariantState *root);
int line_table_size(const LineTable *table);

/* `state` must be one that can arise from the table's root. */
LineValue line_value(const LineTable *table, const VariantState *state);
/* What a legal move is worth to its player, itself counted among the plies. */
LineValue line_move_value(const LineTable *table, const VariantState *state, Move move);
/* Greater for the better value. */
int line_value_rank(LineValue value);
