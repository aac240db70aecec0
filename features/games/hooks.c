#include <string.h>

#include "features/games/game_access.h"
#include "features/games/game_lists_store.h"
#include "features/games/heir_store.h"
#include "features/games/noted_export.h"
#include "features/games/play.h"
#include "features/hooks.h"

static const OwnRows EXPORTED[] = {
    {"seats", "user_id"},
    {"ratings", "user_id"},
    {"rating_changes", "user_id"},
    {0},
};

static Status admit_spectator(Store *store, UserId viewer, GameId id, bool *follows) {
    Game game;
    TRY(site_game_get(store, viewer, id, &game));
    *follows =
        game.status != GAME_WAITING; /* whoever may see a room now may have left before the game starts */
    return STATUS_OK;
}

typedef struct {
    Sink sink;
    void *context;
    bool has_games;
} Export;

static Status write_text(const Export *export, const char *text) {
    return export->sink(export->context, text, strlen(text));
}

static Status write_games(void *context, const void *pgn, size_t length) {
    Export *export = context;
    TRY(write_text(export, export->has_games ? "," : ""));
    export->has_games = true;
    return write_text(export, json_text(json_stringn_nocheck(pgn, length)));
}

static Status export_games(Store *store, UserId user, Sink sink, void *context) {
    Export export = {sink, context};
    GameIds games;
    TRY(games_all_of(store, user, &games));
    TRY(write_text(&export, ",\n\"games_pgn\": ["));
    TRY(site_noted_export(store, user, games.ids, games.count, write_games, &export));
    return write_text(&export, "]");
}

/* A game that someone else ended meanwhile needs nothing more. */
static Status leave_game(Store *store, UserId user, GameId id) {
    Game game;
    TRY(games_lock(store, id));
    TRY(games_load(store, id, &game));
    if (game.mode != MODE_ONLINE || game.status > GAME_PLAYING) {
        return STATUS_OK;
    }
    Status status =
        game.replay.ply_count < game.replay.variant->seat_count && game_allows(&game, RULE_CALLING_OFF)
            ? site_game_abort(store, user, id, &game)
            : site_game_resign(store, user, id, -1, &game);
    return status == STATUS_CONFLICT ? STATUS_OK : status;
}

static Status leave_games(Store *store, UserId user) {
    GameIds unfinished;
    TRY(games_unfinished_of(store, user, &unfinished));
    for (int i = 0; i < unfinished.count; i++) {
        TRY(leave_game(store, user, unfinished.ids[i]));
    }
    return games_forget_player(store, user);
}

const Hooks games_hooks = {
    .topics = (const Topic[]){{"game", admit_spectator}, {0}},
    .exported = EXPORTED,
    .user_exported = export_games,
    .user_leaving = leave_games,
    .guest_has = "SELECT FROM seats WHERE user_id = u.id",
    .guest_inherited = games_bequeath,
};
