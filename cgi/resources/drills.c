/* A user's drills: what is due, and practising it. */
#include "lib/site/drills.h"
#include "cgi/exercise_input.h"

static Status read_round(Request *request, DrillRound *round) {
    int64_t number = 0;
    TRY(path_id(request, 0, &round->drill));
    TRY(body_int(request, "round", REQUIRED, 0, INT32_MAX, &number));
    round->user = request->user->id;
    round->round = (int)number;
    return STATUS_OK;
}

static Status summary(Request *request) {
    return drills_summary(request->store, request->user->id, &request->reply);
}

static Status next(Request *request) {
    bool early = false;
    int64_t except = 0;
    TRY(query_bool(request, "early", OPTIONAL, &early));
    TRY(query_int(request, "except", OPTIONAL, 0, INT64_MAX, &except));
    return site_drill_next(request->store, request->user->id, early, except, &request->reply);
}

static Status move(Request *request) {
    DrillRound round;
    Tries tries;
    TRY(read_round(request, &round));
    TRY(body_tries(request, REQUIRED, &tries));
    return site_drill_move(request->store, round, tries, &request->reply);
}

static Status hint(Request *request) {
    DrillRound round;
    Tries tries;
    TRY(read_round(request, &round));
    TRY(body_tries(request, OPTIONAL, &tries));
    return site_drill_hint(request->store, round, tries, &request->reply);
}

static Status solution(Request *request) {
    DrillRound round;
    TRY(read_round(request, &round));
    return site_drill_solution(request->store, round, &request->reply);
}

static Status retire(Request *request) {
    int64_t id = 0;
    TRY(path_id(request, 0, &id));
    request->reply = json_object();
    return drills_retire(request->store, request->user->id, id);
}

const Route drills_routes[] = {
    {"GET", "/drills", ACCESS_USER, summary},
    {"GET", "/drills/next", ACCESS_USER, next},
    {"POST", "/drills/:id/moves", ACCESS_USER, move},
    {"POST", "/drills/:id/hint", ACCESS_USER, hint},
    {"POST", "/drills/:id/solution", ACCESS_USER, solution},
    {"DELETE", "/drills/:id", ACCESS_USER, retire},
    {0},
};
