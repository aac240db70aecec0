#include "features/repertoires/progress.h"

#include "platform/db/scratch.h"
#include <stdlib.h>

/* The cards of positions that were edited away are kept, in case they come back, until there are so many. */
enum { MAX_STRAY_CARDS = 2000 };

Status progress_open(Store *store, UserId user, StudyId id, Progress *progress) {
    TRY(repertoire_open(store, user, id, &progress->repertoire));
    Card *cards;
    int count, stray_count = 0;
    TRY(cards_load(store, user, id, &cards, &count, &progress->next_due_at));
    const Graph *graph = progress->repertoire.graph;
    progress->cards = ARENA_NEW(store->arena, Card, graph->count);
    progress->urges = ARENA_NEW(store->arena, Urge, graph->count);
    int64_t *strays = ARENA_NEW(store->arena, int64_t, count);
    for (int i = 0; i < count; i++) {
        GraphNode *node = graph_find(graph, cards[i].position);
        if (node) {
            node->paused = cards[i].paused;
            progress->cards[node->index] = cards[i];
        } else {
            strays[stray_count++] = (int64_t)cards[i].position;
        }
    }
    for (int i = 0; i < graph->count; i++) {
        Card *card = &progress->cards[i];
        card->position = graph->nodes[i]->hash;
        progress->urges[i] = !card->round ? URGE_NEW : card->due ? URGE_DUE : URGE_LEARNT;
    }
    return stray_count > MAX_STRAY_CARDS ? cards_drop(store, user, id, strays, stray_count) : STATUS_OK;
}

static void review(Card *card, Recall recall) {
    card->memory = fsrs_review(card->memory, card->elapsed_days, recall);
    card->failed = recall == RECALL_FAILED;
}

static Status schedule(const Repertoire *repertoire, const Card *card, int64_t wait_s) {
    return cards_schedule(repertoire->store, repertoire->user, repertoire->study.id, card, wait_s);
}

Status progress_grade(Progress *progress, const GraphNode *node, Recall recall) {
    Card *card = &progress->cards[node->index];
    if (progress->urges[node->index] == URGE_LEARNT && (recall != RECALL_FAILED || card->failed)) {
        return STATUS_OK;
    }
    review(card, recall);
    progress->urges[node->index] = URGE_LEARNT;
    return schedule(&progress->repertoire, card, fsrs_wait_s(card->memory, recall));
}

Status progress_lapse(Progress *progress, const Replay *line) {
    GraphNode *node;
    TRY(repertoire_node(&progress->repertoire, line, &node));
    Card *card = &progress->cards[node->index];
    if (!card->failed) {
        review(card, RECALL_FAILED);
    }
    return schedule(&progress->repertoire, card, 0);
}

Status progress_pause(const Progress *progress, const Replay *line, bool paused) {
    const Repertoire *repertoire = &progress->repertoire;
    GraphNode *node;
    TRY(repertoire_node(repertoire, line, &node));
    return cards_pause(repertoire->store, repertoire->user, repertoire->study.id, node->hash, paused);
}

json_t *progress_counts_json(const Progress *progress, const GraphNode *branch) {
    int counts[URGE_COUNT];
    practice_count(progress_practice(progress), branch, counts);
    return json_pack("{si si si}", "due", counts[URGE_DUE], "new", counts[URGE_NEW], "learnt",
                     counts[URGE_LEARNT]);
}

json_t *progress_json(const Progress *progress) {
    const Repertoire *repertoire = &progress->repertoire;
    const Graph *graph = repertoire->graph;
    const GraphNode *start = graph_start(graph);
    return json_pack("{so ss ss sb sb si so so?}", "id", json_id(repertoire->study.id), "name",
                     repertoire->study.name, "color", COLOR_NAMES[graph->color], "mine", repertoire->mine,
                     "can_edit", repertoire->study.role >= STUDY_EDITOR, "positions", graph->count, "counts",
                     progress_counts_json(progress, NULL), "start",
                     start ? repertoire_trail_json(graph, start, NO_MOVE) : NULL);
}

json_t *progress_position_json(const Progress *progress, const Replay *line) {
    const Graph *graph = progress->repertoire.graph;
    const Position *position = &line->current.boards[0];
    const GraphNode *node = graph_find(graph, position->hash);
    json_t *moves = json_array();
    if (!node) {
        return json_pack("{so sn}", "moves", moves, "known");
    }
    for (const GraphMove *move = node->moves; move; move = move->next) {
        char uci[UCI_SIZE], san[SAN_SIZE];
        json_push(moves, json_pack("{ss ss sb sb so}", "uci", uci_write(position, move->move, uci), "san",
                                   san_write(position, move->move, san), "paused", move->to->paused,
                                   "warning", !graph_recommends(graph, node, move), "counts",
                                   progress_counts_json(progress, move->to)));
    }
    return json_pack("{so s{so so so}}", "moves", moves, "known", "chapter", json_id(node->trail->tree->id),
                     "line", repertoire_trail_json(graph, node, NO_MOVE), "counts",
                     progress_counts_json(progress, node));
}

static Status count_due(Store *outer, UserId user, StudyId id, int counts[URGE_COUNT]) {
    SCRATCH_STORE(store, outer);
    Progress progress;
    TRY(progress_open(store, user, id, &progress));
    practice_count(progress_practice(&progress), NULL, counts);
    return STATUS_OK;
}

static StudyId id_of(const json_t *card) {
    return strtoll(json_string_value(json_object_get(card, "id")), NULL, 10);
}

Status progress_list(Store *store, UserId user, json_t **cards) {
    TRY(repertoires_list(store, user, cards));
    for (size_t i = 0; i < json_array_size(*cards); i++) {
        json_t *card = json_array_get(*cards, i);
        if (json_integer_value(json_object_get(card, "due")) > 0) {
            int counts[URGE_COUNT] = {0};
            TRY(count_due(store, user, id_of(card), counts));
            json_put(card, "due", json_integer(counts[URGE_DUE]));
        }
    }
    return STATUS_OK;
}

Status repertoires_tally(Store *store, UserId user, int64_t since_ms, int *due, int *done,
                         int64_t *most_due) {
    json_t *cards;
    TRY(progress_list(store, user, &cards));
    *due = 0;
    *most_due = 0;
    int most = 0;
    for (size_t i = 0; i < json_array_size(cards); i++) {
        const json_t *card = json_array_get(cards, i);
        int count = (int)json_integer_value(json_object_get(card, "due"));
        *due += count;
        if (count > most) {
            most = count;
            *most_due = id_of(card);
        }
    }
    return cards_count_tried(store, user, since_ms, done);
}
