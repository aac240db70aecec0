/* Writes what the judgement network is fitted on, for human_judgement.py:
 *
 *     human_calculations PART POSITIONS FILE... | ...
 *
 * For each position: the number of moves and the index of the one played, as 32 bits each, and then a row of
 * floats for each move. Instinct has not seen these games, so it is no surer here than it will be in play. */
#include <stdio.h>
#include <stdlib.h>

#include "lib/human/instinct.h"
#include "lib/human/judgement.h"
#include "model/human_games.h"
#include "platform/uci/prediction.h"

static Status write_decision(Engine *engine, Decision decision, int *written, Error *error) {
    Position start;
    Situation situation = decision_situation(decision, REMEMBERED_PLIES, &start);
    Players players = {situation.rating, situation.opponent_rating, decision.game->pace,
                       decision.game->long_ago};
    Prediction prediction;
    MoveChances *instinct = &prediction.chances;
    instinct_of(&situation, &players, instinct);
    if (instinct->count == 1) {
        return STATUS_OK;
    }
    TRY(predict_calculate(engine, &situation, instinct, &prediction.calculation, error));
    float rows[MAX_MOVES][JUDGEMENT_INPUTS];
    judgement_features(&situation, &players, instinct, &prediction.calculation, rows);
    int32_t header[2] = {instinct->count, 0};
    while (instinct->moves[header[1]].move != decision.game->moves[decision.ply]) {
        header[1]++;
    }
    fwrite(header, sizeof header, 1, stdout);
    fwrite(rows, sizeof *rows, (size_t)instinct->count, stdout);
    ++*written;
    return STATUS_OK;
}

int main(int argc, char **argv) {
    if (argc < 4) {
        fputs("Usage: human_calculations PART POSITIONS FILE...\n", stderr);
        return 2;
    }
    Arena arena = {0};
    Error error;
    Rng rng = {1};
    Decisions decisions;
    Engine *engine = engine_create(&(EngineOptions){.program = "stockfish"});
    Status status = human_decisions_read(&arena, argv[1], argv + 3, argc - 3, 0, &rng, &decisions, &error);
    for (int i = 0, written = 0; status == STATUS_OK && i < decisions.count && written < atoi(argv[2]); i++) {
        status = write_decision(engine, decisions.items[i], &written, &error);
    }
    if (status != STATUS_OK) {
        fprintf(stderr, "%s\n", error.message);
    }
    engine_free(engine);
    arena_reset(&arena);
    return status != STATUS_OK || ferror(stdout);
}
