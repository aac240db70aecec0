#include <string.h>

#include "features/games/games.h"
#include "features/learn/ending_list.h"
#include "features/learn/practice.h"

static Status list(Request *request) {
    return ending_list(request->store, request_user_id(request), &request->reply);
}

/* A path may hold bytes that the database would refuse. */
static const char *path_ending(const Request *request) {
    const char *id = request->path_values[0];
    return id[strspn(id, "abcdefghijklmnopqrstuvwxyz0123456789-")] ? "" : id;
}

static Status get(Request *request) {
    return practice_get(request->store, request_user_id(request), path_ending(request), &request->reply);
}

static Status act(Request *request, PracticeAsk ask) {
    ask.user = request_user_id(request);
    ask.ending = path_ending(request);
    return practice_change(request->store, &ask, &request->reply);
}

static Status start(Request *request) {
    bool again = false;
    TRY(body_bool(request, "again", OPTIONAL, &again));
    return act(request, (PracticeAsk){.deed = again ? DEED_RESTART : DEED_OPEN});
}

static Status move(Request *request) {
    int64_t ply = 0;
    const char *uci = NULL;
    TRY(body_int(request, "ply", REQUIRED, 0, 2L * MAX_PLAYOUT_MOVES, &ply));
    TRY(body_text(request, "move", REQUIRED, MAX_MOVE_TEXT_LENGTH, &uci));
    return act(request, (PracticeAsk){.deed = DEED_MOVE, .ply = (int)ply, .move = uci});
}

static Status back(Request *request) {
    return act(request, (PracticeAsk){.deed = DEED_BACK});
}

static Status hint(Request *request) {
    return act(request, (PracticeAsk){.deed = DEED_HINT});
}

static Status retire(Request *request) {
    request->reply = json_object();
    return practices_retire(request->store, request_user_id(request), path_ending(request));
}

const Route endings_routes[] = {
    {"GET", "/endings", ACCESS_ANYONE, list},           {"GET", "/endings/:id", ACCESS_USER, get},
    {"POST", "/endings/:id/start", ACCESS_USER, start}, {"POST", "/endings/:id/moves", ACCESS_USER, move},
    {"POST", "/endings/:id/back", ACCESS_USER, back},   {"POST", "/endings/:id/hint", ACCESS_USER, hint},
    {"DELETE", "/endings/:id", ACCESS_USER, retire},    {0},
};
