#include "features/hooks.h"
#include "features/tournaments/board_games.h"
#include "features/tournaments/entrant_store.h"
#include "features/tournaments/scoresheets.h"

static const OwnRows EXPORTED[] = {
    {"entrants", "user_id"},
    {"club_players", "user_id"},
    {"tournament_log", "user_id"},
    {"scoresheet_players", "user_id"},
    {0},
};

static Status forget(Store *store, UserId user) {
    TRY(entrants_forget(store, user));
    return scoresheets_forget_player(store, user);
}

const Hooks tournaments_hooks = {
    .exported = EXPORTED,
    .user_leaving = forget,
    .guest_has = "SELECT FROM entrants WHERE user_id = u.id",
    .guest_inherited = entrants_inherit,
    .game_ended = board_game_over,
    .game_called_off = board_game_over,
};
