/* What people would play, for the positions that no game reaches. */
#include "features/accounts/accounts.h"
#include "features/archive/explorer.h"
#include "features/games/games.h"

enum { HIGHEST_RATING = 4000 };

static Status estimate(Request *request) {
    Replay line;
    int64_t rating = 0;
    TRY(body_line(request, &line));
    TRY(body_int(request, "rating", OPTIONAL, 1, HIGHEST_RATING, &rating));
    return site_explorer_estimate(request->store, request_user_id(request), &line, (int)rating,
                                  &request->reply);
}

const Route explorer_routes[] = {
    {"POST", "/explorer/estimate", ACCESS_ANYONE, estimate, LINE_BODY_LIMIT},
    {0},
};
