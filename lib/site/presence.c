#include "lib/site/presence.h"

#include "lib/base/config.h"
#include "lib/base/macros.h"
#include "lib/site/engine_answers.h"
#include "lib/site/game_change.h"
#include "lib/site/games.h"
#include "lib/store/game_lists.h"

enum { PRESENT_MS = 12000 }; /* two heartbeats may be missed */

static Millis away_for(const Game *game, int seat) {
    return game->now - MAX(game->seats[seat].seen_at, game->seats[seat].moved_at);
}

static Millis grace_ms(void) {
    return config()->absence_grace_s * 1000;
}

static bool is_present(const Game *game, int seat) {
    const Seat *player = &game->seats[seat];
    return player->bot ||
           ((player->seen_at || player->moved_at) && away_for(game, seat) < MIN(PRESENT_MS, grace_ms()));
}

/* The other player who has been away longest, or -1 when all are there or the game cannot be claimed. */
static int absent_seat(const Game *game, int own_seat) {
    if (game->mode != MODE_ONLINE || game->status != GAME_PLAYING || game->control.kind == CLOCK_DAYS ||
        !game_everyone_moved(game) || own_seat < 0) {
        return -1;
    }
    int absent = -1;
    for (int seat = 0; seat < game_seat_count(game); seat++) {
        if (seat != own_seat && !is_present(game, seat) &&
            (absent < 0 || away_for(game, seat) > away_for(game, absent))) {
            absent = seat;
        }
    }
    return absent;
}

Status site_game_heartbeat(Store *store, UserId user, GameId id, json_t **heartbeat) {
    Game game;
    TRY(site_game_get(store, user, id, &game));
    int own_seat = game_seat_of(&game, user);
    if (own_seat >= 0) {
        TRY(site_bot_retry(store, &game));
    }
    if (own_seat >= 0 && game.mode == MODE_ONLINE) {
        TRY(games_mark_seen(store, id, user));
    }
    json_t *present = json_array();
    for (int seat = 0; seat < game_seat_count(&game); seat++) {
        json_push(present, json_boolean(game.seats[seat].user == user || is_present(&game, seat)));
    }
    int absent = absent_seat(&game, own_seat);
    *heartbeat =
        json_pack("{s:i, s:o, s:o}", "version", game.version, "present", present, "claim_in_ms",
                  absent < 0 ? json_null() : json_integer(MAX(grace_ms() - away_for(&game, absent), 0)));
    return STATUS_OK;
}

static Status claim(Change *change) {
    Game *game = change->game;
    int seat;
    TRY(change_seat(change, -1, &seat));
    TRY(change_require_playing(change));
    int absent = absent_seat(game, seat);
    if (absent < 0 || away_for(game, absent) < grace_ms()) {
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
    return game_change(&(Change){store, game, user, &win}, id, claim);
}
