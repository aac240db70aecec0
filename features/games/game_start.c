#include "features/games/game_start.h"

#include <ctype.h>

#include "features/accounts/accounts.h"
#include "features/games/turns.h"

Status site_game_start_bot(Store *store, const User *user, const GameSetup *setup, const char *bot,
                           Game *game) {
    int own_seat;
    TRY(setup_game(store, MODE_BOT, user->id, setup, game));
    TRY(setup_color(store, game->replay.variant, setup->color, &own_seat));
    for (int seat = 0; seat < game_seat_count(game); seat++) {
        TRY(seat == own_seat ? setup_seat_person(store, game, seat, user->id, user->name)
                             : setup_seat_bot_at(store, game, seat, bot, setup->bot_rating));
    }
    TRY(setup_check_room_for_game(store, user->id));
    return setup_store(store, game);
}

Status site_game_start_local(Store *store, const User *user, const GameSetup *setup, const char **names,
                             int name_count, Game *game) {
    int own_seat;
    TRY(setup_game(store, MODE_LOCAL, user->id, setup, game));
    TRY(setup_color(store, game->replay.variant, setup->color, &own_seat));
    for (int seat = 0; seat < game_seat_count(game); seat++) {
        char *color = arena_strdup(store->arena, game->replay.variant->seat_names[seat]);
        *color = (char)toupper(*color);
        const char *name = seat == own_seat ? user->name : color;
        if (seat < name_count && *names[seat]) {
            TRY(name_clean(store, names[seat], &name));
        }
        TRY(setup_seat_person(store, game, seat, user->id, name));
    }
    TRY(setup_check_room_for_game(store, user->id));
    return setup_store(store, game);
}
