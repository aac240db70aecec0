#include "features/hooks.h"
#include "lib/base/config.h"
#include "platform/queue/jobs.h"

static const OwnRows EXPORTED[] = {
    {"strength_estimates", "user_id"},
    {"move_likelihoods", "user_id"},
    {0},
};

/* With no key: a job that has just found nothing to do must not stand in for this one. */
static Status follow_import(Store *store, UserId owner) {
    if (owner == 0 || string_equal(config()->auto_review, "off")) {
        return STATUS_OK;
    }
    return jobs_add(
        store, &(Job){.kind = "first_reviews", .class = JOB_CLASS_CHORE, .user = owner, .subject = owner});
}

const Hooks diagnosis_hooks = {
    .exported = EXPORTED,
    .import_landed = follow_import,
    .sides_changed = follow_import,
};
