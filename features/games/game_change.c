#include "features/games/game_change.h"

#include "features/games/game_access.h"
#include "features/games/game_end.h"
#include "features/games/game_json.h"
#include "features/games/moves_store.h"
#include "features/hooks.h"
#include "platform/push/push.h"
#include "platform/queue/jobs.h"

static bool is_due(const Game *game) {
    SiteTime deadline = game_deadline(game);
    return deadline && deadline <= game->now;
}

static bool bot_owes_draw_answer(const Game *game) {
    bool owed = false;
    for (int seat = 0; game->offer == OFFER_DRAW && seat < game_seat_count(game); seat++) {
        owed |= game->seats[seat].bot && !(game->offer_agreed & 1U << seat);
    }
    return owed;
}

static bool needs_bot_job(const Game *before, const Game *after) {
    bool new_position = after->position_version != before->position_version;
    return (game_awaits_bot(after) && (new_position || !game_awaits_bot(before))) ||
           (bot_owes_draw_answer(after) && !bot_owes_draw_answer(before));
}

static bool turns_by_days(const Game *before, const Game *after) {
    return after->control.kind == CLOCK_DAYS && after->status == GAME_PLAYING &&
           (before->status != GAME_PLAYING || after->position_version != before->position_version);
}

static Status queue_engine_work(Store *store, const Game *game, const char *kind) {
    return jobs_add(store,
                    &(Job){.kind = kind, .class = JOB_CLASS_PLAY, .user = game->owner, .subject = game->id});
}

/* The timer is indexed, so it is moved only when it would otherwise come too late. */
static void set_timer(Game *game) {
    SiteTime deadline = game_deadline(game);
    bool timer_will_do = deadline && game->timer_at > game->now && game->timer_at <= deadline;
    game->next_timer_at = timer_will_do ? game->timer_at : deadline;
}

/* Gives the game as it was pushed, as a verbatim value. */
static json_t *publish(Store *store, const Game *game) {
    UserId users[MAX_SEATS];
    for (int seat = 0; seat < game_seat_count(game); seat++) {
        users[seat] = game->seats[seat].user;
    }
    Text text = {0};
    json_write(&text, game_json(store, game, game->replay.ply_count - 1));
    json_t *message = json_object(), *news = json_verbatim(&text);
    json_put(message, "type", json_string("game"));
    json_put(message, "game", news);
    bool spectated = game->mode == MODE_ONLINE && game->status != GAME_WAITING;
    push_to_all(store, users, game_seat_count(game), spectated ? spectators_of(game) : (Followed){0},
                message);
    return news;
}

static Status commit(Store *store, const Game *before, Game *game) {
    bool saved;
    if (game->offer != before->offer) {
        game->offer_version = game->version + 1;
    }
    set_timer(game);
    TRY(games_save(store, game, &saved));
    if (!saved) {
        return FAIL(store->error, STATUS_INTERNAL, "internal", "A game changed while it was locked.");
    }
    if (needs_bot_job(before, game)) {
        TRY(queue_engine_work(store, game, "bot_turn"));
    }
    if (game->hint_wanted && !before->hint_wanted) {
        TRY(queue_engine_work(store, game, "hint"));
    }
    if (game->status == GAME_FINISHED && before->status != GAME_FINISHED) {
        TRY(site_game_ended(store, game));
    }
    if (game->status == GAME_ABORTED && before->status != GAME_ABORTED) {
        TRY_HOOKS(game_called_off, store, game);
    }
    if (turns_by_days(before, game)) {
        TRY_HOOKS(game_turned, store, game);
    }
    if (game->invited && (game->status == GAME_WAITING || before->status == GAME_WAITING)) {
        push_to_user(store, game->invited, json_pack("{s:s}", "type", "challenges"));
    }
    publish(store, game);
    return STATUS_OK;
}

Status game_store_new(Store *store, Game *game) {
    for (int seat = 0; seat < game_seat_count(game); seat++) {
        if (game->seats[seat].taken) {
            TRY(games_save_seat(store, game, seat));
        }
    }
    Game before = {.status = GAME_WAITING, .replay = game->replay};
    return commit(store, &before, game);
}

static Status load(Change *change, GameId id) {
    Status status = change->user ? site_game_get(change->store, change->user, id, change->game)
                                 : games_load(change->store, id, change->game);
    if (status != STATUS_OK) {
        change->game->id = 0;
    }
    change->unchanged = false;
    return status;
}

/* Meets an overdue deadline instead of acting, when there is one. */
static Status change_locked(Change *change, GameId id, GameAction action, bool *acted) {
    TRY(games_lock(change->store, id));
    TRY(load(change, id));
    Game before = *change->game;
    *acted = !is_due(change->game);
    if (*acted) {
        TRY(action(change));
    } else {
        game_meet_deadline(change->game);
    }
    return change->unchanged ? STATUS_OK : commit(change->store, &before, change->game);
}

Status game_change(Change *change, GameId id, GameAction action) {
    for (bool acted = false; !acted;) {
        TRY(store_begin(change->store));
        TRY(store_end(change->store, change_locked(change, id, action, &acted)));
    }
    return STATUS_OK;
}

static bool makes_plain_move(Change *change, GameAction action) {
    Game *game = change->game;
    if (!game->id || game_seat_of(game, change->user) < 0 || is_due(game)) {
        return false;
    }
    Game before = *game;
    return action(change) == STATUS_OK && moves_is_plain(&before, game) && !needs_bot_job(&before, game) &&
           !turns_by_days(&before, game);
}

static bool is_among(Game *const *games, int count, GameId id) {
    bool found = false;
    for (int i = 0; i < count; i++) {
        found |= games[i]->id == id;
    }
    return found;
}

Status game_change_together(Change *changes, const GameId *ids, int count, GameAction action, json_t **news) {
    Store *store = changes->store;
    Game *games = ARENA_NEW(store->arena, Game, count), **moved = ARENA_NEW(store->arena, Game *, count);
    bool *saved = ARENA_NEW(store->arena, bool, count);
    int moved_count = 0;
    TRY(games_load_short(store, ids, count, games));
    for (int i = 0; i < count; i++) {
        changes[i].game = &games[i];
        news[i] = NULL;
        if (!is_among(moved, moved_count, ids[i]) && makes_plain_move(&changes[i], action)) {
            set_timer(&games[i]);
            moved[moved_count++] = &games[i];
        }
    }
    TRY(moved_count ? moves_save(store, moved, moved_count, saved) : STATUS_OK);
    push_gather(store);
    for (int i = 0; i < moved_count; i++) {
        news[moved[i] - games] = saved[i] ? publish(store, moved[i]) : NULL;
    }
    push_release(store);
    return STATUS_OK;
}

Status change_seat(const Change *change, int wanted, int *seat) {
    const Game *game = change->game;
    *seat = game_seat_of(game, change->user);
    if (*seat < 0) {
        return FAIL(change->store->error, STATUS_FORBIDDEN, "not_a_player",
                    "You are not playing in this game.");
    }
    if (wanted >= game_seat_count(game)) {
        return FAIL(change->store->error, STATUS_ILLEGAL, "no_such_seat", "This game has %d seats.",
                    game_seat_count(game));
    }
    if (game->mode == MODE_LOCAL) {
        *seat = wanted < 0 ? game_turn(game) : wanted;
    }
    return STATUS_OK;
}

Status change_require_fresh(const Change *change, int version, int since) {
    if (version >= 0 && (version < since || version > change->game->version)) {
        return FAIL(change->store->error, STATUS_CONFLICT, "stale", "The game is at version %d, not %d.",
                    change->game->version, version);
    }
    return STATUS_OK;
}

Status change_require_allowed(const Change *change, GameRule rule) {
    return game_allows(change->game, rule) ? STATUS_OK
                                           : FAIL(change->store->error, STATUS_FORBIDDEN, "against_the_rules",
                                                  "This game's rules allow no %s.", GAME_RULE_NAMES[rule]);
}

Status change_require_playing(const Change *change) {
    Error *error = change->store->error;
    switch (change->game->status) {
    case GAME_PLAYING:
        return STATUS_OK;
    case GAME_WAITING:
        return FAIL(error, STATUS_CONFLICT, "game_waiting", "The game is still waiting for a player.");
    default:
        return FAIL(error, STATUS_CONFLICT, "game_over", "The game is over.");
    }
}
