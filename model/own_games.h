/* Files of people's games as the diagnosis reads them, and the regression that its fitting programs share. */
#pragma once

#include "lib/base/status.h"
#include "lib/diagnosis/own_game.h"
#include "lib/pgn/game.h"

typedef struct {
    OwnGame game; /* its id is its number in the file */
    const char *player;
} PlayerGame;

typedef struct {
    PlayerGame *items; /* White's side of each game, and then Black's */
    int count;
} PlayerGames;

/* Those of standard chess with a result, moves and both ratings. */
Status player_games_read(Arena *arena, const char *path, PlayerGames *games, Error *error);

enum { MAX_TERMS = 12 };

/* The normal equations of weighted least squares. */
typedef struct {
    int terms;
    double products[MAX_TERMS][MAX_TERMS], targets[MAX_TERMS];
} Regression;

void regression_add(Regression *regression, const double *terms, double target, double weight);
void regression_solve(Regression regression, double *weights);
