#include "lib/repertoire/usage.h"

#include "lib/base/macros.h"

/* Results are noisy, so they accuse a move only over several games, and by a wide margin. */
enum { LEAST_JUDGED_GAMES = 6 };
static const double LEAST_SCORE_DROP = 0.15;
static const double LEAST_LOSS = 5; /* an inaccuracy */

static void record_add(Record *record, Color color, PgnResult result) {
    record->games++;
    if (result != PGN_UNKNOWN) {
        bool won = (result == PGN_WHITE_WINS) == (color == WHITE);
        record->scores[result == PGN_DRAW ? SCORE_DRAW : won ? SCORE_WIN : SCORE_LOSS]++;
    }
}

static void use_move(const Graph *graph, Use *use, const PastGame *game, int ply, const GraphNode *to) {
    UsedMove **link = &use->moves;
    while (*link && (*link)->move != game->moves[ply]) {
        link = &(*link)->next;
    }
    if (!*link) {
        *link = ARENA_NEW(graph->arena, UsedMove, 1);
        **link = (UsedMove){game->moves[ply], to};
    }
    UsedMove *used = *link;
    use->last = game;
    record_add(&use->record, graph->color, game->result);
    record_add(&used->record, graph->color, game->result);
    if (ply < game->loss_count) {
        used->loss += (double)game->losses[ply] / 10;
        if (used->reviewed++ == 0) {
            used->game = game->id;
            used->ply = ply;
        }
    }
}

void usage_trim(const Graph *graph, PastGames games) {
    for (PastGame *game = games.games; game < games.games + games.count; game++) {
        Position position = *game->start;
        int plies = MIN(game->count, USAGE_PLIES);
        game->count = 0;
        for (int ply = 0; ply < plies; ply++) {
            game->count = graph_find(graph, position.hash) ? ply + 1 : game->count;
            position_play(&position, game->moves[ply]);
        }
    }
}

Use *usage_of(const Graph *graph, PastGames games) {
    Use *usage = ARENA_NEW(graph->arena, Use, graph->count);
    for (int i = 0; i < games.count; i++) {
        const PastGame *game = &games.games[i];
        Position position = *game->start;
        const GraphNode *node = graph_find(graph, position.hash);
        for (int ply = 0; ply < MIN(game->count, USAGE_PLIES); ply++) {
            position_play(&position, game->moves[ply]);
            const GraphNode *to = graph_find(graph, position.hash);
            if (node && usage[node->index].last != game) {
                use_move(graph, &usage[node->index], game, ply, to);
            }
            node = to;
        }
    }
    return usage;
}

const UsedMove *usage_move(const Use *use, Move move) {
    const UsedMove *used = use->moves;
    while (used && used->move != move) {
        used = used->next;
    }
    return used;
}

static int decided(const Record *record) {
    return record->scores[SCORE_LOSS] + record->scores[SCORE_DRAW] + record->scores[SCORE_WIN];
}

static double score_of(const Record *record) {
    return (record->scores[SCORE_WIN] + record->scores[SCORE_DRAW] / 2.0) / MAX(decided(record), 1);
}

/* The games as they stood before the other side's last move, so that a poor line is marked once, where it
 * begins. */
static const Record *record_before(const Graph *graph, const Use *usage, const GraphNode *node) {
    Replay line = graph_line(graph, node);
    return &usage[graph_find(graph, line.hashes[MAX(line.ply_count - 1, 0)])->index].record;
}

static void weigh(const Graph *graph, const Use *usage, CostlyMove *costly) {
    const UsedMove *used = costly->used;
    if (used->reviewed && used->loss / used->reviewed >= LEAST_LOSS) {
        costly->loss = used->loss / used->reviewed;
        costly->points = used->record.games * costly->loss / 100;
    } else if (decided(&used->record) >= LEAST_JUDGED_GAMES && score_of(&used->record) < 0.5) {
        double drop = score_of(record_before(graph, usage, costly->node)) - score_of(&used->record);
        costly->points = drop >= LEAST_SCORE_DROP ? drop * decided(&used->record) : 0;
    }
}

static int insert(CostlyMove costly[MAX_COSTLY_MOVES], int count, CostlyMove added) {
    int place = count;
    for (; place > 0 && costly[place - 1].points < added.points; place--) {
        if (place < MAX_COSTLY_MOVES) {
            costly[place] = costly[place - 1];
        }
    }
    if (place < MAX_COSTLY_MOVES) {
        costly[place] = added;
    }
    return MIN(count + 1, MAX_COSTLY_MOVES);
}

int usage_costly(const Graph *graph, const Use *usage, CostlyMove costly[MAX_COSTLY_MOVES]) {
    int count = 0;
    for (int i = 0; i < graph->count; i++) {
        const GraphNode *node = graph->nodes[i];
        for (const GraphMove *move = node->moves; move && node->turn == graph->color; move = move->next) {
            CostlyMove candidate = {node, move, usage_move(&usage[i], move->move)};
            if (candidate.used) {
                weigh(graph, usage, &candidate);
            }
            count = candidate.points > 0 ? insert(costly, count, candidate) : count;
        }
    }
    return count;
}
