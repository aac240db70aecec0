/* A step of the course as the API gives it, after the pupil's moves. */
#pragma once

#include "lib/learn/steps.h"
#include "platform/db/store.h"

typedef struct {
    json_t *json; /* the API's CourseStep */
    bool solved, slipped;
} StepView;

/* STATUS_MALFORMED or STATUS_ILLEGAL for a move that cannot be played. */
Status step_view(Store *store, const Step *step, const char *const *moves, int count, bool hint,
                 StepView *view);
