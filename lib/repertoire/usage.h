/* What games did in the positions of a repertoire, and which of its owner's moves served them worst. */
#pragma once

#include "lib/repertoire/graph.h"

enum { USAGE_PLIES = 60, MAX_COSTLY_MOVES = 10 };

typedef struct {
    int64_t id;
    const Position *start;
    const Move *moves;
    int count;
    PgnResult result;
    const int64_t *losses; /* by ply, in tenths of a point of winning chance; as many as were reviewed */
    int loss_count;
} PastGame;

typedef struct {
    PastGame *games; /* the newest first */
    int count;
} PastGames;

typedef struct {
    int games;
    int scores[SCORE_WIN + 1]; /* the owner's losses, draws and wins */
} Record;

typedef struct UsedMove {
    Move move;
    const GraphNode *to; /* NULL when it leaves the graph */
    Record record;
    int reviewed;
    double loss;  /* the sum over those */
    int64_t game; /* the newest that was reviewed, or 0 */
    int ply;      /* in that game */
    struct UsedMove *next;
} UsedMove;

typedef struct {
    UsedMove *moves; /* the most recently played first */
    Record record;
    const PastGame *last; /* a game counts once, however often it comes back */
} Use;

/* Cuts each game after its last move from a position of the graph. Its usage stays the same. */
void usage_trim(const Graph *graph, PastGames games);
/* An array by node, from each game's first USAGE_PLIES. */
Use *usage_of(const Graph *graph, PastGames games);
/* NULL when no game played it. */
const UsedMove *usage_move(const Use *use, Move move);

typedef struct {
    const GraphNode *node;
    const GraphMove *move;
    const UsedMove *used;
    double loss;   /* the mean in the reviews, or 0 when that is small and only the results are poor */
    double points; /* that it has cost in all */
} CostlyMove;

/* The costliest first. Returns how many. */
int usage_costly(const Graph *graph, const Use *usage, CostlyMove costly[MAX_COSTLY_MOVES]);
