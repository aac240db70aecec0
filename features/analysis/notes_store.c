#include "features/analysis/analysis.h"
#include "features/analysis/notes.h"
#include "platform/db/sql.h"

Status notes_store_put(Store *store, UserId user, GameId game, const char *pgn, int64_t *version) {
    *version = 0;
    if (!pgn) {
        return SQL(store, NULL, "DELETE FROM analyses WHERE user_id = $1 AND game_id = $2", sql_int(user),
                   sql_int(game));
    }
    Rows rows;
    TRY(SQL(store, &rows,
            "INSERT INTO analyses (user_id, game_id, pgn) VALUES ($1, $2, $3) ON CONFLICT (user_id, game_id)"
            " DO UPDATE SET pgn = excluded.pgn, saved_at = now(), version = DEFAULT RETURNING version",
            sql_int(user), sql_int(game), sql_text(pgn)));
    *version = row_int(&rows, 0, "version");
    return STATUS_OK;
}

Status notes_store_size(Store *store, UserId user, int64_t *bytes) {
    Rows rows;
    TRY(SQL(store, &rows, "SELECT sum(octet_length(pgn)) AS bytes FROM analyses WHERE user_id = $1",
            sql_int(user)));
    *bytes = row_int(&rows, 0, "bytes");
    return STATUS_OK;
}

Status notes_store_find_import(Store *store, int64_t identity, GameId *game) {
    Rows rows;
    TRY(SQL(store, &rows, "SELECT max(id) AS id FROM games WHERE import_key = $1", sql_int(identity)));
    *game = row_int(&rows, 0, "id");
    return STATUS_OK;
}

Status notes_forget_name(Store *store, const GameId *ids, int count, Color side) {
    return SQL(store, NULL,
               "UPDATE analyses SET pgn = pgn_without_name(pgn, $2) WHERE game_id = ANY ($1::bigint[])",
               sql_ints(store->arena, ids, count), sql_int(side));
}

Status notes_store_forget_player(Store *store, UserId user) {
    return SQL(store, NULL,
               "UPDATE analyses a SET pgn = pgn_without_name(pgn, seat) FROM seats s"
               " WHERE s.user_id = $1 AND s.game_id = a.game_id",
               sql_int(user));
}
