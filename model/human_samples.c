/* Writes what the instinct network is fitted on, for human_instinct.py:
 *
 *     human_samples PART FIRST_PLY FILE... | ...
 *
 * A batch is its width, as 32 bits, then BATCH Samples, then `width` MoveFeatures for each. It holds
 * positions with nearly as many moves, so that little is padding. Each decision of the part is written once.
 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "lib/base/macros.h"
#include "model/human_games.h"

enum { BATCH = 128, WIDTH_STEP = 4, WIDTHS = 16, SHORT_HISTORY_ONE_IN = 25 };

typedef struct {
    BoardFeatures board;
    int32_t move_count;
    int32_t played;
    int32_t played_next; /* the player's following move, where it is legal already; else -1 */
    int32_t rating;
} Sample;

typedef struct {
    Sample samples[BATCH];
    MoveFeatures moves[BATCH * WIDTH_STEP * WIDTHS];
    int count;
} Batch;

static int index_of(const MoveList *list, Move move) {
    int index = list->count - 1;
    while (index >= 0 && list->moves[index] != move) {
        index--;
    }
    return index;
}

static void add_decision(Batch *batches, Decision decision, int history) {
    const HumanGame *game = decision.game;
    Position start;
    Situation situation = decision_situation(decision, history, &start);
    Scene scene;
    scene_set(&scene, &situation);
    int count = scene.legal.count, size = (count - 1) / WIDTH_STEP;
    if (count == 1 || size >= WIDTHS) {
        return;
    }
    Batch *batch = &batches[size];
    int32_t width = (size + 1) * WIDTH_STEP;
    MoveFeatures *moves = &batch->moves[batch->count * width];
    memset(moves, 0, sizeof *moves * (size_t)width);
    move_features(&scene, moves);
    Sample *sample = &batch->samples[batch->count++];
    Players players = {situation.rating, situation.opponent_rating, game->pace, game->long_ago};
    board_features(&scene, &players, &sample->board);
    sample->move_count = count;
    sample->played = index_of(&scene.legal, game->moves[decision.ply]);
    sample->played_next =
        decision.ply + 2 < game->ply_count ? index_of(&scene.legal, game->moves[decision.ply + 2]) : -1;
    sample->rating = situation.rating;
    if (batch->count == BATCH) {
        fwrite(&width, sizeof width, 1, stdout);
        fwrite(batch->samples, sizeof(Sample), BATCH, stdout);
        fwrite(batch->moves, sizeof(MoveFeatures), (size_t)BATCH * (size_t)width, stdout);
        batch->count = 0;
    }
}

int main(int argc, char **argv) {
    if (argc < 4) {
        fputs("Usage: human_samples PART FIRST_PLY FILE...\n", stderr);
        return 2;
    }
    Arena arena = {0};
    Error error;
    Rng rng = {1};
    Decisions decisions;
    if (human_decisions_read(&arena, argv[1], argv + 3, argc - 3, atoi(argv[2]), &rng, &decisions, &error) !=
        STATUS_OK) {
        fprintf(stderr, "%s\n", error.message);
        return 1;
    }
    Batch *batches = ARENA_NEW(&arena, Batch, WIDTHS);
    for (int i = 0; i < decisions.count && !ferror(stdout); i++) {
        /* Puzzles and set-up positions come with little or no history. */
        bool cut_short = rng_below(&rng, SHORT_HISTORY_ONE_IN) == 0;
        add_decision(batches, decisions.items[i], cut_short ? rng_below(&rng, 4) : REMEMBERED_PLIES);
    }
    arena_reset(&arena);
    return ferror(stdout);
}
