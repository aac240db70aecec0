/* The moves that a repertoire does not answer, and how often its owner would meet each. The owner is taken to
 * keep to it, and the other side to choose as in the owner's games, or where those are few as in other
 * people's, or where all are few as an estimate says. */
#pragma once

#include "lib/human/human.h"
#include "lib/repertoire/usage.h"

typedef struct {
    const GraphNode *node;
    Move move;
    double share; /* of the owner's games with this colour */
    int own_games, other_games;
    bool at_end; /* the line is over: no move of the other side's is answered here */
} Gap;

typedef struct {
    Gap *gaps; /* the commonest first */
    int count;
    double covered; /* the share of games that meet no gap before their line is over */
    bool estimated; /* in part, at least */
} Gaps;

/* Says what people would play at the end of a line, or gives no moves. It is asked a few hundred times at
 * most. */
typedef struct {
    void (*ask)(void *context, const Replay *line, MoveChances *chances);
    void *context;
} Estimator;

Gaps gaps_find(const Graph *graph, const Use *own, const Use *others, Estimator estimator);
