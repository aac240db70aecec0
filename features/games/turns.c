#include "features/games/turns.h"

#include <string.h>

#include "features/games/game_access.h"
#include "lib/base/config.h"
#include "lib/base/macros.h"

static const Millis A_DAY_MS = (Millis)SECONDS_A_DAY * 1000;

enum { PRESENT_MS = 12000 }; /* two heartbeats may be missed */

bool game_everyone_moved(const Game *game) {
    bool moved = game->mode == MODE_ONLINE;
    for (int seat = 0; seat < game_seat_count(game); seat++) {
        moved &= game->seats[seat].moved_at != 0;
    }
    return moved || game->replay.ply_count >= game_seat_count(game);
}

bool game_clock_runs(const Game *game) {
    return game->status == GAME_PLAYING && game->control.kind != CLOCK_NONE && !game->paused &&
           !game_bot_stalled(game);
}

static Millis turn_length(const Game *game) {
    return MAX(game->now - game->turn_started_at, 0);
}

Millis game_clock_left(const Game *game, int seat) {
    Millis spent = game_clock_runs(game) && seat == game_turn(game) ? turn_length(game) : 0;
    return MAX(game->seats[seat].clock_ms - spent, 0);
}

SiteTime game_abort_time(const Game *game) {
    const Seat *seat = &game->seats[game_turn(game)];
    if (game->mode != MODE_ONLINE || game->status != GAME_PLAYING || seat->moved_at || seat->bot) {
        return 0;
    }
    switch (game->control.kind) {
    case CLOCK_NONE:
        return game->turn_started_at + A_DAY_MS;
    case CLOCK_DAYS:
        return game->turn_started_at + seat->clock_ms;
    default:
        return game->turn_started_at + MIN(config()->first_move_s * 1000, seat->clock_ms + MAX_LAG_CREDIT_MS);
    }
}

bool game_awaits_bot(const Game *game) {
    return game->status == GAME_PLAYING && game->seats[game_turn(game)].bot && !game->paused &&
           !game->planned_move && !game_bot_stalled(game);
}

bool game_bot_stalled(const Game *game) {
    return game->planned_at && !game->planned_move;
}

static Millis grace_ms(void) {
    return config()->absence_grace_s * 1000;
}

static SiteTime last_there(const Seat *seat) {
    return MAX(seat->seen_at, seat->moved_at);
}

bool game_is_present(const Game *game, int seat) {
    SiteTime there = last_there(&game->seats[seat]);
    return game->seats[seat].bot || (there && game->now - there < MIN(PRESENT_MS, grace_ms()));
}

Millis game_grace_left(const Game *game, int seat) {
    return MAX(MAX(last_there(&game->seats[seat]), game->returned_at) + grace_ms() - game->now, 0);
}

bool game_note_return(Game *game) {
    SiteTime earliest = game->now, latest = INT32_MIN;
    for (int seat = 0; seat < game_seat_count(game); seat++) {
        if (!game->seats[seat].bot) {
            earliest = MIN(earliest, last_there(&game->seats[seat]));
            latest = MAX(latest, last_there(&game->seats[seat]));
        }
    }
    /* A grace period shorter than the gap between heartbeats must not start afresh at each of them. */
    Millis silence = earliest < game->returned_at ? PRESENT_MS : MIN(PRESENT_MS, grace_ms());
    bool returns = game->mode == MODE_ONLINE && game->status == GAME_PLAYING && game->now - latest >= silence;
    if (returns) {
        game->returned_at = game->now;
    }
    return returns;
}

static void forget_plans(Game *game) {
    game->hint_wanted = game->bot_failed = false;
    game->hint = game->planned_move = NO_MOVE;
    game->planned_at = 0;
}

static void start_turn(Game *game) {
    game->position_version = game->version + 1;
    game->turn_started_at = MAX(game->turn_started_at, game->now); /* a countdown goes on */
    forget_plans(game);
}

static void stop_clock(Game *game) {
    game->seats[game_turn(game)].clock_ms = game_clock_left(game, game_turn(game));
}

static void end(Game *game, GameStatus status) {
    stop_clock(game);
    game->status = status;
    game->paused = false;
    game->offer = game->declined = OFFER_NONE;
    forget_plans(game);
}

void game_finish(Game *game, Outcome outcome) {
    end(game, GAME_FINISHED);
    game->outcome = outcome;
    game->scored = true;
    game->rated &= game_everyone_moved(game);
}

void game_finish_drawn(Game *game, Ending ending) {
    game_finish(game, outcome_drawn(ending));
}

void game_abort(Game *game) {
    end(game, GAME_ABORTED);
    game->rated = false;
}

void game_decline(Game *game) {
    game_abort(game);
    game->outcome.ending = ENDING_DECLINED;
}

static void judge(Game *game) {
    Outcome outcome = replay_outcome(&game->replay);
    if (outcome.ending != ENDING_NONE) {
        game_finish(game, outcome);
    } else if (game->replay.ply_count >= MAX_GAME_PLIES) {
        game_finish_drawn(game, ENDING_MOVE_LIMIT);
    }
}

void game_begin(Game *game) {
    bool counts_down = game->control.kind == CLOCK_FISCHER || game->control.kind == CLOCK_PER_MOVE;
    game->status = GAME_PLAYING;
    game->turn_started_at = game->now + (counts_down ? config()->countdown_ms : 0);
    for (int seat = 0; seat < game_seat_count(game); seat++) {
        game->seats[seat].clock_ms = clock_at_start(game->control);
    }
    start_turn(game);
    judge(game);
}

static void flag(Game *game) {
    int seat = game_turn(game);
    game_finish(game, game->replay.variant->forfeit(&game->replay.current, seat, ENDING_TIMEOUT));
    game->seats[seat].clock_ms = 0;
}

static void note_clock(Game *game, Millis left) {
    int count = game->replay.ply_count;
    Millis *clocks = ARENA_NEW(game->replay.arena, Millis, count + 1);
    for (int ply = 0; ply < count; ply++) {
        clocks[ply] = game->ply_clocks ? game->ply_clocks[ply] : -1;
    }
    clocks[count] = left;
    game->ply_clocks = clocks;
}

void game_play(Game *game, Move move, Millis think_ms) {
    int mover = game_turn(game);
    Seat *seat = &game->seats[mover];
    if (game->control.kind != CLOCK_NONE) {
        Millis spent = clock_charge(turn_length(game), think_ms);
        if (spent > seat->clock_ms && game->control.kind != CLOCK_PER_MOVE) {
            flag(game);
            return;
        }
        seat->clock_ms = clock_after_move(game->control, seat->clock_ms, spent);
        note_clock(game, seat->clock_ms);
    }
    game_note_return(game);
    seat->moved_at = game->now;
    /* A draw offer stands until someone who has not agreed to it moves. */
    if (game->offer != OFFER_DRAW || !(game->offer_agreed & 1U << mover)) {
        game->offer = OFFER_NONE;
    }
    if (game->declined_to == mover) {
        game->declined = OFFER_NONE;
    }
    replay_push(&game->replay, move);
    start_turn(game);
    judge(game);
}

void game_rewind(Game *game, int ply_count) {
    replay_truncate(&game->replay, ply_count);
    for (int seat = 0; seat < game_seat_count(game); seat++) {
        game->seats[seat].clock_ms = clock_at_start(game->control);
    }
    for (int ply = 0; game->ply_clocks && ply < ply_count; ply++) {
        if (game->ply_clocks[ply] >= 0) {
            game->seats[game_mover_of(game, ply)].clock_ms = game->ply_clocks[ply];
        }
    }
    game->offer = game->declined = OFFER_NONE;
    game->rated &= game->mode == MODE_ONLINE; /* there the opponent has agreed, and must not lose by it */
    start_turn(game);
}

void game_set_paused(Game *game, bool paused) {
    stop_clock(game);
    game->paused = paused;
    game->turn_started_at = MAX(game->turn_started_at, game->now);
    game->bot_failed = false;
    game->planned_move = NO_MOVE;
    game->planned_at = 0;
}

SiteTime game_deadline(const Game *game) {
    if (game->status == GAME_WAITING) {
        return game->turn_started_at + A_DAY_MS;
    }
    if (game->status != GAME_PLAYING || game->paused) {
        return 0;
    }
    const Seat *seat = &game->seats[game_turn(game)];
    if (seat->bot) {
        return game->planned_move ? game->planned_at
                                  : 0; /* waiting for an engine is our delay, not the bot's */
    }
    if (game_abort_time(game)) {
        return game_abort_time(game);
    }
    /* A move that is still on its way may be forgiven its lag. */
    return game_clock_runs(game) ? game->turn_started_at + seat->clock_ms + MAX_LAG_CREDIT_MS : 0;
}

/* Any legal move: running out is meant to cost something, and an engine's help would reward it. */
static void move_for_absent_player(Game *game) {
    MoveList legal;
    game->replay.variant->legal_moves(&game->replay.current, &legal);
    Rng rng = rng_from_system();
    Seat *seat = &game->seats[game_turn(game)];
    SiteTime moved_at = seat->moved_at, returned_at = game->returned_at;
    game_play(game, legal.moves[rng_below(&rng, legal.count)], -1);
    seat->moved_at = moved_at; /* it is no sign that the player is there */
    game->returned_at = returned_at;
}

static void carry_out_plan(Game *game) {
    if (game->planned_move == PLANNED_RESIGNATION) {
        const Replay *replay = &game->replay;
        game_finish(game, replay->variant->forfeit(&replay->current, game_turn(game), ENDING_RESIGNATION));
    } else {
        game_play(game, game->planned_move, -1);
    }
}

void game_meet_deadline(Game *game) {
    if (game->status == GAME_WAITING || game_abort_time(game)) {
        game_abort(game);
    } else if (game->planned_move) {
        /* The bot is charged for its pause, not for a timer that came late. */
        game->turn_started_at += game->now - game->planned_at;
        carry_out_plan(game);
    } else if (game->control.kind == CLOCK_PER_MOVE) {
        move_for_absent_player(game);
    } else {
        flag(game);
    }
}
