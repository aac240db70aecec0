/* What players report to the admins. A report keeps its own copy of the chat and of both names. */
#pragma once

#include "platform/db/store.h"

Status reports_add(Store *store, GameId game, UserId user, UserId reported, const char *reason,
                   const json_t *messages);
/* An array of the API's Report. */
Status reports_list(Store *store, json_t **reports);
Status reports_describe(Store *store, const int64_t *ids, int count, json_t **reports);
Status reports_count_open(Store *store, int64_t *count);
Status reports_close(Store *store, int64_t id);
/* Reports about a guest follow them to a member. */
Status reports_bequeath(Store *store, UserId guest, UserId member);
