#include "platform/uci/prediction.h"

#include "lib/base/macros.h"

/* The engine overruns a limit by a few hundred nodes at most, so both searches together stay under 15,000. */
enum {
    FIRST_NODES = 1500,
    SECOND_NODES = 9000,
    GLANCE_DEPTH = 1,
    LOOK_DEPTH = 3,
    THOUGHT_DEPTH = 5,
    LAST_DEPTH = 9
};
/* Rarer moves are not worth the nodes, which go to searching the others deeper. */
static const float LEAST_CHANCE = 0.015F;

static const int STAGE_DEPTHS[CALCULATION_STAGES] = {GLANCE_DEPTH, LOOK_DEPTH, THOUGHT_DEPTH, LAST_DEPTH};

static CalculatedMove *entry_for(Calculation *calculation, Move move, bool *is_new) {
    int index = 0;
    while (index < calculation->count && calculation->moves[index].move != move) {
        index++;
    }
    *is_new = index == calculation->count;
    calculation->count += *is_new;
    return &calculation->moves[index];
}

/* A stage that the search does not reach keeps the last word before it. */
static void note_depth(const SearchResult *result, void *context) {
    for (int i = 0; i < result->line_count; i++) {
        const SearchLine *line = &result->lines[i];
        bool is_new;
        CalculatedMove *entry = entry_for(context, line->moves[0], &is_new);
        entry->move = line->moves[0];
        entry->reply = line->length > 1 ? line->moves[1] : NO_MOVE;
        for (int stage = 0; stage < CALCULATION_STAGES; stage++) {
            if (is_new || line->depth <= STAGE_DEPTHS[stage]) {
                entry->worth[stage] = human_worth(line->centipawns, line->mate);
            }
        }
    }
}

static void sort_best_first(Calculation *calculation) {
    CalculatedMove *moves = calculation->moves;
    for (int i = 1; i < calculation->count; i++) {
        CalculatedMove moved = moves[i];
        int place = i;
        for (; place > 0 &&
               moves[place - 1].worth[CALCULATION_STAGES - 1] < moved.worth[CALCULATION_STAGES - 1];
             place--) {
            moves[place] = moves[place - 1];
        }
        moves[place] = moved;
    }
}

Status predict_calculate(Engine *engine, const Situation *situation, const MoveChances *instinct,
                         Calculation *calculation, Error *error) {
    Search search = {situation->start, situation->moves, situation->move_count, .nodes = FIRST_NODES,
                     .depth = LAST_DEPTH};
    SearchResult result;
    TRY(engine_search(engine, &search, &result, error));
    *calculation = (Calculation){.nodes = result.nodes};

    MoveList chosen = {{result.lines[0].moves[0]}, 1};
    for (int i = 0; i < instinct->count && chosen.count < MAX_CALCULATED_MOVES; i++) {
        const MoveChance *next = &instinct->moves[i];
        if (next->move != chosen.moves[0] && (next->chance >= LEAST_CHANCE || chosen.count == 1)) {
            chosen.moves[chosen.count++] = next->move;
        }
    }
    search.only = &chosen;
    search.lines = chosen.count;
    search.nodes = SECOND_NODES;
    search.keep_hash = true;
    search.on_depth = note_depth;
    search.context = calculation;
    TRY(engine_search(engine, &search, &result, error));
    note_depth(&result, calculation);
    calculation->nodes += result.nodes;
    sort_best_first(calculation);
    return STATUS_OK;
}

Status predict_move(Engine *engine, const Situation *situation, Prediction *prediction, Error *error) {
    human_instinct(situation, &prediction->chances);
    TRY(predict_calculate(engine, situation, &prediction->chances, &prediction->calculation, error));
    human_judge(situation, &prediction->calculation, &prediction->chances);
    return STATUS_OK;
}
