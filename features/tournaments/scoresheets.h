/* Scoresheets that are typed in. Each player with an account gets the game in their archive, where it is
 * reviewed; when neither has one, the organiser does. */
#pragma once

#include "features/tournaments/board_store.h"
#include "lib/pgn/game.h"

/* The API's Scoresheet, for a text that may not be playable. */
Status scoresheet_check(Store *store, const char *text, json_t **reply);
Status scoresheet_get(Store *store, const Tournament *tournament, const Board *board, json_t **sheet);
/* A text with no moves removes it. */
Status scoresheet_put(Store *store, const Tournament *tournament, const Board *board, const char *text);
/* After its result has changed. */
Status scoresheet_refile(Store *store, const Tournament *tournament, const Board *board);
PgnGame board_game_pgn(Arena *arena, const Tournament *tournament, const BoardGame *game);
/* Takes the user's name out of the copies in other people's archives. */
Status scoresheets_forget_player(Store *store, UserId user);
