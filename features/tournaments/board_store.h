#pragma once

#include "features/tournaments/tournament.h"

/* After the players. */
Status boards_load(Store *store, Tournament *tournament);
/* Makes it or replaces it, but for its scoresheet. */
Status boards_save(Store *store, const Tournament *tournament, const Board *board);
Status boards_delete_round(Store *store, TournamentId tournament, int round);
/* In an arena. */
Status boards_last_number(Store *store, TournamentId tournament, int *number);

typedef struct {
    TournamentId tournament; /* 0 when the game is on no board */
    EntrantId sides[2];
} GamesBoard;

Status boards_find_game(Store *store, GameId game, GamesBoard *found);
/* `result` may be NULL. `ended` is false when the game had ended before. */
Status boards_end_game(Store *store, GameId game, const BoardResult *result, bool *ended);

/* A game of the tournament that has moves, from a scoresheet or else played online. */
typedef struct {
    int round, number;
    int sides[2];
    const BoardResult *result;
    GameId game;
    Move *moves;
    int ply_count;
    GameId *copies;
    int copy_count;
    const char *date; /* as PGN writes it */
} BoardGame;

/* With `only`, just that board's, whether or not it has moves. */
Status boards_load_games(Store *store, const Tournament *tournament, const Board *only, BoardGame **games,
                         int *count);
Status boards_save_sheet(Store *store, TournamentId tournament, const BoardGame *game);
/* Records that a copy of a scoresheet names an account. */
Status boards_note_named(Store *store, GameId copy, Color side, UserId user);
Status boards_copies_naming(Store *store, UserId user, Color side, GameId **copies, int *count);
/* The API's TournamentHighlights. */
Status boards_highlights(Store *store, TournamentId tournament, json_t **highlights);
