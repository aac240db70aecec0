#include "features/hooks.h"
#include "features/today/plans_store.h"

static const OwnRows EXPORTED[] = {{"day_plans", "user_id"}, {0}};

const Hooks today_hooks = {.exported = EXPORTED, .tidy = plans_prune};
