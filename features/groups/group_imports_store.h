/* Imports that leaders have put in a group's archive. The games stay their importer's. */
#pragma once

#include "features/groups/groups.h"

enum { MAX_SHARED_IMPORT_GAMES = 20000 };

/* The API's GroupImport values: the leader's own latest, and all that are in the archive. */
Status group_imports_list(Store *store, GroupId group, UserId leader, json_t **imports);
/* STATUS_NOT_FOUND unless it is a finished import of the leader's own games. */
Status group_imports_share(Store *store, GroupId group, UserId leader, int64_t batch);
Status group_imports_withdraw(Store *store, GroupId group, int64_t batch);
