#include "features/today/plans_store.h"

#include "platform/db/sql.h"

Status plans_find(Store *store, UserId user, int utc_offset, Day *day, Basis *basis) {
    Rows rows;
    TRY(SQL(store, &rows,
            "SELECT to_char(today, 'YYYY-MM-DD') AS date, level, supply, homework_s, untimed, habit, theme,"
            "   extract(epoch FROM coalesce(starts_at, today::timestamp AT TIME ZONE 'UTC' - east))::bigint"
            "     AS start_s"
            " FROM make_interval(mins => $2) east CROSS JOIN date(now() AT TIME ZONE 'UTC' + east) today"
            " LEFT JOIN day_plans ON user_id = $1 AND day = today",
            sql_int(user), sql_int(utc_offset)));
    *day = (Day){user, row_text(&rows, 0, "date"), row_int(&rows, 0, "start_s")};
    *basis = (Basis){
        .level = row_text(&rows, 0, "level"),
        .supply = {.homework_s = (int)row_int(&rows, 0, "homework_s"),
                   .untimed = row_bool(&rows, 0, "untimed")},
        .habit = row_text(&rows, 0, "habit"),
        .theme = row_text(&rows, 0, "theme"),
    };
    int count;
    const int64_t *supply = row_ints(&rows, 0, "supply", &count);
    for (int kind = 0; kind < count && kind < STEP_KIND_COUNT; kind++) {
        basis->supply.counts[kind] = (int)supply[kind];
    }
    return STATUS_OK;
}

Status plans_put(Store *store, const Day *day, const Basis *basis) {
    int64_t supply[STEP_KIND_COUNT];
    for (int kind = 0; kind < STEP_KIND_COUNT; kind++) {
        supply[kind] = basis->supply.counts[kind];
    }
    return SQL(store, NULL,
               "INSERT INTO day_plans VALUES ($1, $2, to_timestamp($3::bigint), $4, $5, $6, $7, $8, $9)"
               " ON CONFLICT (user_id, day) DO UPDATE"
               " SET (level, supply, homework_s, untimed, habit, theme) = ($4, $5, $6, $7, $8, $9)",
               sql_int(day->user), sql_text(day->date), sql_int(day->start_s), sql_text(basis->level),
               sql_ints(store->arena, supply, STEP_KIND_COUNT), sql_int(basis->supply.homework_s),
               sql_bool(basis->supply.untimed), sql_text(basis->habit), sql_text(basis->theme));
}

Status plans_prune(Store *store) {
    return SQL(store, NULL, "DELETE FROM day_plans WHERE starts_at < now() - interval '2 days'");
}
