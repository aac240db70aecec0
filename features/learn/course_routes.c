#include "features/learn/course.h"

#include "lib/base/macros.h"
#include "platform/http/input.h"

enum { MAX_STEP_MOVES = 100 };

static Status list(Request *request) {
    return course_list(request->store, request_user_id(request), &request->reply);
}

static Status try_step(Request *request) {
    StepAsk ask = {.user = request_user_id(request), .lesson = request->path_values[0]};
    int64_t step = 0;
    TRY(path_id(request, 1, &step));
    ask.step = (int)MIN(step, INT32_MAX);
    TRY(body_texts(request, "moves", OPTIONAL, MAX_STEP_MOVES, &ask.moves, &ask.move_count));
    TRY(body_bool(request, "hint", OPTIONAL, &ask.hint));
    return course_try(request->store, &ask, &request->reply);
}

const Route course_routes[] = {
    {"GET", "/course", ACCESS_ANYONE, list},
    {"POST", "/course/:lesson/steps/:step", ACCESS_USER, try_step},
    {0},
};
