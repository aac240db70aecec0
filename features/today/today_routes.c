/* The day's plan, and who is here. */
#include "features/today/agenda_store.h"
#include "features/today/day_plan.h"
#include "platform/http/input.h"

enum { WESTMOST_OFFSET = -12 * 60, EASTMOST_OFFSET = 14 * 60 };

static Status get_plan(Request *request) {
    int64_t offset = 0, minutes = USUAL_PLAN_MINUTES;
    TRY(query_int(request, "utc_offset", OPTIONAL, WESTMOST_OFFSET, EASTMOST_OFFSET, &offset));
    TRY(query_int(request, "minutes", OPTIONAL, FEWEST_PLAN_MINUTES, MOST_PLAN_MINUTES, &minutes));
    return site_day_plan(request->store, request->user, (int)offset, (int)minutes, &request->reply);
}

static Status list_people_here(Request *request) {
    return agenda_people_here(request->store, request->user->id, &request->reply);
}

const Route today_routes[] = {
    {"GET", "/today", ACCESS_USER, get_plan},
    {"GET", "/today/people", ACCESS_MEMBER, list_people_here},
    {0},
};
