/* A bot's move, or its answer to a draw offer. The subject is the game, and what is wanted follows from its
 * state. */
#include "features/games/bot_turn.h"

#include "features/games/engine_answers.h"
#include "features/games/fair_play.h"
#include "features/games/turns.h"
#include "features/hooks.h"
#include "platform/queue/job.h"

enum { HURRIED_MS = 30000 };

/* The bot to move; or, for an offer made on a person's turn, the next one. Level is level from either side.
 */
static int answering_seat(const Game *game) {
    for (int step = 0; step < game_seat_count(game); step++) {
        int seat = (game_turn(game) + step) % game_seat_count(game);
        if (game->seats[seat].bot) {
            return seat;
        }
    }
    return -1;
}

/* Whoever sets up a position wants to play it out, and whoever is short of time has yet to win. */
static bool may_resign(const Game *game) {
    int opponent = (game_turn(game) + 1) % game_seat_count(game);
    return !game->set_up &&
           (game->control.kind == CLOCK_NONE || game->seats[opponent].clock_ms >= HURRIED_MS);
}

static Status store_reply(const JobRun *run, const Game *game, const BotReply *reply) {
    TRY(jobs_finish(run->store, run->job));
    return site_bot_answered(run->store, game, reply);
}

static Status hold_back(const JobRun *run) {
    TRY(jobs_finish(run->store, run->job));
    return site_bot_stalled(run->store, run->job->subject, false);
}

static Status take_turn(const JobRun *run) {
    Store *store = run->store;
    Game game;
    Status loaded = games_load(store, run->job->subject, &game);
    if (loaded != STATUS_OK) {
        return loaded == STATUS_NOT_FOUND ? STATUS_OK : loaded;
    }
    bool moves = game_awaits_bot(&game), offered = game.offer == OFFER_DRAW;
    int seat = answering_seat(&game);
    if (seat < 0 || !(moves || offered)) {
        return STATUS_OK;
    }
    Status fair = fair_play_check_position(store, 0, game.replay.variant, &game.replay.current);
    if (fair == STATUS_FORBIDDEN) {
        TRY(store_begin(store));
        return store_end(store, hold_back(run));
    }
    TRY(fair);
    const Bot *listed = bot_find(game.seats[seat].bot);
    if (!listed) {
        return FAIL(store->error, STATUS_INTERNAL, "internal", "There is no bot called %s.",
                    game.seats[seat].bot);
    }
    Bot bot = bot_adjusted(listed, game.seats[seat].rating);
    Rng rng = rng_from_system();
    BotTurn turn = {
        .bot = &bot,
        .seat = seat,
        .replay = &game.replay,
        .rng = &rng,
        .clock_ms = game.control.kind == CLOCK_NONE ? -1 : game.seats[seat].clock_ms,
        .increment_ms = (Millis)game.control.increment_s * 1000,
        .draw_offered = offered,
        .may_resign = moves && may_resign(&game),
    };
    BotAnswer answer;
    TRY(bot_take_turn(run->engine, &turn, &answer, store->error));
    answer.move = answer.resigns ? PLANNED_RESIGNATION : answer.move;
    if (moves) {
        TRY_HOOKS(bot_move, store, &game, &answer.move);
    }
    BotReply reply = {moves ? answer.move : NO_MOVE, answer.pause_ms, answer.accepts_draw};
    TRY(store_begin(store));
    return store_end(store, store_reply(run, &game, &reply));
}

static Status give_up(Store *store, const Job *job, const char *reason) {
    (void)reason;
    return site_bot_stalled(store, job->subject, true);
}

const JobKind bot_turn_job = {take_turn, give_up};
