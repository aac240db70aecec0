/* A user's drills: what is due, and practising it. */
#include "features/training/drills.h"

#include <string.h>

#include "features/accounts/accounts.h"
#include "features/training/exercise_input.h"
#include "lib/base/text.h"

enum { MAX_PUT_LAST = 200, ID_LENGTH = 20, MAX_REASONS_LENGTH = 500 };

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

static Status read_except(Request *request, int64_t ids[MAX_PUT_LAST], int *count) {
    const char *list = "";
    TRY(query_text(request, "except", OPTIONAL, MAX_PUT_LAST * ID_LENGTH, &list));
    char *rest = arena_strdup(request->arena, list);
    for (const char *id; (id = strtok_r(rest, ",", &rest));) {
        if (*count == MAX_PUT_LAST || !string_to_int(id, 0, INT64_MAX, &ids[(*count)++])) {
            return FAIL(request->error, STATUS_MALFORMED, "bad_field",
                        "\"except\" must be at most %d ids, with commas between them.", MAX_PUT_LAST);
        }
    }
    return STATUS_OK;
}

static Status next(Request *request) {
    int64_t last[MAX_PUT_LAST];
    DrillWish wish = {.user = request->user->id, .last = last};
    TRY(query_bool(request, "early", OPTIONAL, &wish.early));
    TRY(query_text(request, "reason", OPTIONAL, MAX_REASONS_LENGTH, &wish.reasons));
    TRY(read_except(request, last, &wish.last_count));
    return site_drill_next(request->store, &wish, &request->reply);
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
