#include "features/learn/spoiled_store.h"

#include "platform/db/sql.h"
#include "platform/queue/jobs.h"

enum { LATEST_GAMES = 20 };

#define UNUSED_ERRORS                                                                                        \
    "SELECT DISTINCT user_id, game_id FROM ending_errors e WHERE NOT EXISTS"                                 \
    " (SELECT FROM ending_progress p WHERE p.game_id = e.game_id AND p.user_id = e.user_id)"

static Status queue(Store *store, const Rows *rows) {
    for (int row = 0; row < rows->count; row++) {
        Job job = {"spoiled_endings", JOB_CLASS_BULK, row_int(rows, row, "user_id"),
                   row_int(rows, row, "game_id")};
        job.key = arena_printf(store->arena, "%lld %lld", (long long)job.user, (long long)job.subject);
        TRY(jobs_add(store, &job));
    }
    return STATUS_OK;
}

Status spoiled_queue_game(Store *store, GameId game) {
    Rows rows;
    TRY(SQL(store, &rows, UNUSED_ERRORS " AND game_id = $1", sql_int(game)));
    return queue(store, &rows);
}

Status spoiled_realign(Store *store, UserId user) {
    TRY(SQL(store, NULL,
            "DELETE FROM ending_progress p USING games g, review_moves m WHERE p.user_id = $1"
            " AND g.id = p.game_id AND g.mode = 'imported' AND (m.game_id, m.ply) = (p.game_id, p.ply)"
            " AND m.seat IS DISTINCT FROM g.owner_seat",
            sql_int(user)));
    Rows rows;
    TRY(SQL(store, &rows, UNUSED_ERRORS " AND user_id = $1 ORDER BY game_id DESC LIMIT $2", sql_int(user),
            sql_int(LATEST_GAMES)));
    return queue(store, &rows);
}

Status spoiled_candidates(Store *store, UserId user, GameId game, int64_t **plies, int *count) {
    Rows rows;
    TRY(SQL(store, &rows,
            "SELECT ARRAY(SELECT ply FROM ending_errors WHERE user_id = $1 AND game_id = $2"
            " ORDER BY loss DESC, ply) AS plies",
            sql_int(user), sql_int(game)));
    *plies = row_ints(&rows, 0, "plies", count);
    return STATUS_OK;
}

Status spoiled_add(Store *store, const Spoiled *spoiled) {
    return SQL(store, NULL,
               "INSERT INTO ending_progress (user_id, ending, game_id, ply, san, fen, goal)"
               " SELECT user_id, 'game-' || game_id, game_id, ply, $4, $5, $6 FROM ending_errors"
               " WHERE user_id = $1 AND game_id = $2 AND ply = $3 ON CONFLICT DO NOTHING",
               sql_int(spoiled->user), sql_int(spoiled->game), sql_int(spoiled->ply), sql_text(spoiled->san),
               sql_text(spoiled->fen), sql_text(GOAL_NAMES[spoiled->goal]));
}
