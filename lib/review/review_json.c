#include "lib/review/review.h"

#include "lib/review/explain.h"
#include "lib/review/labels.h"

static const char *const COLOR_KEYS[2] = {"white", "black"};

static json_t *accuracy_json(Accuracy accuracy) {
    json_t *object = json_object();
    for (Color color = WHITE; color <= BLACK; color++) {
        double value = accuracy.by_color[color];
        json_put(object, COLOR_KEYS[color], value < 0 ? json_null() : json_rounded(value, 1));
    }
    return object;
}

json_t *evaluation_json(Evaluation evaluation) {
    json_t *object = json_object();
    json_put(object, "cp", evaluation.is_mate ? json_null() : json_integer(evaluation.centipawns));
    json_put(object, "mate", evaluation.is_mate ? json_integer(evaluation.mate) : json_null());
    json_put(object, "win", json_rounded(evaluation.win, 2));
    return object;
}

static json_t *move_json(const Review *review, int ply) {
    const Position *position = &review->game->positions[ply];
    const MoveVerdict *verdict = &review->verdicts[ply];
    Move move = review->game->moves[ply];
    char uci[UCI_SIZE], san[SAN_SIZE];
    json_t *object = json_object();
    json_put(object, "san", json_string(san_write(position, move, san)));
    json_put(object, "uci", json_string(uci_write(position, move, uci)));
    json_put(object, "color", json_string(COLOR_KEYS[position->turn]));
    json_put(object, "label", json_string(LABEL_NAMES[verdict->label]));
    json_put(object, "loss", json_rounded(verdict->loss, 2));
    json_put(object, "best", json_string(uci_write(position, verdict->best->line[0], uci)));
    json_put(object, "best_san", json_string(san_write(position, verdict->best->line[0], san)));
    json_put(object, "score", evaluation_json(review->evaluations[ply + 1]));
    json_put(object, "missed_chance", json_boolean(verdict->missed_chance));
    json_put(object, "phase", json_string(PHASE_NAMES[verdict->phase]));
    return object;
}

static json_t *counts_json(const Review *review, Color color) {
    int counts[LABEL_COUNT] = {0}, missed_chances = 0;
    for (int ply = 0; ply < review->game->ply_count; ply++) {
        if (review->game->positions[ply].turn == color) {
            counts[review->verdicts[ply].label]++;
            missed_chances += review->verdicts[ply].missed_chance;
        }
    }
    json_t *object = json_object();
    for (int label = 0; label < LABEL_COUNT; label++) {
        json_put(object, LABEL_NAMES[label], json_integer(counts[label]));
    }
    json_put(object, "missed_chance", json_integer(missed_chances));
    return object;
}

json_t *review_json(const Review *review, Effort effort, const char *engine) {
    json_t *moves = json_array(), *phases = json_array();
    for (int ply = 0; ply < review->game->ply_count; ply++) {
        json_push(moves, move_json(review, ply));
        Phase phase = review->verdicts[ply].phase;
        if (ply == 0 || phase != review->verdicts[ply - 1].phase) {
            json_push(phases, json_pack("{s:s, s:i, s:o}", "phase", PHASE_NAMES[phase], "first_ply", ply,
                                        "accuracy", accuracy_json(review->phase_accuracy[phase])));
        }
    }
    json_t *body =
        json_pack("{s:o, s:s, s:s, s:o, s:o, s:{s:o, s:o}, s:o}", "accuracy", accuracy_json(review->accuracy),
                  "effort", EFFORT_NAMES[effort], "engine", engine, "start",
                  evaluation_json(review->evaluations[0]), "phases", phases, "counts", "white",
                  counts_json(review, WHITE), "black", counts_json(review, BLACK), "moves", moves);
    explain_review(review, body);
    return body;
}
