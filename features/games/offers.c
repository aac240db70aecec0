/* Draws, takebacks and rematches: each is offered by one seat and happens when every seat has agreed. */
#include "features/games/offers.h"

#include "features/games/game_change.h"
#include "features/games/game_setup.h"
#include "features/games/play.h"
#include "lib/base/macros.h"
#include "lib/bots/roster.h"

/* The ply of the seat's latest move, or -1. In a local game, anyone's. */
static int ply_to_take_back(const Game *game, int seat) {
    int ply = game->replay.ply_count - 1;
    while (ply >= 0 && game->mode != MODE_LOCAL && game_mover_of(game, ply) != seat) {
        ply--;
    }
    return ply;
}

/* 0 unless the bot's rating was chosen. */
static int chosen_rating(const Seat *seat) {
    const Bot *bot = bot_find(seat->bot);
    return bot && bot->adjustable && !seat->follows ? seat->rating : 0;
}

static Status start_rematch(Store *store, Game *game) {
    const Variant *variant = game->replay.variant;
    GameSetup setup = {variant->name, .control = game->control, .rated = game->began_rated,
                       .fen = game->start_fen};
    Game next;
    TRY(setup_game(store, game->mode, game->owner, &setup, &next));
    next.set_up = game->set_up;
    next.is_public = game->is_public;
    for (int seat = 0; seat < variant->seat_count; seat++) {
        const Seat *player = &game->seats[(seat + 1) % variant->seat_count];
        if (player->bot) {
            TRY(setup_seat_bot_at(store, &next, seat, player->bot, chosen_rating(player)));
        } else {
            TRY(setup_check_room_for_game(store, player->user));
            TRY(setup_seat_person(store, &next, seat, player->user, player->name));
        }
    }
    TRY(setup_store(store, &next));
    game->rematch = next.id;
    return STATUS_OK;
}

Status offer_agree(Store *store, Game *game, unsigned seats) {
    game->offer_agreed |= seats;
    if (game->offer_agreed != (1U << game_seat_count(game)) - 1) {
        return STATUS_OK;
    }
    Offer offer = game->offer;
    game->offer = game->declined = OFFER_NONE;
    if (offer == OFFER_DRAW) {
        game_finish_drawn(game, ENDING_AGREEMENT);
    } else if (offer == OFFER_TAKEBACK) {
        game_rewind(game, ply_to_take_back(game, game->offer_by));
    } else {
        TRY(start_rematch(store, game));
    }
    return STATUS_OK;
}

void offer_decline(Game *game) {
    game->declined = game->offer;
    game->declined_to = game->offer_by;
    game->offer = OFFER_NONE;
}

/* Only a draw needs a bot's answer, or that of the others at one device. */
static unsigned seats_that_need_no_asking(const Game *game, Offer kind) {
    unsigned seats = 0;
    for (int seat = 0; kind != OFFER_DRAW && seat < game_seat_count(game); seat++) {
        seats |= (unsigned)(game->mode == MODE_LOCAL || game->seats[seat].bot) << seat;
    }
    return seats;
}

static Status make_offer(Change *change, Offer kind, int seat) {
    Game *game = change->game;
    Error *error = change->store->error;
    if (kind == OFFER_TAKEBACK && ply_to_take_back(game, seat) < 0) {
        return FAIL(error, STATUS_ILLEGAL, "nothing_to_take_back", "You have no move to take back.");
    }
    if (game->mode == MODE_ONLINE && game->declined == kind && game->declined_to == seat) {
        return FAIL(error, STATUS_CONFLICT, "offer_declined", "That offer has just been declined.");
    }
    game->offer = kind;
    game->offer_by = seat;
    game->offer_agreed = 0;
    game->declined = OFFER_NONE;
    return offer_agree(change->store, game, 1U << seat | seats_that_need_no_asking(game, kind));
}

static Status check_timing(Change *change, const OfferRequest *request) {
    const Game *game = change->game;
    Error *error = change->store->error;
    if (request->kind != OFFER_REMATCH) {
        TRY(change_require_playing(change));
    } else if (game->status < GAME_FINISHED) {
        return FAIL(error, STATUS_CONFLICT, "game_not_over", "The game is not over yet.");
    }
    if (request->ply >= 0 && request->ply != game->replay.ply_count) {
        return FAIL(error, STATUS_CONFLICT, "stale", "The game is at ply %d, not %d.", game->replay.ply_count,
                    request->ply);
    }
    /* Two who ask for a rematch at the same moment have agreed. */
    if (request->kind == OFFER_REMATCH && request->accept &&
        (game->offer == OFFER_REMATCH || game->rematch)) {
        return STATUS_OK;
    }
    int position_since = request->kind == OFFER_TAKEBACK ? game->position_version : 0;
    return change_require_fresh(change, request->version, MAX(game->offer_version, position_since));
}

static Status check_rematch(Change *change) {
    const Game *game = change->game;
    for (int seat = 0; seat < game_seat_count(game); seat++) {
        if (!game->seats[seat].user && !game->seats[seat].bot) {
            return FAIL(change->store->error, STATUS_CONFLICT, "no_opponent",
                        "There is nobody to play again.");
        }
    }
    return game->mode == MODE_ONLINE ? site_check_may_meet(change->store, game, change->user) : STATUS_OK;
}

static Status act_on_offer(Change *change) {
    const OfferRequest *request = change->arguments;
    Game *game = change->game;
    int seat;
    TRY(change_seat(change, request->seat, &seat));
    TRY(change_require_allowed(change, (GameRule)(request->kind - OFFER_DRAW)));
    TRY(check_timing(change, request));
    bool standing = game->offer == request->kind;
    if (game->rematch || (!standing && !request->accept)) {
        change->unchanged = true;
        return STATUS_OK;
    }
    if (request->kind == OFFER_REMATCH && request->accept) {
        TRY(check_rematch(change));
    }
    if (!standing) {
        return make_offer(change, request->kind, seat);
    }
    if (game->mode == MODE_LOCAL && request->seat < 0) {
        seat = __builtin_ctz(~game->offer_agreed); /* the next who has yet to answer */
    }
    if (request->accept) {
        change->unchanged = game->offer_agreed & 1U << seat;
        return offer_agree(change->store, game, 1U << seat);
    }
    if (seat == game->offer_by) {
        game->offer = OFFER_NONE;
    } else {
        offer_decline(game);
    }
    return STATUS_OK;
}

Status site_game_offer(Store *store, UserId user, GameId id, const OfferRequest *request, Game *game) {
    return game_change(&(Change){store, game, user, request}, id, act_on_offer);
}
