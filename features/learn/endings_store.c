#include "features/learn/endings_store.h"

#include "platform/db/sql.h"

const char *const AWAITED_NAMES[AWAITS_COUNT] = {NULL, "ruling", "hint"};

enum { MAX_LISTED = 400 };

/* Days are counted as for drills, with eight hours' grace. */
#define PRACTICE                                                                                             \
    "id, user_id, ending, fen, goal, stability, difficulty, round, iso_time(due_at) AS due_at,"              \
    " due_at <= now() AS due, floor(extract(epoch FROM achieved_at))::bigint AS achieved_s,"                 \
    " date_part('day', now() + interval '8 hours' - tried_at)::integer AS elapsed_days,"                     \
    " json_build_object('game_id', game_id::text, 'ply', ply, 'san', san) AS source,"                        \
    " version, moves, rulings, state, awaits, hint, failed, graded, helped, spent_ms"
/* An online game that its player has deleted is only hidden from them, and its ending with it. */
#define IN_USE                                                                                               \
    "user_id = $1 AND NOT retired AND NOT EXISTS (SELECT FROM hidden_games h"                                \
    " WHERE h.user_id = $1 AND h.game_id = ending_progress.game_id)"

static Status not_found(Store *store) {
    return FAIL(store->error, STATUS_NOT_FOUND, "no_such_ending", "There is no such ending.");
}

/* False for an ending that the site no longer has. */
static bool read_practice(const Rows *rows, int row, Practice *practice) {
    const char *id = row_text(rows, row, "ending"), *fen = row_text(rows, row, "fen");
    Endgame own = {id, "mine", string_equal(row_text(rows, row, "goal"), "hold"), fen, ""};
    const Endgame *ending = fen ? &own : endgame_find(id);
    if (!ending) {
        return false;
    }
    const char *awaits = row_text(rows, row, "awaits");
    *practice = (Practice){
        .id = row_int(rows, row, "id"),
        .user = row_int(rows, row, "user_id"),
        .ending = *ending,
        .source = fen ? row_json(rows, row, "source") : NULL,
        .memory = {row_real(rows, row, "stability"), row_real(rows, row, "difficulty")},
        .elapsed_days = (int)row_int(rows, row, "elapsed_days"),
        .due_at = row_text(rows, row, "due_at"),
        .tried = row_int(rows, row, "round") > 0,
        .due = row_bool(rows, row, "due"),
        .achieved = !row_is_null(rows, row, "achieved_s"),
        .achieved_s = row_int(rows, row, "achieved_s"),
        .version = (int)row_int(rows, row, "version"),
        .moves = row_json(rows, row, "moves"),
        .rulings = row_json(rows, row, "rulings"),
        .state = (PlayoutState)string_index(row_text(rows, row, "state"), PLAYOUT_NAMES, PLAYOUT_STATES),
        .awaits = awaits ? (Awaited)string_index(awaits, AWAITED_NAMES, AWAITS_COUNT) : AWAITS_NOTHING,
        .hint = row_text(rows, row, "hint"),
        .failed = row_bool(rows, row, "failed"),
        .graded = row_bool(rows, row, "graded"),
        .helped = row_bool(rows, row, "helped"),
        .spent_ms = row_int(rows, row, "spent_ms"),
    };
    return true;
}

static Status read_one(Store *store, const Rows *rows, Practice *practice) {
    return rows->count && read_practice(rows, 0, practice) ? STATUS_OK : not_found(store);
}

Status practices_of(Store *store, UserId user, Practice **list, int *count) {
    Rows rows;
    TRY(SQL(store, &rows,
            "SELECT " PRACTICE " FROM ending_progress WHERE " IN_USE
            " ORDER BY game_id DESC NULLS FIRST, ending_progress.due_at LIMIT $2",
            sql_int(user), sql_int(MAX_LISTED)));
    *list = ARENA_NEW(store->arena, Practice, rows.count + 1);
    *count = 0;
    for (int row = 0; row < rows.count; row++) {
        *count += read_practice(&rows, row, *list + *count);
    }
    return STATUS_OK;
}

Status practices_get(Store *store, UserId user, const char *ending, Practice *practice) {
    Rows rows;
    TRY(SQL(store, &rows, "SELECT " PRACTICE " FROM ending_progress WHERE ending = $2 AND " IN_USE,
            sql_int(user), sql_text(ending)));
    return read_one(store, &rows, practice);
}

/* A silence of over ten minutes is a break. */
Status practices_lock(Store *store, UserId user, const char *ending, Practice *practice) {
    Rows rows;
    if (endgame_find(ending)) {
        TRY(SQL(store, NULL,
                "INSERT INTO ending_progress (user_id, ending) VALUES ($1, $2) ON CONFLICT DO NOTHING",
                sql_int(user), sql_text(ending)));
    }
    TRY(SQL(store, &rows,
            "UPDATE ending_progress SET touched_at = now(), spent_ms = spent_ms + CASE"
            " WHEN touched_at BETWEEN now() - interval '10 minutes' AND now()"
            " THEN 1000 * extract(epoch FROM now() - touched_at) ELSE 0 END"
            " WHERE ending = $2 AND " IN_USE " RETURNING " PRACTICE,
            sql_int(user), sql_text(ending)));
    return read_one(store, &rows, practice);
}

Status practices_by_id(Store *store, int64_t id, Practice *practice) {
    Rows rows;
    TRY(SQL(store, &rows, "SELECT " PRACTICE " FROM ending_progress WHERE id = $1 FOR UPDATE", sql_int(id)));
    return read_one(store, &rows, practice);
}

Status practices_save(Store *store, Practice *practice) {
    practice->version++;
    return SQL(store, NULL,
               "UPDATE ending_progress SET version = $2, moves = $3, rulings = $4, awaits = $6, hint = $7,"
               " failed = $8, graded = $9, helped = $10, spent_ms = $11, state = $5,"
               " achieved_at = CASE WHEN $5 = 'achieved' THEN now() ELSE achieved_at END WHERE id = $1",
               sql_int(practice->id), sql_int(practice->version), sql_json(practice->moves),
               sql_json(practice->rulings), sql_text(PLAYOUT_NAMES[practice->state]),
               sql_text(AWAITED_NAMES[practice->awaits]), sql_text(practice->hint),
               sql_bool(practice->failed), sql_bool(practice->graded), sql_bool(practice->helped),
               sql_int(practice->spent_ms));
}

Status practices_schedule(Store *store, Practice *practice, Memory memory, int64_t wait_s) {
    practice->graded = true;
    return SQL(store, NULL,
               "UPDATE ending_progress SET round = round + 1, stability = $2, difficulty = $3,"
               " tried_at = now(), due_at = now() + make_interval(secs => $4) WHERE id = $1",
               sql_int(practice->id), sql_real(memory.stability), sql_real(memory.difficulty),
               sql_int(wait_s));
}

Status practices_retire(Store *store, UserId user, const char *ending) {
    Rows rows;
    TRY(SQL(store, &rows,
            "UPDATE ending_progress SET retired = game_id IS NOT NULL, due_at = NULL"
            " WHERE user_id = $1 AND ending = $2",
            sql_int(user), sql_text(ending)));
    return rows.count ? STATUS_OK : not_found(store);
}

/* Where both have tried one, the heir's schedule stays. */
Status practices_bequeath(Store *store, UserId guest, UserId heir) {
    TRY(SQL(store, NULL,
            "DELETE FROM ending_progress WHERE user_id = $2 AND round = 0"
            " AND ending IN (SELECT ending FROM ending_progress WHERE user_id = $1)",
            sql_int(guest), sql_int(heir)));
    return SQL(store, NULL,
               "UPDATE ending_progress SET user_id = $2 WHERE user_id = $1"
               " AND ending NOT IN (SELECT ending FROM ending_progress WHERE user_id = $2)",
               sql_int(guest), sql_int(heir));
}
