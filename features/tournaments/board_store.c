#include "features/tournaments/board_store.h"

#include "platform/db/sql.h"

#define WITH_NUMBERS                                                                                         \
    " FROM tournament_boards b JOIN entrants w ON w.id = white_id LEFT JOIN entrants k ON k.id = black_id"
#define NUMBERS "round, board, w.number AS white, k.number AS black, b.result"

static int index_in(const Rows *rows, int row, const char *column) {
    return (int)row_int(rows, row, column) - 1;
}

static const BoardResult *result_in(const Rows *rows, int row, const char *column) {
    return board_result_named(row_text(rows, row, column));
}

Status boards_load(Store *store, Tournament *tournament) {
    Rows rows;
    TRY(SQL(store, &rows,
            "SELECT " NUMBERS ", unrated, white_report, black_report, game_id, live,"
            "   b.sheet IS NOT NULL AS has_sheet, CASE WHEN ready_at > now() - interval '10 minutes'"
            "       THEN CASE ready_id WHEN w.id THEN w.number WHEN k.id THEN k.number END END AS "
            "ready" WITH_NUMBERS " WHERE b.tournament_id = $1 AND (live OR NOT $2)"
            " ORDER BY round, board",
            sql_int(tournament->id), sql_bool(tournament->format == FORMAT_ARENA)));
    tournament->boards = ARENA_NEW(store->arena, Board, rows.count + 1);
    tournament->board_count = rows.count;
    for (int row = 0; row < rows.count; row++) {
        tournament->boards[row] =
            (Board){.round = (int)row_int(&rows, row, "round"),
                    .number = (int)row_int(&rows, row, "board"),
                    .sides = {index_in(&rows, row, "white"), index_in(&rows, row, "black")},
                    .result = result_in(&rows, row, "result"),
                    .reports = {result_in(&rows, row, "white_report"), result_in(&rows, row, "black_report")},
                    .unrated = row_bool(&rows, row, "unrated"),
                    .ready = index_in(&rows, row, "ready"),
                    .game = row_int(&rows, row, "game_id"),
                    .live = row_bool(&rows, row, "live"),
                    .has_sheet = row_bool(&rows, row, "has_sheet")};
    }
    return STATUS_OK;
}

static SqlValue sql_result(const BoardResult *result) {
    return sql_text(result ? result->name : NULL);
}

static SqlValue sql_player(const Tournament *tournament, int index) {
    return sql_id(index == NO_OPPONENT ? 0 : tournament->players[index].id);
}

Status boards_save(Store *store, const Tournament *tournament, const Board *board) {
    return SQL(
        store, NULL,
        "INSERT INTO tournament_boards (tournament_id, round, board, white_id, black_id, result, unrated,"
        "   white_report, black_report, ready_id, game_id, live)"
        " VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12)"
        " ON CONFLICT (tournament_id, round, board) DO UPDATE SET white_id = $4, black_id = $5,"
        "   result = $6, white_report = $8, black_report = $9, ready_id = $10, ready_at = now(),"
        "   game_id = $11, live = $12",
        sql_int(tournament->id), sql_int(board->round), sql_int(board->number),
        sql_player(tournament, board->sides[WHITE]), sql_player(tournament, board->sides[BLACK]),
        sql_result(board->result), sql_bool(board->unrated), sql_result(board->reports[WHITE]),
        sql_result(board->reports[BLACK]), sql_player(tournament, board->ready), sql_id(board->game),
        sql_bool(board->live));
}

Status boards_delete_round(Store *store, TournamentId tournament, int round) {
    return SQL(store, NULL, "DELETE FROM tournament_boards WHERE tournament_id = $1 AND round = $2",
               sql_int(tournament), sql_int(round));
}

Status boards_last_number(Store *store, TournamentId tournament, int *number) {
    Rows rows;
    TRY(SQL(store, &rows, "SELECT max(board) FROM tournament_boards WHERE tournament_id = $1 AND round = 1",
            sql_int(tournament)));
    *number = (int)row_int(&rows, 0, "max");
    return STATUS_OK;
}

Status boards_find_game(Store *store, GameId game, GamesBoard *found) {
    Rows rows;
    TRY(SQL(store, &rows,
            "SELECT tournament_id, white_id, black_id FROM tournament_boards WHERE game_id = $1",
            sql_int(game)));
    *found = rows.count ? (GamesBoard){row_int(&rows, 0, "tournament_id"),
                                       {row_int(&rows, 0, "white_id"), row_int(&rows, 0, "black_id")}}
                        : (GamesBoard){0};
    return STATUS_OK;
}

Status boards_end_game(Store *store, GameId game, const BoardResult *result, bool *ended) {
    Rows rows;
    TRY(SQL(store, &rows,
            "UPDATE tournament_boards SET live = false, result = $2 WHERE game_id = $1 AND live",
            sql_int(game), sql_result(result)));
    *ended = rows.count > 0;
    return STATUS_OK;
}

Status boards_load_games(Store *store, const Tournament *tournament, const Board *only, BoardGame **games,
                         int *count) {
    Rows rows;
    TRY(SQL(store, &rows,
            "SELECT " NUMBERS ", game_id, copies, coalesce(b.sheet, g.moves) AS moves,"
            "   to_char(coalesce(g.created_at, paired_at), 'YYYY.MM.DD') AS date" WITH_NUMBERS
            " LEFT JOIN games g ON g.id = game_id WHERE b.tournament_id = $1"
            "   AND CASE WHEN $2 = 0 THEN coalesce(b.sheet, g.moves) <> '' AND b.result IS NOT NULL"
            "       ELSE round = $2 AND board = $3 END ORDER BY round, board",
            sql_int(tournament->id), sql_int(only ? only->round : 0), sql_int(only ? only->number : 0)));
    *games = ARENA_NEW(store->arena, BoardGame, rows.count + 1);
    *count = rows.count;
    for (int row = 0; row < rows.count; row++) {
        size_t length = 0;
        const uint8_t *packed = row_bytes(&rows, row, "moves", &length);
        BoardGame *game = &(*games)[row];
        *game = (BoardGame){.round = (int)row_int(&rows, row, "round"),
                            .number = (int)row_int(&rows, row, "board"),
                            .sides = {index_in(&rows, row, "white"), index_in(&rows, row, "black")},
                            .result = result_in(&rows, row, "result"),
                            .game = row_int(&rows, row, "game_id"),
                            .moves = ARENA_NEW(store->arena, Move, length / 2 + 1),
                            .ply_count = (int)(length / 2),
                            .date = row_text(&rows, row, "date")};
        game->copies = row_ints(&rows, row, "copies", &game->copy_count);
        for (int ply = 0; ply < game->ply_count; ply++) {
            game->moves[ply] = move_unpack(packed, ply);
        }
    }
    return STATUS_OK;
}

Status boards_save_sheet(Store *store, TournamentId tournament, const BoardGame *game) {
    const uint8_t *packed = moves_pack(store->arena, game->moves, game->ply_count);
    return SQL(store, NULL,
               "UPDATE tournament_boards SET sheet = $4, copies = $5"
               " WHERE tournament_id = $1 AND round = $2 AND board = $3",
               sql_int(tournament), sql_int(game->round), sql_int(game->number),
               game->ply_count ? sql_bytes(packed, 2 * (size_t)game->ply_count) : sql_null(),
               sql_ints(store->arena, game->copies, game->copy_count));
}

Status boards_note_named(Store *store, GameId copy, Color side, UserId user) {
    return SQL(store, NULL, "INSERT INTO scoresheet_players VALUES ($1, $2, $3) ON CONFLICT DO NOTHING",
               sql_int(user), sql_int(copy), sql_int(side));
}

Status boards_copies_naming(Store *store, UserId user, Color side, GameId **copies, int *count) {
    Rows rows;
    TRY(SQL(store, &rows,
            "SELECT ARRAY(SELECT game_id FROM scoresheet_players WHERE user_id = $1 AND side = $2) AS ids",
            sql_int(user), sql_int(side)));
    *copies = row_ints(&rows, 0, "ids", count);
    return STATUS_OK;
}

Status boards_highlights(Store *store, TournamentId tournament, json_t **highlights) {
    Rows rows;
    TRY(SQL(
        store, &rows,
        "WITH played AS (SELECT " NUMBERS ", game_id::text, b.sheet IS NOT NULL AS has_sheet,"
        "       coalesce(game_id, (SELECT min(r.game_id) FROM reviews r WHERE r.game_id = ANY (copies))) AS "
        "seen,"
        "       CASE WHEN least(w.rating, k.rating) > 0 AND coalesce(w.bot, k.bot) IS NULL"
        "           THEN CASE b.result WHEN '1-0' THEN k.rating - w.rating"
        "           WHEN '0-1' THEN w.rating - k.rating END END AS gap" WITH_NUMBERS
        "   WHERE b.tournament_id = $1 AND b.result IN ('1-0', '0-1', '1/2-1/2'))"
        " SELECT (SELECT to_jsonb(p) - 'seen' - 'gap' || jsonb_build_object('accuracy', round(mean::numeric, "
        "1))"
        "       FROM played p JOIN reviews r ON r.game_id = seen JOIN games g ON g.id = seen,"
        "           LATERAL (SELECT (accuracy[1] + accuracy[2]) / 2 AS mean) m WHERE mean IS NOT NULL"
        "       ORDER BY ply_count < 30, p.result = '1/2-1/2', mean DESC, round, board LIMIT 1) AS best_game,"
        "   (SELECT to_jsonb(p) - 'seen' FROM played p WHERE gap > 0 ORDER BY gap DESC, round, board LIMIT 1)"
        "       AS upset,"
        "   (SELECT to_jsonb(p) - 'seen' - 'gap' || jsonb_build_object('ply', ply,"
        "           'san', (SELECT body->'moves'->ply->>'san' FROM reviews r WHERE r.game_id = seen))"
        "       FROM played p JOIN review_moves m ON m.game_id = seen WHERE label IN ('brilliant', "
        "'only_move')"
        "       ORDER BY label <> 'brilliant', win_before DESC, round, board, ply LIMIT 1) AS best_move",
        sql_int(tournament)));
    *highlights = row_object(&rows, 0);
    return STATUS_OK;
}
