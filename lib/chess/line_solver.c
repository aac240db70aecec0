#include "lib/chess/line_solver.h"

#include <string.h>

enum { BUCKETS = 4096, LONGER_THAN_ANY_MATE = 1000 };

typedef struct Node Node;

typedef struct Parent {
    Node *node;
    struct Parent *next;
} Parent;

struct Node {
    PositionHash key;
    Piece row[LINE_SQUARES];
    int turn;
    LineValue value; /* a draw until proved otherwise */
    int open_moves;  /* those not yet known to lose */
    Parent *parents;
    Node *next_in_bucket, *next_found, *next_decided;
};

struct LineTable {
    Node *buckets[BUCKETS];
    Node *last_found, *first_decided, *last_decided;
    int size;
};

static size_t bucket_of(PositionHash key) {
    return (size_t)(key * 0x9E3779B97F4A7C15ULL >> 40) % BUCKETS;
}

static Node *find(const LineTable *table, PositionHash key) {
    Node *node = table->buckets[bucket_of(key)];
    while (node && node->key != key) {
        node = node->next_in_bucket;
    }
    return node;
}

static Node *find_or_add(Arena *arena, LineTable *table, const VariantState *state) {
    PositionHash key = LINE_VARIANT.hash(state);
    Node *node = find(table, key);
    if (node) {
        return node;
    }
    node = ARENA_NEW(arena, Node, 1);
    *node = (Node){key, .turn = state->turn, .value = {SCORE_DRAW},
                   .next_in_bucket = table->buckets[bucket_of(key)]};
    memcpy(node->row, state->boards[0].board, sizeof node->row);
    table->buckets[bucket_of(key)] = node;
    if (table->last_found) {
        table->last_found->next_found = node;
    }
    table->last_found = node;
    table->size++;
    return node;
}

static void decide(LineTable *table, Node *node, LineValue value) {
    node->value = value;
    *(table->last_decided ? &table->last_decided->next_decided : &table->first_decided) = node;
    table->last_decided = node;
}

static void expand(Arena *arena, LineTable *table, Node *node) {
    VariantState state = {.boards = {{.turn = (Color)node->turn}}, .turn = node->turn};
    memcpy(state.boards[0].board, node->row, sizeof node->row);
    MoveList list;
    LINE_VARIANT.legal_moves(&state, &list);
    node->open_moves = list.count;
    if (!list.count && LINE_VARIANT.checked_king(&state) != NO_SQUARE) {
        decide(table, node, (LineValue){SCORE_LOSS, 0});
    }
    for (int i = 0; i < list.count; i++) {
        VariantState after = state;
        LINE_VARIANT.play(&after, list.moves[i]);
        Node *child = find_or_add(arena, table, &after);
        Parent *parent = ARENA_NEW(arena, Parent, 1);
        *parent = (Parent){node, child->parents};
        child->parents = parent;
    }
}

/* Positions are decided in order of their distance from mate, so the first winning move found is the
 * quickest, and the last losing move the slowest. */
static void work_backwards(LineTable *table) {
    for (const Node *node = table->first_decided; node; node = node->next_decided) {
        int plies = node->value.plies_to_mate + 1;
        for (const Parent *parent = node->parents; parent; parent = parent->next) {
            if (parent->node->value.score != SCORE_DRAW) {
                continue;
            }
            if (node->value.score == SCORE_LOSS) {
                decide(table, parent->node, (LineValue){SCORE_WIN, plies});
            } else if (--parent->node->open_moves == 0) {
                decide(table, parent->node, (LineValue){SCORE_LOSS, plies});
            }
        }
    }
}

const LineTable *line_solve(Arena *arena, const VariantState *root) {
    LineTable *table = ARENA_NEW(arena, LineTable, 1);
    for (Node *node = find_or_add(arena, table, root); node; node = node->next_found) {
        expand(arena, table, node);
    }
    work_backwards(table);
    return table;
}

int line_table_size(const LineTable *table) {
    return table->size;
}

LineValue line_value(const LineTable *table, const VariantState *state) {
    return find(table, LINE_VARIANT.hash(state))->value;
}

LineValue line_move_value(const LineTable *table, const VariantState *state, Move move) {
    VariantState after = *state;
    LINE_VARIANT.play(&after, move);
    LineValue reply = line_value(table, &after);
    return reply.score == SCORE_DRAW ? reply : (LineValue){SCORE_WIN - reply.score, reply.plies_to_mate + 1};
}

int line_value_rank(LineValue value) {
    return ((int)value.score - SCORE_DRAW) * (LONGER_THAN_ANY_MATE - value.plies_to_mate);
}
