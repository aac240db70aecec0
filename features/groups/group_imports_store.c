#include "features/groups/group_imports_store.h"

/* One with no file name is a single game, such as a scoresheet's. */
#define OWN_FILE                                                                                             \
    "owner_id = $2 AND collection_id IS NULL AND status IN ('done', 'cancelled') AND kept_games > 0"

Status group_imports_list(Store *store, GroupId group, UserId leader, json_t **imports) {
    Rows rows;
    TRY(SQL(
        store, &rows,
        "WITH shared AS (SELECT DISTINCT batch_id AS id FROM group_games JOIN games ON id = game_id"
        "   WHERE group_id = $1 AND batch_id IS NOT NULL)"
        " SELECT id, file_name, kept_games::int AS games, id IN (TABLE shared) AS shared FROM import_batches"
        " WHERE file_name <> '' AND id IN (TABLE shared UNION (SELECT id FROM import_batches"
        "   WHERE file_name <> '' AND " OWN_FILE " ORDER BY id DESC LIMIT 50)) ORDER BY id DESC",
        sql_int(group), sql_int(leader)));
    *imports = rows_array(&rows);
    return STATUS_OK;
}

Status group_imports_share(Store *store, GroupId group, UserId leader, int64_t batch) {
    Rows rows;
    TRY(SQL(store, &rows,
            "SELECT kept_games FROM import_batches WHERE id = $1 AND file_name <> '' AND " OWN_FILE,
            sql_int(batch), sql_int(leader)));
    if (!rows.count) {
        return FAIL(store->error, STATUS_NOT_FOUND, "not_found", "You have no such finished import.");
    }
    if (row_int(&rows, 0, "kept_games") > MAX_SHARED_IMPORT_GAMES) {
        return FAIL(store->error, STATUS_TOO_LARGE, "import_too_big_to_share",
                    "A group's archive takes imports of up to %d games.", MAX_SHARED_IMPORT_GAMES);
    }
    return SQL(store, NULL,
               "INSERT INTO group_games SELECT id, $1 FROM games WHERE batch_id = $2 ON CONFLICT DO NOTHING",
               sql_int(group), sql_int(batch));
}

Status group_imports_withdraw(Store *store, GroupId group, int64_t batch) {
    return SQL(
        store, NULL,
        "DELETE FROM group_games USING games g WHERE group_id = $1 AND g.id = game_id AND batch_id = $2",
        sql_int(group), sql_int(batch));
}
