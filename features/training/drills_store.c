#include "features/training/drills_store.h"

#include "platform/db/sql.h"
#include "platform/queue/jobs.h"

/* Eight hours' grace in counting days, so that yesterday at nine is a day ago at eight. */
#define DRILL_COLUMNS                                                                                        \
    "id, user_id, puzzle_id, game_id, ply, mistake, reasons, fen, chess960, moves, first_ply, holding, "     \
    "round, hinted, "                                                                                        \
    "stability, difficulty, iso_time(due_at) AS due, "                                                       \
    "date_part('day', now() + interval '8 hours' - tried_at)::integer AS elapsed_days"

/* An online game that its player has deleted is only hidden from them, and its drills with it. */
#define IN_USE                                                                                               \
    "NOT retired AND NOT EXISTS (SELECT FROM hidden_games h WHERE h.user_id = $1 AND h.game_id = "           \
    "drills.game_id)"

#define DUE "(due_at <= now() AND (round > 0 OR NOT spare))"

static Status read_drill(Store *store, const Rows *rows, Drill *drill) {
    if (rows->count == 0) {
        return FAIL(store->error, STATUS_NOT_FOUND, "no_such_drill", "There is no such drill.");
    }
    *drill = (Drill){
        .id = row_int(rows, 0, "id"),
        .user = row_int(rows, 0, "user_id"),
        .puzzle = row_text(rows, 0, "puzzle_id"),
        .game = row_int(rows, 0, "game_id"),
        .ply = (int)row_int(rows, 0, "ply"),
        .mistake = row_is_null(rows, 0, "mistake") ? NULL : row_json(rows, 0, "mistake"),
        .reasons = row_json(rows, 0, "reasons"),
        .text = {.fen = row_text(rows, 0, "fen"),
                 .chess960 = row_bool(rows, 0, "chess960"),
                 .moves = row_text(rows, 0, "moves"),
                 .first_ply = (int)row_int(rows, 0, "first_ply"),
                 .holding = row_text(rows, 0, "holding")},
        .round = (int)row_int(rows, 0, "round"),
        .hinted = row_bool(rows, 0, "hinted"),
        .memory = {row_real(rows, 0, "stability"), row_real(rows, 0, "difficulty")},
        .elapsed_days = (int)row_int(rows, 0, "elapsed_days"),
        .due_at = row_text(rows, 0, "due"),
    };
    return STATUS_OK;
}

Status drills_get(Store *store, UserId user, int64_t id, Drill *drill) {
    Rows rows;
    TRY(SQL(store, &rows, "SELECT " DRILL_COLUMNS " FROM drills WHERE id = $2 AND user_id = $1",
            sql_int(user), sql_int(id)));
    return read_drill(store, &rows, drill);
}

#define ASKED_FOR                                                                                            \
    "((reasons->0->>'code' = ANY (string_to_array($4, ',')) AND id <> ALL ($3::bigint[])) IS TRUE)"

Status drills_next(Store *store, const DrillWish *wish, Drill *drill) {
    Rows rows;
    /* Practising early goes round the drills, the longest untouched first: the soonest due is often the last
     * tried. */
    TRY(SQL(store, &rows,
            "SELECT " DRILL_COLUMNS " FROM drills WHERE id = ("
            "  SELECT id FROM drills WHERE user_id = $1 AND " IN_USE " AND (" DUE " OR $2 OR " ASKED_FOR ") "
            "  ORDER BY array_position($3::bigint[], id) NULLS FIRST, NOT " ASKED_FOR ", NOT " DUE
            ", due_at > now(),"
            "   tried_at NULLS LAST, round(10 * coalesce(find_chance, 0.3)) DESC, game_id DESC, ply LIMIT 1)",
            sql_int(wish->user), sql_bool(wish->early), sql_ints(store->arena, wish->last, wish->last_count),
            sql_text(wish->reasons)));
    return read_drill(store, &rows, drill);
}

Status drills_summary(Store *store, UserId user, json_t **summary) {
    Rows rows;
    TRY(SQL(store, &rows,
            "SELECT count(*) AS total,"
            "  count(*) FILTER (WHERE " DUE " AND game_id IS NOT NULL) AS mistakes_due,"
            "  count(*) FILTER (WHERE " DUE " AND game_id IS NULL) AS puzzles_due,"
            "  count(*) FILTER (WHERE spare AND round = 0) AS spare,"
            "  iso_time(min(due_at) FILTER (WHERE due_at > now())) AS next_due_at,"
            "  (SELECT count(*) FROM jobs WHERE user_id = $1 AND kind = 'drills' AND status <> 'failed') AS "
            "preparing "
            "FROM drills WHERE user_id = $1 AND " IN_USE,
            sql_int(user)));
    *summary = row_object(&rows, 0);
    return STATUS_OK;
}

Status drills_tally(Store *store, UserId user, int64_t since_ms, int *due, int *done) {
    Rows rows;
    /* A missed puzzle's first round is the miss itself. */
    TRY(SQL(store, &rows,
            "SELECT count(*) FILTER (WHERE " DUE " AND " IN_USE ") AS due, count(*) FILTER ("
            "  WHERE tried_at >= to_timestamp($2::bigint / 1000.0) AND (game_id IS NOT NULL OR round > 1)) "
            "AS done "
            "FROM drills WHERE user_id = $1",
            sql_int(user), sql_int(since_ms)));
    *due = (int)row_int(&rows, 0, "due");
    *done = (int)row_int(&rows, 0, "done");
    return STATUS_OK;
}

#define INSERT_DRILL                                                                                         \
    "INSERT INTO drills (user_id, puzzle_id, game_id, ply, mistake, reasons, fen, chess960, moves, "         \
    "first_ply, holding, find_chance, spare) "                                                               \
    "VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13) "                                       \
    "ON CONFLICT (game_id, ply, user_id) DO UPDATE SET (mistake, reasons, moves, holding, find_chance, "     \
    "spare) = ($5, $6, $9, "                                                                                 \
    "$11, $12, $13) "                                                                                        \
    "RETURNING id"

Status drills_put(Store *store, Drill *drill) {
    const ExerciseText *text = &drill->text;
    Rows rows;
    TRY(SQL(store, &rows, INSERT_DRILL, sql_int(drill->user), sql_text(drill->puzzle), sql_id(drill->game),
            sql_int(drill->ply), drill->mistake ? sql_json(drill->mistake) : sql_null(),
            sql_json(drill->reasons ? drill->reasons : json_array()), sql_text(text->fen),
            sql_bool(text->chess960), sql_text(text->moves), sql_int(text->first_ply),
            sql_text(text->holding),
            drill->find_chance ? sql_real(json_number_value(drill->find_chance)) : sql_null(),
            sql_bool(drill->spare)));
    drill->id = row_int(&rows, 0, "id");
    return STATUS_OK;
}

Status drills_keep_only(Store *store, GameId game, const int64_t *ids, int count) {
    return SQL(store, NULL, "DELETE FROM drills WHERE game_id = $1 AND id <> ALL ($2::bigint[])",
               sql_int(game), sql_ints(store->arena, ids, count));
}

Status drills_note_hint(Store *store, int64_t id, int round) {
    return SQL(store, NULL, "UPDATE drills SET hinted = true WHERE id = $1 AND round = $2", sql_int(id),
               sql_int(round));
}

Status drills_schedule(Store *store, int64_t id, int round, Memory memory, int64_t wait_s) {
    return SQL(store, NULL,
               "UPDATE drills SET round = round + 1, hinted = false, stability = $3, difficulty = $4, "
               "tried_at = now(),"
               "  due_at = now() + make_interval(secs => $5) WHERE id = $1 AND round = $2",
               sql_int(id), sql_int(round), sql_real(memory.stability), sql_real(memory.difficulty),
               sql_int(wait_s));
}

Status drills_retire(Store *store, UserId user, int64_t id) {
    Rows rows;
    TRY(SQL(store, &rows,
            "UPDATE drills SET retired = true WHERE id = $2 AND user_id = $1 RETURNING " DRILL_COLUMNS,
            sql_int(user), sql_int(id)));
    Drill drill;
    return read_drill(store, &rows, &drill);
}

Status drills_players(Store *store, GameId game, UserId players[2]) {
    Rows rows;
    TRY(SQL(store, &rows,
            "SELECT user_id, seat FROM played_games WHERE game_id = $1 AND seat IN (0, 1) "
            "UNION ALL SELECT owner_id, owner_seat FROM games WHERE id = $1 AND owner_seat IN (0, 1)",
            sql_int(game)));
    players[WHITE] = players[BLACK] = 0;
    for (int row = 0; row < rows.count; row++) {
        players[row_int(&rows, row, "seat")] = row_int(&rows, row, "user_id");
    }
    return STATUS_OK;
}

Status drills_realign(Store *store, UserId user, int64_t **games, int *count) {
    TRY(SQL(store, NULL,
            "DELETE FROM drills d USING games g, review_moves m WHERE d.user_id = $1 AND g.id = d.game_id "
            "AND g.mode = 'imported' AND (m.game_id, m.ply) = (d.game_id, d.ply) AND m.seat IS DISTINCT FROM "
            "g.owner_seat",
            sql_int(user)));
    Rows rows;
    TRY(SQL(store, &rows,
            "SELECT ARRAY(SELECT g.id FROM games g JOIN reviews r ON r.game_id = g.id "
            "WHERE g.owner_id = $1 AND g.batch_id IS NOT NULL AND g.owner_seat IS NOT NULL "
            "AND NOT EXISTS (SELECT FROM drills d WHERE d.game_id = g.id)) AS games",
            sql_int(user)));
    *games = row_ints(&rows, 0, "games", count);
    return STATUS_OK;
}

Status drills_bulk_turn(Store *store, UserId user, int64_t *turn) {
    Rows rows;
    TRY(SQL(store, &rows,
            "SELECT min(turn) AS turn FROM jobs WHERE user_id = $1 AND class = $2 AND status <> 'failed'",
            sql_int(user), sql_int(JOB_CLASS_BULK)));
    *turn = row_int(&rows, 0, "turn");
    return STATUS_OK;
}
