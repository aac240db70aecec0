#include "features/imports/import_heir_store.h"

#include "platform/queue/jobs.h"

Status imports_bequeath(Store *store, UserId guest, const User *member) {
    Rows rows;
    SqlValue from = sql_int(guest), to = sql_int(member->id);
    TRY(SQL(store, &rows,
            "WITH moved AS (UPDATE games SET owner_id = $2 WHERE owner_id = $1 AND batch_id IS NOT NULL"
            "   RETURNING id) SELECT max(id) AS id FROM moved",
            from, to));
    TRY(SQL(store, NULL,
            "INSERT INTO player_names SELECT $2, names FROM player_names WHERE user_id = $1"
            " ON CONFLICT DO NOTHING",
            from, to));
    TRY(SQL(store, NULL, "UPDATE import_batches SET owner_id = $2, started_by = $2 WHERE owner_id = $1", from,
            to));
    if (row_is_null(&rows, 0, "id")) {
        return STATUS_OK;
    }
    /* The keys that find duplicates depend on the owner. */
    return jobs_add(store, &(Job){.kind = "reread",
                                  .class = JOB_CLASS_CHORE,
                                  .user = member->id,
                                  .payload = json_pack("{s:I}", "until", row_int(&rows, 0, "id"))});
}
