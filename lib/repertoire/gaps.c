#include "lib/repertoire/gaps.h"

#include <stdlib.h>

#include "lib/base/macros.h"
#include "lib/base/text.h"

/* In each position, other people's games together weigh as much as this many of the owner's. */
enum { OTHERS_WEIGHT = 10 };
/* Where there are fewer games than this in all, the estimate makes up the number. */
enum { ENOUGH_GAMES = 10, MOST_ESTIMATES = 300 };

/* Of the games, to reach a position that is worth an estimate; and of those, to play a move worth naming. */
static const double LEAST_ESTIMATED_SHARE = 0.002, LEAST_NAMED_CHANCE = 0.02;

typedef struct {
    Move move;
    const GraphNode *to;
    double weight;
    int own_games, other_games;
} Choice;

typedef struct {
    Choice list[MAX_MOVES];
    int count;
    double weight;
} Choices;

typedef struct {
    const Graph *graph;
    const Use *own, *others;
    Estimator estimator;
    Choices **estimates; /* by node; NULL where none was asked for */
    int asked;
    bool estimated;
} Evidence;

static int games_with(const Use *use, Move move) {
    const UsedMove *used = usage_move(use, move);
    return used ? used->record.games : 0;
}

static void choose(Choices *choices, Choice choice) {
    choices->list[choices->count++] = choice;
    choices->weight += choice.weight;
}

static void choose_played(Choices *choices, const Use *own, const Use *others, const UsedMove *used) {
    int mine = games_with(own, used->move), theirs = games_with(others, used->move);
    double scale = MIN(1, (double)OTHERS_WEIGHT / MAX(others->record.games, 1));
    choose(choices, (Choice){used->move, used->to, mine + scale * theirs, mine, theirs});
}

static int games_going_on(const Use *use) {
    int games = 0;
    for (const UsedMove *used = use->moves; used; used = used->next) {
        games += used->record.games;
    }
    return games;
}

/* A node is judged when games first reach it, so that all of them meet the same choices. */
static void estimate(Evidence *evidence, const GraphNode *node, double share) {
    const Graph *graph = evidence->graph;
    int lacking = ENOUGH_GAMES - games_going_on(&evidence->own[node->index]) -
                  games_going_on(&evidence->others[node->index]);
    if (node->turn == graph->color || lacking <= 0 || share < LEAST_ESTIMATED_SHARE ||
        evidence->asked == MOST_ESTIMATES) {
        return;
    }
    evidence->asked++;
    Replay line = graph_line(graph, node);
    MoveChances chances = {0};
    evidence->estimator.ask(evidence->estimator.context, &line, &chances);
    if (chances.count == 0) {
        return;
    }
    evidence->estimated = true;
    Choices *choices = evidence->estimates[node->index] = ARENA_NEW(graph->arena, Choices, 1);
    for (const MoveChance *guess = chances.moves; guess < chances.moves + chances.count; guess++) {
        Position after = line.current.boards[0];
        position_play(&after, guess->move);
        choose(choices,
               (Choice){guess->move, graph_find(graph, after.hash), (double)lacking * guess->chance});
    }
}

static void find_choices(const Evidence *evidence, const GraphNode *node, Choices *choices) {
    const Use *own = &evidence->own[node->index], *others = &evidence->others[node->index];
    choices->count = 0;
    choices->weight = 0;
    const Choices *guesses = evidence->estimates[node->index];
    if (guesses) {
        for (const Choice *guess = guesses->list; guess < guesses->list + guesses->count; guess++) {
            int mine = games_with(own, guess->move), theirs = games_with(others, guess->move);
            choose(choices, (Choice){guess->move, guess->to, guess->weight + mine + theirs, mine, theirs});
        }
        return;
    }
    if (node->turn == evidence->graph->color || (!own->moves && !others->moves)) {
        for (const GraphMove *move = node->moves; move; move = move->next) {
            if (graph_recommends(evidence->graph, node, move)) {
                choose(choices, (Choice){move->move, move->to, 1 + games_with(own, move->move)});
            }
        }
        return;
    }
    for (const UsedMove *used = own->moves; used; used = used->next) {
        choose_played(choices, own, others, used);
    }
    for (const UsedMove *used = others->moves; used; used = used->next) {
        if (!usage_move(own, used->move)) {
            choose_played(choices, own, others, used);
        }
    }
}

/* The share of games that reach each node. They advance a ply at a time, so move orders of any length add up.
 */
static double *find_shares(Evidence *evidence) {
    const Graph *graph = evidence->graph;
    double *shares = ARENA_NEW(graph->arena, double, graph->count);
    double *waves[2] = {ARENA_NEW(graph->arena, double, graph->count),
                        ARENA_NEW(graph->arena, double, graph->count)};
    waves[0][graph_start(graph)->index] = 1;
    for (int ply = 0; ply < USAGE_PLIES; ply++) {
        double *now = waves[ply % 2], *next = waves[1 - ply % 2];
        for (int i = 0; i < graph->count; i++) {
            if (now[i] == 0) {
                continue;
            }
            if (shares[i] == 0) {
                estimate(evidence, graph->nodes[i], now[i]);
            }
            Choices choices;
            find_choices(evidence, graph->nodes[i], &choices);
            for (const Choice *choice = choices.list; choice < choices.list + choices.count; choice++) {
                if (choice->to) {
                    next[choice->to->index] += now[i] * choice->weight / choices.weight;
                }
            }
            shares[i] += now[i];
            now[i] = 0;
        }
    }
    return shares;
}

static bool is_answered(const Choice *choice) {
    return choice->to && choice->to->moves;
}

static bool is_end(const GraphNode *node) {
    const GraphMove *move = node->moves;
    while (move && !move->to->moves) {
        move = move->next;
    }
    return !move;
}

static int commoner_first(const void *left, const void *right) {
    const Gap *a = left, *b = right;
    int order = (a->share < b->share) - (a->share > b->share);
    return order ? order : a->node != b->node ? a->node->index - b->node->index : a->move - b->move;
}

Gaps gaps_find(const Graph *graph, const Use *own, const Use *others, Estimator estimator) {
    if (!graph->count) {
        return (Gaps){0};
    }
    Evidence evidence = {graph, own, others, estimator, ARENA_NEW(graph->arena, Choices *, graph->count)};
    const double *shares = find_shares(&evidence);
    Text *list = text_in(graph->arena);
    double missed = 0;
    for (int i = 0; i < graph->count; i++) {
        const GraphNode *node = graph->nodes[i];
        if (shares[i] == 0 || node->turn == graph->color) {
            continue;
        }
        Choices choices;
        find_choices(&evidence, node, &choices);
        for (const Choice *choice = choices.list; choice < choices.list + choices.count; choice++) {
            bool met = choice->own_games + choice->other_games > 0;
            if (!is_answered(choice) && (met || evidence.estimates[i])) {
                Gap gap = {node,
                           choice->move,
                           shares[i] * choice->weight / choices.weight,
                           choice->own_games,
                           choice->other_games,
                           is_end(node)};
                missed += gap.at_end ? 0 : gap.share;
                if (met || choice->weight >= LEAST_NAMED_CHANCE * choices.weight) {
                    text_append(list, &gap, sizeof gap);
                }
            }
        }
    }
    Gaps gaps = {(void *)list->bytes, (int)(list->length / sizeof(Gap)), MAX(1 - missed, 0),
                 evidence.estimated};
    if (gaps.count) {
        qsort(gaps.gaps, (size_t)gaps.count, sizeof(Gap), commoner_first);
    }
    return gaps;
}
