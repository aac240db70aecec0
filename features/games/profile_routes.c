/* A player's own ratings and results. */
#include "features/games/ratings_store.h"
#include "features/games/rivals_store.h"
#include "features/games/strength_store.h"
#include "platform/http/route.h"

static Status list_ratings(Request *request) {
    json_t *ratings;
    TRY(ratings_describe(request->store, request->user_id, &ratings));
    Strength strength;
    TRY(strength_get(request->store, request->user_id, &strength));
    json_put(request->reply, "ratings", ratings);
    json_put(request->reply, "strength_known", json_boolean(strength.source > STRENGTH_LEVEL));
    return STATUS_OK;
}

static Status get_record(Request *request) {
    return rivals_describe(request->store, request->user_id, &request->reply);
}

const Route profile_routes[] = {
    {"GET", "/account/ratings", ACCESS_USER, list_ratings},
    {"GET", "/account/record", ACCESS_USER, get_record},
    {0},
};
