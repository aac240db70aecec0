/* A user's latest games, as the diagnosis reads them. Only these count: games of standard chess or Chess960
 * that have a result, began from the start, and in which the user's side is known. */
#pragma once

#include "features/archive/archive.h"
#include "features/games/games.h"
#include "lib/diagnosis/own_game.h"

typedef struct {
    OwnGame *games; /* the newest first */
    int count;
    Strength strength;    /* the rating of the games that have none of their own */
    int rating_deviation; /* how unsure the games' ratings are */
    int64_t unindexed;    /* games that the search has yet to reach */
} OwnGames;

/* Of those that a search of the user's own shelf finds. Not to be called within a transaction. */
Status own_games_latest(Store *store, const GameSearch *search, int most, OwnGames *own);

static inline GameSearch all_games_of(UserId user) {
    return (GameSearch){.shelf.owner = user};
}
