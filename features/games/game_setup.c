#include "features/games/game_setup.h"

#include <math.h>

#include "features/accounts/accounts.h"
#include "features/games/fair_play.h"
#include "features/games/following_store.h"
#include "features/games/game_change.h"
#include "features/games/game_end.h"
#include "features/games/game_lists_store.h"
#include "features/games/ratings_store.h"
#include "lib/base/macros.h"
#include "lib/base/text.h"
#include "lib/bots/roster.h"

enum { MAX_UNFINISHED_GAMES = 500 };

Status setup_variant(Store *store, const char *name, const Variant **variant) {
    *variant = variant_find(name ? name : "standard");
    return *variant ? STATUS_OK
                    : FAIL(store->error, STATUS_MALFORMED, "no_such_variant",
                           "There is no variant called \"%s\".", name);
}

Status setup_color(Store *store, const Variant *variant, const char *color, int *seat) {
    Rng rng = rng_from_system();
    *seat = !color                          ? 0
            : string_equal(color, "random") ? rng_below(&rng, variant->seat_count)
                                            : string_index(color, variant->seat_names, variant->seat_count);
    if (*seat < 0) {
        return FAIL(store->error, STATUS_MALFORMED, "no_such_color",
                    "\"color\" must be \"random\" or a seat such as \"%s\", not \"%s\".",
                    variant->seat_names[0], color);
    }
    return STATUS_OK;
}

/* A start is stored as text unless it is the one that the variant always has. */
static const char *start_text(Arena *arena, const Variant *variant, const VariantState *start) {
    char fen[VARIANT_FEN_SIZE], usual[VARIANT_FEN_SIZE];
    variant->write_fen(start, fen);
    for (uint64_t seed = 0; seed < 2; seed++) {
        VariantState drawn;
        variant->start(&drawn, &(Rng){seed});
        variant->write_fen(&drawn, usual);
        if (!string_equal(fen, usual)) {
            return arena_strdup(arena, fen);
        }
    }
    return NULL;
}

static Status play_setup_moves(Store *store, const GameSetup *setup, Replay *replay) {
    for (int ply = 0; ply < setup->move_count; ply++) {
        Move move;
        Error *error = store->error;
        if (replay_outcome(replay).ending != ENDING_NONE) {
            return FAIL(error, STATUS_ILLEGAL, "move_after_end", "Move %d comes after the end of the game.",
                        ply + 1);
        }
        Status status = replay->variant->parse_move(&replay->current, setup->moves[ply], &move, error);
        if (status != STATUS_OK) {
            return FAIL(error, status, error->code, "Move %d (%s): %s", ply + 1, setup->moves[ply],
                        error->message);
        }
        replay_push(replay, move);
    }
    return STATUS_OK;
}

Status setup_game(Store *store, GameMode mode, UserId owner, const GameSetup *setup, Game *game) {
    const Variant *variant;
    TRY(setup_variant(store, setup->variant, &variant));
    ClockKind clock = setup->control.kind;
    if (mode != MODE_ONLINE && (clock == CLOCK_DAYS || clock == CLOCK_PER_MOVE)) {
        return FAIL(store->error, STATUS_ILLEGAL, "clock_online_only", "That clock is for online games.");
    }
    VariantState start;
    if (setup->fen) {
        TRY(variant->parse_fen(setup->fen, &start, store->error));
        if (variant->judge(&start, 1).ending != ENDING_NONE) {
            return FAIL(store->error, STATUS_ILLEGAL, "start_is_over",
                        "The game is already over in that position.");
        }
    } else {
        Rng rng = rng_from_system();
        variant->start(&start, &rng);
    }
    *game = (Game){.owner = owner, .mode = mode, .control = setup->control};
    game->set_up = setup->fen || setup->move_count;
    game->start_fen = start_text(store->arena, variant, &start);
    replay_start(&game->replay, store->arena, variant, &start);
    TRY(play_setup_moves(store, setup, &game->replay));
    bool rateable = mode == MODE_ONLINE ? variant->seat_count == 2 && clock != CLOCK_PER_MOVE
                                        : mode == MODE_BOT && !variant->pgn_name && !game->start_fen;
    game->rated = game->began_rated = setup->rated && rateable && !setup->move_count;
    return STATUS_OK;
}

Status setup_check_room_for_game(Store *store, UserId user) {
    GameIds unfinished;
    TRY(games_unfinished_of(store, user, &unfinished));
    if (unfinished.count >= MAX_UNFINISHED_GAMES) {
        return FAIL(store->error, STATUS_TOO_FAST, "too_many_games",
                    "You have %d unfinished games; end some before starting another.", unfinished.count);
    }
    return STATUS_OK;
}

Status setup_seat_person(Store *store, Game *game, int seat, UserId user, const char *name) {
    Glicko rating = {0};
    if (game->mode == MODE_ONLINE ? game_seat_count(game) == 2 : game->rated) {
        TRY(ratings_get(store, user, rating_pool(game->mode, game->replay.variant, game->control), &rating));
    }
    game->seats[seat] = (Seat){.taken = true,
                               .user = user,
                               .name = name,
                               .rating = (int)rint(rating.rating),
                               .provisional = glicko_provisional(rating)};
    return STATUS_OK;
}

Status setup_seat_bot_at(Store *store, Game *game, int seat, const char *id, int rating) {
    const Bot *bot = bot_find(id);
    if (!bot) {
        return FAIL(store->error, STATUS_ILLEGAL, "no_such_bot", "There is no bot called \"%s\".", id);
    }
    if (rating && !bot->adjustable) {
        return FAIL(store->error, STATUS_MALFORMED, "bad_field",
                    "%s always plays at %d, so leave out \"opponent.rating\".", bot->name, bot->rating);
    }
    bool follows = bot->adjustable && !rating && game->mode == MODE_BOT && game->owner;
    if (follows) {
        TRY(following_rating(store, game->owner, bot->rating, &rating));
        rating = MAX(rating, BOT_LOWEST_RATING);
    }
    game->seats[seat] = (Seat){.taken = true,
                               .bot = bot->id,
                               .name = bot->name,
                               .rating = bot_adjusted(bot, rating).rating,
                               .follows = follows};
    return STATUS_OK;
}

Status setup_seat_bot(Store *store, Game *game, int seat, const char *id) {
    return setup_seat_bot_at(store, game, seat, id, 0);
}

static Status insert(Store *store, Game *game) {
    TRY(games_insert(store, game));
    game->turn_started_at = game->now;
    if (game_is_full(game)) {
        game_begin(game);
    }
    TRY(game_store_new(store, game));
    /* A game that begins with moves is an upload. */
    return game->replay.ply_count && game->owner ? site_storage_check(store, game->owner) : STATUS_OK;
}

Status setup_store(Store *store, Game *game) {
    if (game->mode == MODE_BOT && game->set_up) {
        TRY(fair_play_check_position(store, game->owner, game->replay.variant, &game->replay.current));
    }
    TRY(store_begin(store));
    return store_end(store, insert(store, game));
}
