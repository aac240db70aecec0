#include "lib/review/lessons.h"

#include "lib/review/explain.h"
#include "lib/review/labels.h"
#include "lib/review/peers.h"

/* A search that runs out of nodes just as it changes its mind gives a move or two. */
enum { SHORTEST_LINE = 6 };
enum { LOST_LINE_NODES = 40000 };
/* In searches after a pass: what a line that was cut short is given, and each line of a puzzling mistake. */
enum { STUMP_PASSES = 2, SECOND_LOOK_PASSES = 10 };

static Position before_pass(const ReviewGame *game, Probe probe) {
    Position position = game->positions[probe.ply];
    if (probe.scope == SCOPE_AIM) {
        position_play(&position, probe.best);
    }
    return position;
}

Position lessons_passed(const ReviewGame *game, Probe probe) {
    Position position = before_pass(game, probe);
    position_pass(&position);
    return position;
}

static bool can_pass(const ReviewGame *game, Probe probe) {
    if (before_pass(game, probe).checkers) {
        return false;
    }
    Position passed = lessons_passed(game, probe);
    return position_can_move(&passed);
}

static bool is_stump(const ReviewGame *game, int ply, const Finding *finding) {
    if (!finding || finding->length >= SHORTEST_LINE) {
        return false;
    }
    Position end = game->positions[ply];
    for (int i = 0; i < finding->length; i++) {
        position_play(&end, finding->line[i]);
    }
    return position_can_move(&end);
}

/* A mistake whose lines show no cause. */
static bool is_puzzling(const Review *review, int ply) {
    return review->verdicts[ply].loss >= MISTAKE_LOSS && !explain_finds_cause(review, ply);
}

int lessons_probes(const Review *review, int ply, int nodes, Probe probes[MAX_LESSON_PROBES]) {
    const ReviewGame *game = review->game;
    const MoveVerdict *verdict = &review->verdicts[ply];
    int count = 0;
    if (peers_wanted(review, ply)) {
        probes[count++] = (Probe){ply, SCOPE_PEERS, 0, verdict->best->line[0]};
    }
    /* A review that was read from storage lacks two kinds of line. */
    if (verdict->label == LABEL_ONLY_MOVE && !verdict->second) {
        probes[count++] = (Probe){ply, SCOPE_OTHERS, LOST_LINE_NODES};
    }
    if (!label_is_error(verdict->label)) {
        return count;
    }
    if (!verdict->reply && ply + 1 < review_searched_positions(game)) {
        probes[count++] = (Probe){ply + 1, SCOPE_ALL, LOST_LINE_NODES};
    }
    for (Scope scope = SCOPE_THREAT; scope <= SCOPE_AIM; scope++) {
        probes[count] = (Probe){ply, scope, nodes, verdict->best->line[0]};
        count += can_pass(game, probes[count]);
    }
    bool asked_already = ply > 0 && label_is_error(verdict[-1].label);
    bool puzzling = is_puzzling(review, ply);
    int sequel = nodes * (puzzling ? SECOND_LOOK_PASSES : STUMP_PASSES);
    if (puzzling ? ply == 0 || !is_puzzling(review, ply - 1)
                 : !asked_already && is_stump(game, ply, verdict->best)) {
        probes[count++] = (Probe){ply, SCOPE_SEQUEL, sequel, verdict->best->line[0]};
    }
    if (verdict->reply && (puzzling || is_stump(game, ply + 1, verdict->reply))) {
        probes[count++] = (Probe){ply + 1, SCOPE_SEQUEL, sequel, verdict->reply->line[0]};
    }
    return count;
}

/* Where two sequels are of one position, the result does not depend on their order. */
static void keep_better(const Finding **line, const Finding *original, const Finding *sequel) {
    bool whole = sequel->length >= SHORTEST_LINE || sequel->length > original->length;
    if (whole && (*line == original || sequel->probe.nodes > (*line)->probe.nodes)) {
        *line = sequel;
    }
}

static void learn_sequel(Review *review, const Finding *sequel) {
    int ply = sequel->probe.ply;
    if (ply < review->game->ply_count) {
        keep_better(&review->verdicts[ply].best_line, review->verdicts[ply].best, sequel);
    }
    if (ply > 0) {
        keep_better(&review->verdicts[ply - 1].reply_line, review->verdicts[ply - 1].reply, sequel);
    }
}

static void learn(Review *review, const Finding *finding) {
    MoveVerdict *verdict = &review->verdicts[finding->probe.ply];
    switch (finding->probe.scope) {
    case SCOPE_ALL:
        if (finding->probe.ply > 0 && !verdict[-1].reply) {
            verdict[-1].reply = verdict[-1].reply_line = finding;
        }
        break;
    case SCOPE_OTHERS:
        verdict->second = verdict->second ? verdict->second : finding;
        break;
    case SCOPE_THREAT:
        verdict->threat = finding;
        break;
    case SCOPE_AIM:
        verdict->aim = finding;
        break;
    case SCOPE_SEQUEL:
        learn_sequel(review, finding);
        break;
    case SCOPE_PEERS:
        peers_learn(review, finding);
        break;
    default:
        break;
    }
}

void lessons_learn(Review *review, const Findings *findings) {
    for (int ply = 0; ply < review->game->ply_count; ply++) {
        review->verdicts[ply].best_line = review->verdicts[ply].best;
        review->verdicts[ply].reply_line = review->verdicts[ply].reply;
    }
    for (int i = 0; i < findings->count; i++) {
        learn(review, &findings->items[i]);
    }
}
