#include "features/games/bot_thought.h"

#include "lib/base/macros.h"
#include "lib/bots/conversion.h"
#include "platform/uci/prediction.h"

enum {
    /* The model's search is shared among several moves, and is too short to corner a king. */
    STALLED_NODES_A_PLY = 2500,
    FIFTY_MOVE_PLIES = 100,
    WON_WORTH = 500,
    /* Fewer would see no further than the model's own search. */
    FEWEST_NODES = 5000,
};

Search search_of_game(const Replay *replay) {
    return (Search){
        .start = &replay->start.boards[0], .moves = replay->moves, .move_count = replay->ply_count};
}

static Status examine(Engine *engine, const Search *search, Thought *thought, Error *error) {
    SearchResult result;
    TRY(engine_search(engine, search, &result, error));
    thought->examined_count = MIN(result.line_count, MAX_EXAMINED_MOVES);
    for (int i = 0; i < thought->examined_count; i++) {
        const SearchLine *line = &result.lines[i];
        thought->examined[i] = (ExaminedMove){line->moves[0], human_worth(line->centipawns, line->mate)};
    }
    thought->best = thought->examined[0];
    return STATUS_OK;
}

static Status think_as_a_person(Engine *engine, const Situation *situation, Thought *thought, Error *error) {
    Calculation calculation;
    TRY(predict_calculate(engine, situation, &thought->instinct, &calculation, error));
    human_judge(situation, &calculation, &thought->judged);
    const CalculatedMove *best = &calculation.moves[0];
    thought->best = (ExaminedMove){best->move, best->worth[CALCULATION_STAGES - 1]};
    return STATUS_OK;
}

static void list_candidates(const Thought *thought, MoveList *candidates) {
    *candidates = (MoveList){{thought->best.move}, 1};
    for (int i = 0; i < thought->judged.count && candidates->count < MAX_EXAMINED_MOVES; i++) {
        if (thought->judged.moves[i].move != thought->best.move) {
            candidates->moves[candidates->count++] = thought->judged.moves[i].move;
        }
    }
}

Status bot_think(Engine *engine, const Bot *bot, const Replay *replay, Millis time_ms, Thought *thought,
                 Error *error) {
    const Position *position = &replay->current.boards[0];
    Situation situation = bot_situation(replay, bot->rating);
    human_instinct(&situation, &thought->instinct);
    thought->judged = thought->instinct;
    thought->examined_count = 0;
    Search search = search_of_game(replay);
    search.time_ms = time_ms;
    if (bot->engine_nodes) {
        search.nodes = bot->engine_nodes;
        search.lines = position_is_opening(position) ? MAX_EXAMINED_MOVES : 1;
        return examine(engine, &search, thought, error);
    }
    TRY(think_as_a_person(engine, &situation, thought, error));
    Move exact = conversion_exact_move(position);
    if (exact != NO_MOVE) {
        thought->best = (ExaminedMove){exact, MAX(thought->best.worth, WON_WORTH)};
        return STATUS_OK;
    }
    search.nodes = skill_at(bot->rating).nodes;
    if (conversion_is_stalled(position, thought->best.worth)) {
        search.nodes =
            MAX(search.nodes, STALLED_NODES_A_PLY * MIN(position->halfmove_clock, FIFTY_MOVE_PLIES));
        return examine(engine, &search, thought, error);
    }
    if (search.nodes < FEWEST_NODES || thought->judged.count == 1) {
        return STATUS_OK;
    }
    MoveList candidates;
    list_candidates(thought, &candidates);
    search.only = &candidates;
    search.lines = candidates.count;
    return examine(engine, &search, thought, error);
}
