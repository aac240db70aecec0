#include "features/accounts/visibility_store.h"

#include "features/accounts/users_store.h"
#include "lib/base/macros.h"

Status visibility_may_see(Store *store, UserId viewer, UserId person, bool *allowed) {
    Rows rows;
    TRY(SQL(store, &rows, "SELECT may_see($1, $2) AS allowed", sql_int(viewer), sql_int(person)));
    *allowed = row_bool(&rows, 0, "allowed");
    return STATUS_OK;
}

Status visibility_may_reach(Store *store, UserId one, UserId other, bool *allowed) {
    Rows rows;
    TRY(SQL(store, &rows, "SELECT may_reach($1, $2) AS allowed", sql_int(one), sql_int(other)));
    *allowed = row_bool(&rows, 0, "allowed");
    return STATUS_OK;
}

Status visibility_find(Store *store, UserId viewer, const char *name, User *user) {
    Rows rows;
    TRY(SQL(store, &rows,
            "SELECT " USER_COLUMNS ", lower(username) = lower($2) AS exact FROM users u WHERE CASE"
            "   WHEN lower(username) = lower($2) THEN may_see($1, id)"
            "   WHEN username IS NOT NULL AND lower(name) = lower($2) THEN may_list($1, id) END"
            " ORDER BY exact DESC LIMIT 2",
            sql_int(viewer), sql_text(name)));
    if (!rows.count) {
        return FAIL(store->error, STATUS_NOT_FOUND, "no_such_user", "There is no user called %s.", name);
    }
    *user = user_from_row(&rows, 0);
    return rows.count == 1 || row_bool(&rows, 0, "exact")
               ? STATUS_OK
               : FAIL(store->error, STATUS_CONFLICT, "name_shared",
                      "Several people are called %s. Pick one of them.", name);
}

#define CIRCLE_MATES                                                                                         \
    "SELECT theirs.user_id FROM circle_members mine JOIN circle_members theirs USING (circle_id)"            \
    " WHERE mine.user_id = $1"
/* Sorted first, so that the rule is asked only until the list is full. */
#define FIRST_REACHABLE(people, order)                                                                       \
    "SELECT name, username FROM (" people " AND username IS NOT NULL AND id <> $1"                           \
    "   ORDER BY " order " OFFSET 0) sorted WHERE may_reach($1, id) ORDER BY " order " LIMIT 8"

Status visibility_people(Store *store, UserId viewer, const char *part, json_t **people) {
    Rows rows;
    const SqlValue values[] = {sql_int(viewer), sql_text(part)};
    TRY(*part ? sql_once(store, &rows,
                         FIRST_REACHABLE("SELECT id, name, username, id IN (" CIRCLE_MATES
                                         ") AS near FROM users"
                                         " WHERE " NAME_HOLDS("$2"),
                                         "near DESC, name"),
                         values, COUNT_OF(values))
              : SQL(store, &rows,
                    FIRST_REACHABLE("SELECT id, name, username FROM users WHERE id = ANY (ARRAY(" CIRCLE_MATES
                                    "))",
                                    "name"),
                    sql_int(viewer)));
    *people = rows_array(&rows);
    return STATUS_OK;
}

Status visibility_group_shows(Store *store, UserId viewer, GameId game, bool *shown) {
    Rows rows;
    TRY(SQL(store, &rows, "SELECT group_shows($1, $2) AS shown", sql_int(viewer), sql_int(game)));
    *shown = row_bool(&rows, 0, "shown");
    return STATUS_OK;
}
