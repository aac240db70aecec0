/* Asking for reviews, following them and cancelling them. The daemon's part is
 * features/reviews/review_work.h. */
#pragma once

#include "features/games/games.h"
#include "lib/review/review.h"

/* A user's further reviews wait in the bulk class. */
enum { MAX_AWAITED_REVIEWS = 8 };

/* These three check that `user` may see the game and have an engine's help, and give the API's ReviewState.
 */
Status site_review_get(Store *store, UserId user, GameId id, json_t **state);
/* With no `effort`, any review will do. */
Status site_review_ask(Store *store, UserId user, GameId id, const Effort *effort, json_t **state);
Status site_review_cancel(Store *store, UserId user, GameId id, json_t **state);

/* These check nobody's rights. */

/* The finished review as the API's Review, or NULL when there is none. */
Status site_review_stored(Store *store, GameId id, json_t **review);
/* Has a finished review of an earlier edition explained afresh. `user`, who is looking at it, may be 0. */
Status site_review_opened(Store *store, UserId user, GameId id, const json_t *review);
/* Queues bulk reviews on `user`'s turns, in the order given. Games that cannot be reviewed, or have a review
 * of that effort or one under way, are passed over; `queued` counts the rest. */
Status site_reviews_queue_bulk(Store *store, UserId user, const GameId *ids, int count, Effort effort,
                               int *queued);
/* Cancels all of a user's bulk reviews. */
Status site_reviews_cancel_bulk(Store *store, UserId user, int *cancelled);
/* Queues the review of a game that has just been played. */
Status site_review_game_finished(Store *store, const Game *game);

/* Tells those who follow a game's review. `asker` may be 0. */
void review_announce(Store *store, const Game *game, UserId asker, const char *status, double progress,
                     bool changed);
/* Has a finished review made again in the background. Call it under reviews_lock. */
Status site_review_again(Store *store, GameId id);
