#include "features/diagnosis/first_reviews.h"

#include "features/diagnosis/own_games.h"
#include "features/diagnosis/own_games_store.h"
#include "features/reviews/reviews.h"
#include "lib/diagnosis/diagnose.h"

/* Two cores review this many in about two minutes. */
enum { FIRST_REVIEWS = 60, ENOUGH_REVIEWS = 40 };

/* Games that were not won go first: they hold all the points that were dropped and most of the errors, and
 * the diagnosis allows for the result. The wins follow, so that the user's accuracy is a fair one. */
static Status queue(Store *store, UserId user, const OwnGames *own, int *queued) {
    GameId ids[FIRST_REVIEWS];
    int count = 0;
    for (int wins = 0; wins <= 1; wins++) {
        for (const OwnGame *game = own->games; game < own->games + own->count; game++) {
            if ((game->score == SCORE_WIN) == wins) {
                ids[count++] = game->id;
            }
        }
    }
    return site_reviews_queue_bulk(store, user, ids, count, EFFORT_QUICK, queued);
}

Status site_first_reviews_ask(Store *store, const GameSearch *search, int *queued) {
    OwnGames own;
    TRY(fair_play_check_user(store, search->shelf.owner, 0));
    TRY(own_games_latest(store, search, FIRST_REVIEWS, &own));
    return queue(store, search->shelf.owner, &own, queued);
}

Status site_first_reviews_offer(Store *store, UserId user) {
    GameSearch search = all_games_of(user);
    OwnGames own;
    TRY(own_games_latest(store, &search, FIRST_REVIEWS, &own));
    TRY(own_games_add_reviews(store, own.games, own.count, ENOUGH_REVIEWS));
    int reviewed = 0;
    for (int i = 0; i < own.count; i++) {
        reviewed += own.games[i].reviewed;
    }
    if (own.count < LEAST_GAMES || reviewed >= ENOUGH_REVIEWS) {
        return STATUS_OK;
    }
    Status status = queue(store, user, &own, &(int){0});
    return status == STATUS_TOO_LARGE ? STATUS_OK : status; /* the quota is full, and nobody asked */
}
