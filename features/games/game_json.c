#include "features/games/game_json.h"

#include "features/games/openings.h"
#include "features/games/turns.h"
#include "lib/base/macros.h"

json_t *clock_json(TimeControl control) {
    switch (control.kind) {
    case CLOCK_FISCHER:
        return json_pack("{s:i, s:i}", "initial", control.initial_s, "increment", control.increment_s);
    case CLOCK_DAYS:
        return json_pack("{s:i}", "days", control.initial_s / SECONDS_A_DAY);
    case CLOCK_PER_MOVE:
        return json_pack("{s:i}", "per_move", control.initial_s);
    default:
        return json_null();
    }
}

static json_t *score_json(Score score) {
    return score == SCORE_DRAW ? json_real(0.5) : json_integer(score == SCORE_WIN);
}

static json_t *seat_json(const Game *game, int index) {
    const Seat *seat = &game->seats[index];
    bool timed = game->control.kind != CLOCK_NONE && game->mode != MODE_IMPORTED;
    Millis left = game->status == GAME_WAITING ? clock_at_start(game->control) : game_clock_left(game, index);
    json_t *object = json_object();
    json_put(object, "name", json_string_or_null(seat->name));
    json_put(object, "clock_ms", timed ? json_integer(left) : json_null());
    json_put(object, "score", game->scored ? score_json(game->outcome.scores[index]) : json_null());
    json_put(object, "color", json_string(game->replay.variant->seat_names[index]));
    json_put(object, "user_id", json_id(seat->user));
    json_put(object, "deleted",
             json_boolean(seat->taken && !seat->user && !seat->bot && game->mode != MODE_IMPORTED));
    json_put(object, "bot", json_string_or_null(seat->bot));
    json_put(object, "rating", seat->rating ? json_integer(seat->rating) : json_null());
    json_put(object, "provisional", json_boolean(seat->provisional));
    json_put(object, "rating_change", seat->rating_changed ? json_integer(seat->rating_change) : json_null());
    return object;
}

/* One walk through the game gives every move's UCI, and the details of those from `since` on. */
static json_t *moves_json(const Game *game, int since, json_t *plies, json_t **last_move) {
    const Replay *replay = &game->replay;
    Text moves = {0};
    text_add_char(&moves, '[');
    VariantState state = replay->start;
    for (int index = 0; index < replay->ply_count; index++) {
        uci_list_add(&moves, replay->variant, &state, replay->moves[index]);
        if (index == replay->ply_count - 1) {
            *last_move = uci_json(replay->variant, &state, replay->moves[index]);
        }
        if (index >= since) {
            Text ply = {0};
            ply_write(&ply, replay->variant, &state, replay->moves[index],
                      game->ply_clocks ? game->ply_clocks[index] : -1);
            json_push(plies, json_verbatim(&ply));
        }
        replay->variant->play(&state, replay->moves[index]);
    }
    text_add_char(&moves, ']');
    return json_verbatim(&moves);
}

static json_t *card_json(const Game *game, json_t *last_move) {
    json_t *seats = json_array();
    for (int seat = 0; seat < game_seat_count(game); seat++) {
        json_push(seats, seat_json(game, seat));
    }
    int ply_count = game->replay.ply_count;
    json_t *card = json_object();
    json_put(card, "id", json_id(game->id));
    json_put(card, "version", json_integer(game->version));
    json_put(card, "variant", json_string(game->replay.variant->name));
    json_put(card, "mode", json_string(MODE_NAMES[game->mode]));
    json_put(card, "status", json_string(GAME_STATUS_NAMES[game->status]));
    json_put(card, "seats", seats);
    json_put(card, "turn", json_integer(game_turn(game)));
    json_put(card, "ply_count", json_integer(ply_count));
    json_put(card, "fen", fen_json(game->replay.variant, &game->replay.current));
    json_put(card, "last_move", last_move ? last_move : json_null());
    json_put(card, "result", json_string_or_null(game_result(game)));
    json_put(card, "ending", json_string_or_null(ENDING_NAMES[game->outcome.ending]));
    json_put(card, "clock", clock_json(game->control));
    json_put(card, "clock_running", json_boolean(game_clock_runs(game)));
    json_put(card, "rated", json_boolean(game->rated));
    json_t *forbidden = json_array();
    for (GameRule rule = 0; rule < RULE_COUNT; rule++) {
        if (!game_allows(game, rule)) {
            json_push(forbidden, json_string(GAME_RULE_NAMES[rule]));
        }
    }
    json_put(card, "forbidden", forbidden);
    json_put(card, "origin",
             game->origin ? json_pack("{s:s, s:o}", "kind", game->origin, "id", json_id(game->origin_id))
                          : json_null());
    json_put(card, "public", json_boolean(game->is_public));
    json_put(card, "paused", json_boolean(game->paused));
    json_put(card, "room", json_string_or_null(game->status == GAME_WAITING ? game->room_code : NULL));
    json_put(card, "invited", json_string_or_null(game->invited_name));
    json_put(card, "created_at", json_string_or_null(game->created_at));
    json_put(card, "played_on", json_string_or_null(game->played_on));
    return card;
}

json_t *game_card_json(const Game *game) {
    Replay before = game->replay;
    if (before.ply_count == 0) {
        return card_json(game, NULL);
    }
    replay_truncate(&before, before.ply_count - 1);
    return card_json(game, uci_json(before.variant, &before.current, before.moves[before.ply_count]));
}

static json_t *offer_json(const Game *game) {
    if (game->offer == OFFER_NONE) {
        return json_null();
    }
    json_t *agreed = json_array();
    for (int seat = 0; seat < game_seat_count(game); seat++) {
        if (game->offer_agreed & 1U << seat) {
            json_push(agreed, json_integer(seat));
        }
    }
    return json_pack("{s:s, s:i, s:o}", "kind", OFFER_NAMES[game->offer], "by", game->offer_by, "agreed",
                     agreed);
}

json_t *game_json(Store *store, const Game *game, int since) {
    const Replay *replay = &game->replay;
    const Variant *variant = replay->variant;
    bool playing = game->status == GAME_PLAYING;
    SiteTime abort_time = game_abort_time(game);
    since = CLAMP(since, 0, replay->ply_count);
    json_t *plies = json_array(), *last_move = NULL;
    json_t *moves = moves_json(game, since, plies, &last_move);
    json_t *object = card_json(game, last_move);
    json_put(object, "moves", moves);
    position_json_put(object, variant, &replay->current, playing);
    json_put(object, "start_fen", fen_json(variant, &replay->start));
    json_put(object, "start_check", square_json(variant->checked_king(&replay->start)));
    json_put(object, "start_turn", json_integer(replay->start.turn));
    json_put(object, "plies_from", json_integer(since));
    json_put(object, "plies", plies);
    json_put(object, "starts_in_ms", json_integer(playing ? MAX(game->turn_started_at - game->now, 0) : 0));
    json_put(object, "abort_in_ms", abort_time ? json_integer(MAX(abort_time - game->now, 0)) : json_null());
    json_put(object, "opening", opening_json(site_game_opening(store, replay)));
    json_put(object, "offer", offer_json(game));
    json_put(object, "declined", json_string_or_null(OFFER_NAMES[game->declined]));
    json_put(object, "declined_to", game->declined ? json_integer(game->declined_to) : json_null());
    json_put(object, "abortable", json_boolean(game->status <= GAME_PLAYING && !game_everyone_moved(game)));
    json_put(object, "rematch", json_id(game->rematch));
    json_put(object, "hint", game->hint ? uci_json(variant, &replay->current, game->hint) : json_null());
    json_put(object, "hint_pending", json_boolean(game->hint_wanted && !game->hint));
    json_put(object, "bot_failed", json_boolean(game->bot_failed));
    json_put(object, "bot_held", json_boolean(game_bot_stalled(game) && !game->bot_failed));
    json_put(object, "owner_id", json_id(game->owner));
    bool owner_played = game->mode == MODE_IMPORTED && game->owner_seat >= 0;
    json_put(object, "owner_seat", owner_played ? json_integer(game->owner_seat) : json_null());
    return object;
}
