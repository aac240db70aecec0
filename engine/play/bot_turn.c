#include "engine/play/bot_turn.h"

#include "lib/bots/manners.h"

enum { HINT_NODES = 200000, DRAW_NODES = 60000 };

static Search search_of(const Replay *replay) {
    return (Search){
        .start = &replay->start.boards[0], .moves = replay->moves, .move_count = replay->ply_count};
}

static Centipawns line_worth(const SearchLine *line) {
    return candidate_worth(line->centipawns, line->mate);
}

/* Every bot weighs an offer with the same search, since a weak one's own view of "level" is mostly noise. */
static Status weigh_draw(Engine *engine, const Replay *replay, BotClock clock, bool *accepts, Error *error) {
    Search search = search_of(replay);
    search.nodes = DRAW_NODES;
    search.time_ms = bot_search_time(clock);
    SearchResult result;
    TRY(engine_search(engine, &search, &result, error));
    *accepts = bot_accepts_draw(&replay->current.boards[0], line_worth(&result.lines[0]));
    return STATUS_OK;
}

Status bot_take_turn(Engine *engine, const BotTurn *turn, BotAnswer *answer, Error *error) {
    const Position *position = &turn->replay->current.boards[0];
    BotClock clock = {turn->clock_ms, turn->increment_ms};
    Sight sight = bot_sight(turn->bot, position);
    Search search = search_of(turn->replay);
    search.lines = sight.candidates;
    search.depth = sight.depth;
    search.nodes = sight.nodes;
    search.time_ms = bot_search_time(clock);
    SearchResult result;
    TRY(engine_search(engine, &search, &result, error));

    Candidate candidates[MAX_SEARCH_LINES];
    for (int index = 0; index < result.line_count; index++) {
        candidates[index] = (Candidate){result.lines[index].moves[0], line_worth(&result.lines[index])};
    }
    answer->move = bot_choose(turn->bot, position, candidates, result.line_count, turn->rng);
    answer->pause_ms = bot_pause(turn->bot, position, candidates, result.line_count, clock, turn->rng);
    answer->accepts_draw = false;
    return turn->draw_offered ? weigh_draw(engine, turn->replay, clock, &answer->accepts_draw, error)
                              : STATUS_OK;
}

Status hint_find(Engine *engine, const Replay *replay, Move *move, Error *error) {
    Search search = search_of(replay);
    search.nodes = HINT_NODES;
    SearchResult result;
    TRY(engine_search(engine, &search, &result, error));
    *move = result.lines[0].moves[0];
    return STATUS_OK;
}
