#include "features/games/presence.h"

#include "features/games/engine_answers.h"
#include "features/games/game_access.h"
#include "features/games/game_change.h"
#include "features/games/game_lists_store.h"

/* The other player who has been away longest, or -1 when all are there or the game cannot be claimed. */
static int absent_seat(const Game *game, int own_seat) {
    if (game->mode != MODE_ONLINE || !game_allows(game, RULE_CLAIMS) || game->status != GAME_PLAYING ||
        game->control.kind == CLOCK_DAYS || !game_everyone_moved(game) || own_seat < 0) {
        return -1;
    }
    int absent = -1;
    for (int seat = 0; seat < game_seat_count(game); seat++) {
        if (seat != own_seat && !game_is_present(game, seat) &&
            (absent < 0 || game_grace_left(game, seat) < game_grace_left(game, absent))) {
            absent = seat;
        }
    }
    return absent;
}

static Status note_presence(Store *store, Game *game, UserId user) {
    if (game->mode != MODE_ONLINE || game_seat_of(game, user) < 0) {
        return STATUS_OK;
    }
    if (game_note_return(game)) {
        TRY(games_save_return(store, game));
    }
    return games_mark_seen(store, &game->id, &user, 1);
}

static json_t *heartbeat_json(const Game *game, UserId user) {
    json_t *present = json_array();
    for (int seat = 0; seat < game_seat_count(game); seat++) {
        json_push(present,
                  json_boolean((user && game->seats[seat].user == user) || game_is_present(game, seat)));
    }
    int absent = absent_seat(game, game_seat_of(game, user));
    return json_pack("{s:i, s:o, s:o}", "version", game->version, "present", present, "claim_in_ms",
                     absent < 0 ? json_null() : json_integer(game_grace_left(game, absent)));
}

Status site_game_heartbeat(Store *store, UserId user, GameId id, json_t **heartbeat) {
    Game game;
    TRY(site_game_get(store, user, id, &game));
    if (game_seat_of(&game, user) >= 0) {
        TRY(site_bot_retry(store, &game));
    }
    TRY(note_presence(store, &game, user));
    *heartbeat = heartbeat_json(&game, user);
    return STATUS_OK;
}

Status site_game_heartbeats(Store *store, const UserId *users, const GameId *ids, int count,
                            json_t **heartbeats) {
    Game *games = ARENA_NEW(store->arena, Game, count);
    GameId *seen_at = ARENA_NEW(store->arena, GameId, count);
    UserId *seen = ARENA_NEW(store->arena, UserId, count);
    int seen_count = 0;
    TRY(games_load_short(store, ids, count, games));
    for (int i = 0; i < count; i++) {
        Game *game = &games[i];
        bool ordinary = game->id && game_seat_of(game, users[i]) >= 0 && !game_bot_stalled(game) &&
                        !game_note_return(game);
        heartbeats[i] = ordinary ? heartbeat_json(game, users[i]) : NULL;
        if (ordinary && game->mode == MODE_ONLINE) {
            seen_at[seen_count] = game->id;
            seen[seen_count++] = users[i];
        }
    }
    return seen_count ? games_mark_seen(store, seen_at, seen, seen_count) : STATUS_OK;
}

static Status claim(Change *change) {
    Game *game = change->game;
    int seat;
    TRY(change_seat(change, -1, &seat));
    TRY(change_require_playing(change));
    int absent = absent_seat(game, seat);
    if (absent < 0 || game_grace_left(game, absent) > 0) {
        return FAIL(change->store->error, STATUS_CONFLICT, "nobody_away",
                    "No other player has been away long enough for the game to be claimed.");
    }
    if (*(const bool *)change->arguments) {
        game_finish(game, game->replay.variant->forfeit(&game->replay.current, absent, ENDING_ABANDONMENT));
    } else {
        game_finish_drawn(game, ENDING_ABANDONMENT);
    }
    return STATUS_OK;
}

Status site_game_claim(Store *store, UserId user, GameId id, bool win, Game *game) {
    TRY(site_game_get(store, user, id, game));
    TRY(note_presence(store, game, user)); /* which a refusal must not undo */
    return game_change(&(Change){store, game, user, &win}, id, claim);
}
