/* A user's own diagnosis. No route names a user, so nobody sees another's. */
#include "features/diagnosis/first_reviews.h"
#include "features/diagnosis/rating_estimate.h"
#include "features/diagnosis/report.h"

static Status query_own_games(Request *request, GameSearch *search) {
    Position position;
    TRY(query_search(request, search, &position));
    if (search->shelf.collection != 0) {
        return FAIL(request->error, STATUS_MALFORMED, "diagnosis_collection",
                    "A diagnosis is of your own games, and not of a collection.");
    }
    return STATUS_OK;
}

static Status get_diagnosis(Request *request) {
    GameSearch search;
    TRY(query_own_games(request, &search));
    return site_diagnosis(request->store, &search, &request->reply);
}

static Status review_first(Request *request) {
    GameSearch search;
    int queued = 0;
    TRY(query_own_games(request, &search));
    TRY(site_first_reviews_ask(request->store, &search, &queued));
    json_put(request->reply, "queued", json_integer(queued));
    return STATUS_OK;
}

static Status get_rating(Request *request) {
    return site_rating_estimate(request->store, request->user_id, &request->reply);
}

const Route diagnosis_routes[] = {
    {"GET", "/diagnosis", ACCESS_USER, get_diagnosis},
    {"POST", "/diagnosis/reviews", ACCESS_USER, review_first},
    {"GET", "/diagnosis/rating", ACCESS_USER, get_rating},
    {0},
};
