#include "lib/review/review_read.h"

#include "lib/base/macros.h"
#include "lib/chess/notation.h"

static Evaluation read_evaluation(const json_t *score) {
    const json_t *mate = json_object_get(score, "mate");
    return (Evaluation){.centipawns = (Centipawns)json_integer_value(json_object_get(score, "cp")),
                        .is_mate = json_is_integer(mate),
                        .mate = (int)json_integer_value(mate),
                        .win = json_number_value(json_object_get(score, "win"))};
}

static Status read_line(Position position, const json_t *line, Finding *finding, Error *error) {
    finding->length = (int)MIN(json_array_size(line), MAX_FINDING_PLIES);
    for (int i = 0; i < finding->length; i++) {
        TRY(uci_parse(&position, json_string_value(json_array_get(line, (size_t)i)), &finding->line[i],
                      error));
        position_play(&position, finding->line[i]);
    }
    return STATUS_OK;
}

static int name_at(const json_t *move, const char *key, const char *const *names, int count) {
    return string_index(json_string_value(json_object_get(move, key)), names, count);
}

Status review_read(Arena *arena, const ReviewGame *game, const json_t *stored, Review *review, Error *error) {
    const json_t *moves = json_object_get(stored, "moves");
    Finding *findings = ARENA_NEW(arena, Finding, game->ply_count + 1);
    *review = (Review){.game = game,
                       .evaluations = ARENA_NEW(arena, Evaluation, game->ply_count + 1),
                       .verdicts = ARENA_NEW(arena, MoveVerdict, game->ply_count + 1),
                       .nodes = json_integer_value(json_object_get(stored, "nodes"))};
    review->evaluations[0] = read_evaluation(json_object_get(stored, "start"));
    for (int ply = 0; ply < game->ply_count; ply++) {
        const json_t *move = json_array_get(moves, (size_t)ply);
        int sign = game->positions[ply].turn == WHITE ? 1 : -1;
        findings[ply] = (Finding){.probe = {ply},
                                  .centipawns = sign * review->evaluations[ply].centipawns,
                                  .mate = sign * review->evaluations[ply].mate};
        TRY(read_line(game->positions[ply], json_object_get(move, "best_line"), &findings[ply], error));
        if (findings[ply].length == 0) {
            return FAIL(error, STATUS_INTERNAL, "review_chunk", "The stored review does not fit its game.");
        }
        int label = name_at(move, "label", LABEL_NAMES, LABEL_COUNT),
            phase = name_at(move, "phase", PHASE_NAMES, PHASE_COUNT);
        review->evaluations[ply + 1] = read_evaluation(json_object_get(move, "score"));
        review->verdicts[ply] =
            (MoveVerdict){.label = label < 0 ? LABEL_SOUND : (Label)label,
                          .phase = (Phase)MAX(phase, 0),
                          .loss = json_number_value(json_object_get(move, "loss")),
                          .missed_chance = json_is_true(json_object_get(move, "missed_chance")),
                          .best = &findings[ply],
                          .reply = ply + 1 < game->ply_count ? &findings[ply + 1] : NULL};
        review->verdicts[ply].best_line = review->verdicts[ply].best;
        review->verdicts[ply].reply_line = review->verdicts[ply].reply;
    }
    review_measure_accuracy(arena, review);
    return STATUS_OK;
}
