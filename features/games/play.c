#include "features/games/play.h"

#include "features/games/fair_play.h"
#include "features/games/game_access.h"
#include "features/games/game_change.h"
#include "features/hooks.h"

/* Whether the request is for a move that the user has already played. */
static bool is_repeat(const Game *game, UserId user, const MoveRequest *request) {
    if (request->ply >= game->replay.ply_count ||
        game->seats[game_mover_of(game, request->ply)].user != user) {
        return false;
    }
    Replay earlier = game->replay;
    replay_truncate(&earlier, request->ply);
    Move move;
    Error ignored;
    return earlier.variant->parse_move(&earlier.current, request->uci, &move, &ignored) == STATUS_OK &&
           move == game->replay.moves[request->ply];
}

static Status make_move(Change *change) {
    const MoveRequest *request = change->arguments;
    Game *game = change->game;
    Error *error = change->store->error;
    int seat;
    TRY(change_seat(change, -1, &seat));
    if (is_repeat(game, change->user, request)) {
        change->unchanged = true;
        return STATUS_OK;
    }
    TRY(change_require_playing(change));
    if (request->ply != game->replay.ply_count) {
        return FAIL(error, STATUS_CONFLICT, "stale", "The game is at ply %d, not %d.", game->replay.ply_count,
                    request->ply);
    }
    TRY(change_require_fresh(change, request->version, game->position_version));
    if (game->paused) {
        return FAIL(error, STATUS_CONFLICT, "game_paused", "The game is paused.");
    }
    if (seat != game_turn(game)) {
        return FAIL(error, STATUS_ILLEGAL, "not_your_turn", "It is not your turn.");
    }
    Move move;
    TRY(game->replay.variant->parse_move(&game->replay.current, request->uci, &move, error));
    game_play(game, move, request->think_ms);
    return STATUS_OK;
}

Status site_game_move(Store *store, UserId user, GameId id, const MoveRequest *request, Game *game) {
    TRY(game_change(&(Change){store, game, user, request}, id, make_move));
    if (game->replay.ply_count <= request->ply) {
        return FAIL(store->error, STATUS_CONFLICT, "game_over", "Your time ran out before the move arrived.");
    }
    return STATUS_OK;
}

Status site_game_moves(Store *store, WaitingMove *moves, int count) {
    Change *changes = ARENA_NEW(store->arena, Change, count);
    GameId *ids = ARENA_NEW(store->arena, GameId, count);
    json_t **news = ARENA_NEW(store->arena, json_t *, count);
    for (int i = 0; i < count; i++) {
        changes[i] = (Change){store, NULL, moves[i].user, &moves[i].request};
        ids[i] = moves[i].id;
    }
    TRY(count ? game_change_together(changes, ids, count, make_move, news) : STATUS_OK);
    for (int i = 0; i < count; i++) {
        moves[i].game = changes[i].game;
        moves[i].news = news[i];
    }
    return STATUS_OK;
}

static Status resign(Change *change) {
    Game *game = change->game;
    int seat;
    TRY(change_seat(change, *(const int *)change->arguments, &seat));
    TRY(change_require_playing(change));
    game_finish(game, game->replay.variant->forfeit(&game->replay.current, seat, ENDING_RESIGNATION));
    return STATUS_OK;
}

Status site_game_resign(Store *store, UserId user, GameId id, int seat, Game *game) {
    return game_change(&(Change){store, game, user, &seat}, id, resign);
}

static Status call_off(Change *change) {
    Game *game = change->game;
    int seat;
    TRY(change_seat(change, -1, &seat));
    TRY(change_require_allowed(change, RULE_CALLING_OFF));
    if (game->status == GAME_WAITING && change->user != game->owner) {
        game->seats[seat] = (Seat){0};
        return games_free_seat(change->store, game->id, seat);
    }
    if (game->status != GAME_WAITING) {
        TRY(change_require_playing(change));
    }
    if (game_everyone_moved(game)) {
        return FAIL(change->store->error, STATUS_CONFLICT, "too_late_to_abort",
                    "Everyone has moved, so the game can only be resigned or drawn.");
    }
    game_abort(game);
    return STATUS_OK;
}

Status site_game_abort(Store *store, UserId user, GameId id, Game *game) {
    return game_change(&(Change){store, game, user}, id, call_off);
}

static Status set_paused(Change *change) {
    bool paused = *(const bool *)change->arguments;
    Game *game = change->game;
    int seat;
    TRY(change_seat(change, -1, &seat));
    TRY(change_require_playing(change));
    if (game->mode == MODE_ONLINE || (game->rated && game->control.kind != CLOCK_NONE)) {
        return FAIL(change->store->error, STATUS_FORBIDDEN, "cannot_pause",
                    "Only an offline game that is untimed or unrated can be paused.");
    }
    change->unchanged = game->paused == paused;
    if (!change->unchanged) {
        game_set_paused(game, paused);
    }
    return STATUS_OK;
}

Status site_game_pause(Store *store, UserId user, GameId id, bool paused, Game *game) {
    return game_change(&(Change){store, game, user, &paused}, id, set_paused);
}

static Status ask_hint(Change *change) {
    Game *game = change->game;
    Store *store = change->store;
    int seat;
    TRY(change_seat(change, -1, &seat));
    TRY(change_require_playing(change));
    TRY(change_require_fresh(change, *(const int *)change->arguments, game->position_version));
    TRY(fair_play_check_user(store, change->user, game->id));
    TRY(fair_play_check_position(store, change->user, game->replay.variant, &game->replay.current));
    if (seat != game_turn(game)) {
        return FAIL(store->error, STATUS_ILLEGAL, "not_your_turn", "It is not your turn.");
    }
    change->unchanged = game->hint_wanted;
    game->hint_wanted = true;
    game->rated = false;
    TRY_HOOKS(hint_asked, store, change->user, game);
    return STATUS_OK;
}

Status site_game_ask_hint(Store *store, UserId user, GameId id, int version, Game *game) {
    return game_change(&(Change){store, game, user, &version}, id, ask_hint);
}

static Status reset_timer(Change *change) {
    change->unchanged = true;
    change->game->next_timer_at = game_deadline(change->game);
    return games_save_timer(change->store, change->game);
}

Status site_game_settle(Store *store, GameId id) {
    Game game;
    return game_change(&(Change){store, &game}, id, reset_timer);
}
