#include "lib/site/rooms.h"

#include <inttypes.h>

#include "lib/base/text.h"
#include "lib/site/game_change.h"
#include "lib/site/game_setup.h"
#include "lib/site/room_codes.h"
#include "lib/store/chat.h"
#include "lib/store/game_lists.h"
#include "lib/store/rate_limits.h"

static const RateLimit GUESSES_BY_ADDRESS = {"room-address", 120, 600, "wrong room codes from this address"};
static const RateLimit GUESSES_BY_USER = {"room-user", 20, 600, "wrong room codes"};
static const RateLimit CHALLENGES = {"challenges", 60, 600, "challenges"};

static Status seat_bot(Store *store, Game *game, int seat, const char *bot) {
    if (game_seat_count(game) == 2) {
        return FAIL(store->error, STATUS_ILLEGAL, "no_bots_in_room", "A room for two has no seat for a bot.");
    }
    return setup_seat_bot(store, game, seat, bot);
}

/* The seat called `color`, or the first empty one. */
static Status find_empty_seat(Store *store, const Game *game, const char *color, int *seat) {
    if (color && !string_equal(color, "random")) {
        TRY(setup_color(store, game->replay.variant, color, seat));
        return game->seats[*seat].taken
                   ? FAIL(store->error, STATUS_CONFLICT, "seat_taken", "That seat is taken.")
                   : STATUS_OK;
    }
    for (*seat = 0; *seat < game_seat_count(game); ++*seat) {
        if (!game->seats[*seat].taken) {
            return STATUS_OK;
        }
    }
    return FAIL(store->error, STATUS_CONFLICT, "room_full", "Every seat in this room is taken.");
}

static Status seat_bots(Store *store, Game *game, json_t *bots) {
    const char *color;
    json_t *bot;
    json_object_foreach(bots, color, bot) {
        int seat;
        if (!json_is_string(bot)) {
            return FAIL(store->error, STATUS_MALFORMED, "bad_field",
                        "\"bots\" must give a bot's id for each seat.");
        }
        TRY(find_empty_seat(store, game, color, &seat));
        TRY(seat_bot(store, game, seat, json_string_value(bot)));
    }
    return STATUS_OK;
}

static Status seat_host(Store *store, Game *game, const User *user, const char *color) {
    int seat;
    TRY(find_empty_seat(store, game, color, &seat));
    if (!color || string_equal(color, "random")) {
        do {
            TRY(setup_color(store, game->replay.variant, "random", &seat));
        } while (game->seats[seat].taken);
    }
    return setup_seat_person(store, game, seat, user->id, user->name);
}

static Status invite(Store *store, Game *game, const char *username) {
    User invited;
    bool blocked;
    TRY(rate_limit_spend_user(store, &CHALLENGES, game->owner));
    TRY(users_find(store, username, &invited));
    TRY(blocks_between(store, game->owner, invited.id, &blocked));
    if (invited.id == game->owner) {
        return FAIL(store->error, STATUS_ILLEGAL, "challenge_self", "You cannot challenge yourself.");
    }
    if (blocked || invited.suspended) {
        return FAIL(store->error, STATUS_FORBIDDEN, "cannot_challenge", "%s cannot be challenged.",
                    invited.username);
    }
    game->invited = invited.id;
    return STATUS_OK;
}

Status site_room_open(Store *store, const User *user, const RoomSetup *setup, Game *game, const char **code) {
    TRY(setup_game(store, MODE_ONLINE, user->id, &setup->game, game));
    game->is_public = setup->is_public;
    TRY(seat_bots(store, game, setup->bots));
    TRY(seat_host(store, game, user, setup->game.color));
    if (setup->username) {
        TRY(invite(store, game, setup->username));
    }
    TRY(setup_check_room_for_game(store, user->id));
    for (GameId holder = -1; holder;) {
        RoomCode drawn = room_code_draw();
        *code = game->room_code = arena_strdup(store->arena, drawn.text);
        TRY(games_find_room(store, *code, &holder));
    }
    return setup_store(store, game);
}

static Status no_such_room(Store *store) {
    return FAIL(store->error, STATUS_NOT_FOUND, "no_such_room",
                "No room has that code. It may have expired.");
}

static Status find_room(Store *store, const Knock *knock, GameId *id) {
    const char *who = knock->user ? arena_printf(store->arena, "%" PRId64, knock->user->id) : NULL;
    if (who) {
        TRY(rate_limit_spend(store, &GUESSES_BY_USER, who));
    }
    TRY(rate_limit_spend(store, &GUESSES_BY_ADDRESS, knock->address));
    RoomCode code;
    *id = 0;
    if (room_code_parse(knock->code, &code)) {
        TRY(games_find_room(store, code.text, id));
    }
    if (!*id) {
        return no_such_room(store);
    }
    TRY(rate_limit_refund(store, &GUESSES_BY_ADDRESS, knock->address));
    return who ? rate_limit_refund(store, &GUESSES_BY_USER, who) : STATUS_OK;
}

/* A challenge is for the one player, unless it has further seats to fill; and a full room shows strangers
 * nothing. */
static Status check_welcome(Store *store, const Game *game, const User *user) {
    UserId id = user ? user->id : 0;
    if (game_seat_of(game, id) >= 0) {
        return STATUS_OK;
    }
    if (game->status == GAME_PLAYING) {
        return FAIL(store->error, STATUS_CONFLICT, "room_full", "Every seat in this room is taken.");
    }
    bool reserved = game->invited && id != game->invited && game_seat_of(game, game->invited) < 0;
    if (game->status != GAME_WAITING) {
        return no_such_room(store);
    }
    return reserved
               ? FAIL(store->error, STATUS_FORBIDDEN, "room_reserved", "This room waits for another player.")
               : STATUS_OK;
}

Status site_room_look(Store *store, const Knock *knock, Game *game) {
    GameId id;
    TRY(find_room(store, knock, &id));
    TRY(games_load(store, id, game));
    return check_welcome(store, game, knock->user);
}

typedef struct {
    const User *user;
    const char *color, *bot;
} Arrival;

static Status take_seat(Change *change) {
    const Arrival *arrival = change->arguments;
    Store *store = change->store;
    Game *game = change->game;
    UserId user = arrival->user->id;
    TRY(check_welcome(store, game, arrival->user));
    if (!arrival->bot && game_seat_of(game, user) >= 0) {
        change->unchanged = true;
        return STATUS_OK;
    }
    if (arrival->bot && user != game->owner) {
        return FAIL(store->error, STATUS_FORBIDDEN, "host_only",
                    "Only the room's host may give a seat to a bot.");
    }
    int seat;
    TRY(find_empty_seat(store, game, arrival->color, &seat));
    if (arrival->bot) {
        TRY(seat_bot(store, game, seat, arrival->bot));
    } else {
        TRY(setup_check_room_for_game(store, user));
        TRY(setup_seat_person(store, game, seat, user, arrival->user->name));
    }
    if (setup_is_full(game)) {
        game_begin(game);
    }
    return games_save_seat(store, game, seat);
}

Status site_room_join(Store *store, const Knock *knock, const char *color, const char *bot, Game *game) {
    GameId id;
    TRY(find_room(store, knock, &id));
    return game_change(&(Change){store, game, .arguments = &(Arrival){knock->user, color, bot}}, id,
                       take_seat);
}

static Status decline(Change *change) {
    if (change->game->status != GAME_WAITING || change->game->invited != change->user) {
        return no_such_room(change->store);
    }
    game_abort(change->game);
    return STATUS_OK;
}

Status site_room_decline(Store *store, const Knock *knock) {
    GameId id;
    Game game;
    TRY(find_room(store, knock, &id));
    return game_change(&(Change){store, &game, knock->user->id}, id, decline);
}
