#include "features/games/bot_turn.h"

#include "features/games/bot_thought.h"
#include "lib/base/macros.h"
#include "lib/bots/manners.h"
#include "lib/bots/own_players.h"

enum { HINT_NODES = 200000, OUTLOOK_NODES = 60000, PAUSES_IN_A_CLOCK = 60 };

/* A draw or a resignation cannot be undone, so every bot weighs them with the same, longer search. */
static Status weigh_outlook(Engine *engine, const Replay *replay, BotClock clock, Centipawns *worth,
                            Error *error) {
    Search search = search_of_game(replay);
    search.nodes = OUTLOOK_NODES;
    search.time_ms = bot_search_time(clock);
    SearchResult result;
    TRY(engine_search(engine, &search, &result, error));
    *worth = human_worth(result.lines[0].centipawns, result.lines[0].mate);
    return STATUS_OK;
}

static BotAnswer own_answer(const OwnPlayer *player, const BotTurn *turn) {
    const Replay *replay = turn->replay;
    Millis pause = turn->bot->pause_ms / 2 + rng_below(turn->rng, (int)turn->bot->pause_ms / 2);
    return (BotAnswer){
        .move = player->choose(replay->arena, &replay->current, turn->bot->tier, turn->rng),
        .pause_ms = turn->clock_ms < 0 ? pause : MIN(pause, turn->clock_ms / PAUSES_IN_A_CLOCK),
        .accepts_draw =
            turn->draw_offered && player->accepts_draw(replay->arena, &replay->current, turn->seat),
    };
}

Status bot_take_turn(Engine *engine, const BotTurn *turn, BotAnswer *answer, Error *error) {
    const OwnPlayer *player = own_player_of(turn->replay->variant);
    if (player) {
        *answer = own_answer(player, turn);
        return STATUS_OK;
    }
    const Position *position = &turn->replay->current.boards[0];
    BotClock clock = {turn->clock_ms, turn->increment_ms};
    Thought thought;
    TRY(bot_think(engine, turn->bot, turn->replay, bot_search_time(clock), &thought, error));
    Skill skill = skill_at(turn->bot->rating);
    MoveChances chances;
    bot_chances(turn->bot, &skill, turn->replay, &thought, &chances);
    *answer = (BotAnswer){.move = chances_draw(&chances, turn->rng)};
    answer->pause_ms = bot_pause(turn->bot, position, &thought, clock, turn->rng);

    bool despairs = turn->may_resign && bot_resigns(turn->bot, turn->replay, thought.best.worth);
    if (turn->draw_offered || despairs) {
        Centipawns worth;
        TRY(weigh_outlook(engine, turn->replay, clock, &worth, error));
        answer->accepts_draw = turn->draw_offered && bot_accepts_draw(position, worth);
        answer->resigns = despairs && bot_resigns(turn->bot, turn->replay, worth);
    }
    return STATUS_OK;
}

Status hint_find(Engine *engine, const Replay *replay, Move *move, Error *error) {
    const OwnPlayer *player = own_player_of(replay->variant);
    if (player) {
        *move = player->choose(replay->arena, &replay->current, BOT_TIER_ADVANCED, &(Rng){0});
        return STATUS_OK;
    }
    Search search = search_of_game(replay);
    search.nodes = HINT_NODES;
    SearchResult result;
    TRY(engine_search(engine, &search, &result, error));
    *move = result.lines[0].moves[0];
    return STATUS_OK;
}
