#include "features/hooks.h"

static const OwnRows EXPORTED[] = {
    {"strength_estimates", "user_id"},
    {0},
};

const Hooks diagnosis_hooks = {.exported = EXPORTED};
