/* Starting offline games and reading any. */
#include "features/accounts/accounts.h"
#include "features/games/engine_answers.h"
#include "features/games/game_cards.h"
#include "features/games/game_forms.h"
#include "features/games/game_setup.h"
#include "features/games/game_start.h"
#include "lib/bots/own_players.h"
#include "platform/http/input.h"

enum { MAX_SETUP_BYTES = 128 * 1024 };

static json_t *bot_json(const Bot *bot) {
    json_t *range = bot->adjustable
                        ? json_pack("{s:i, s:i}", "lowest", BOT_LOWEST_RATING, "highest", BOT_HIGHEST_RATING)
                        : NULL;
    return json_pack("{s:s, s:s, s:i, s:i, s:o*}", "id", bot->id, "name", bot->name, "rating", bot->rating,
                     "tier", (int)bot->tier, "range", range);
}

static Status list_bots(Request *request) {
    const char *name = NULL;
    const Variant *variant;
    TRY(query_text(request, "variant", OPTIONAL, MAX_WORD_LENGTH, &name));
    TRY(setup_variant(request->store, name, &variant));
    json_t *bots = json_array();
    for (int i = 0; bot_at(i); i++) {
        const Bot *bot = bot_at(i);
        if (bot_is_listed(bot, variant)) {
            json_push(bots, bot_json(bot));
        }
    }
    json_put(request->reply, "bots", bots);
    return STATUS_OK;
}

static Status start_game(Request *request) {
    GameSetup setup = {.rated = true};
    const char *bot = NULL, **names = NULL;
    bool local = false;
    int name_count = 0;
    TRY(body_text(request, "opponent.bot", OPTIONAL, MAX_WORD_LENGTH, &bot));
    TRY(body_bool(request, "opponent.local", OPTIONAL, &local));
    if (local == (bot != NULL)) {
        return FAIL(request->error, STATUS_MALFORMED, "bad_field",
                    "\"opponent\" must be {\"bot\": ID} or {\"local\": true}.");
    }
    int64_t rating = 0;
    TRY(body_int(request, "opponent.rating", OPTIONAL, BOT_LOWEST_RATING, BOT_HIGHEST_RATING, &rating));
    setup.bot_rating = (int)rating;
    TRY(decode_game_setup(request, &setup));
    TRY(body_text(request, "fen", OPTIONAL, VARIANT_FEN_SIZE, &setup.fen));
    TRY(body_texts(request, "moves", OPTIONAL, MAX_GAME_PLIES, &setup.moves, &setup.move_count));
    TRY(body_texts(request, "names", OPTIONAL, MAX_SEATS, &names, &name_count));
    Game game;
    TRY(local ? site_game_start_local(request->store, request->user, &setup, names, name_count, &game)
              : site_game_start_bot(request->store, request->user, &setup, bot, &game));
    request->status = 201;
    return reply_game(request, STATUS_OK, &game);
}

static Status get_game(Request *request) {
    GameId id;
    Game game;
    TRY(path_id(request, 0, &id));
    Status status = site_game_get(request->store, request_user_id(request), id, &game);
    if (status == STATUS_NOT_FOUND && !request->user) {
        return FAIL(request->error, STATUS_UNAUTHENTICATED, "not_signed_in",
                    "Sign in to see a game that is not public.");
    }
    if (status == STATUS_OK && game_seat_of(&game, request_user_id(request)) >= 0) {
        TRY(site_bot_retry(request->store, &game));
    }
    return reply_game(request, status, &game);
}

static Status list_ongoing(Request *request) {
    json_t *cards;
    TRY(site_games_ongoing(request->store, request->user->id, &cards));
    json_put(request->reply, "games", cards);
    return STATUS_OK;
}

const Route games_routes[] = {
    {"GET", "/bots", ACCESS_ANYONE, list_bots},
    {"POST", "/games", ACCESS_USER, start_game, MAX_SETUP_BYTES},
    {"GET", "/games/:id", ACCESS_ANYONE, get_game},
    {"GET", "/ongoing-games", ACCESS_USER, list_ongoing},
    {0},
};
