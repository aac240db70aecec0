/* Taking a finished review elsewhere: by a link that anyone may open, or as annotated PGN. */
#pragma once

#include "lib/store/games.h"

typedef struct {
    Game game;
    json_t *review; /* the API's Review */
} ReviewedGame;

typedef enum { SHARE_LOOK, SHARE_START, SHARE_END } ShareAction;

/* For the game's owner and its players, each of whom has a link of their own. `token` is NULL while there is
 * none. */
Status site_review_share(Store *store, UserId user, GameId id, ShareAction action, const char **token);

/* `viewer` may be 0. Both refuse someone who may not have an engine's help just now. */
Status site_reviewed_game(Store *store, UserId viewer, GameId id, ReviewedGame *reviewed);
Status site_shared_review(Store *store, UserId viewer, const char *token, ReviewedGame *reviewed);

/* The game with all that it holds already, and the review's notes added. */
Status site_annotated_pgn(Store *store, const ReviewedGame *reviewed, const char **pgn);
