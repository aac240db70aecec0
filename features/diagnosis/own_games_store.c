#include "features/diagnosis/own_games_store.h"

#include "features/games/games.h"
#include "lib/base/macros.h"
#include "lib/chess/fen.h"
#include "lib/diagnosis/balance.h"
#include "lib/diagnosis/diagnose.h"
#include "platform/db/sql.h"

/* The games $1, in which the user had the seats $2. */
#define OWN "unnest($1::bigint[], $2::integer[]) WITH ORDINALITY own (game_id, seat, place)"

static int choice_in(const Rows *rows, int row, const char *column, const char *const *names, int count) {
    int index = string_index(row_text(rows, row, column), names, count);
    return MAX(index, 0);
}

static void read_moves(const Rows *rows, int row, OwnGame *game) {
    size_t length;
    const uint8_t *packed = row_bytes(rows, row, "moves", &length);
    game->ply_count = (int)(length / sizeof(Move));
    Move *moves = ARENA_NEW(rows->arena, Move, game->ply_count);
    for (int ply = 0; ply < game->ply_count; ply++) {
        moves[ply] = move_unpack(packed, ply);
    }
    game->moves = moves;
    int clock_count;
    const Millis *clocks = row_ints(rows, row, "clocks", &clock_count);
    game->clocks = clock_count == game->ply_count ? clocks : NULL;
}

static OwnGame game_in(const Rows *rows, int row, Facts facts) {
    Color side = facts.side == SIDE_WHITE ? WHITE : BLACK;
    bool won = facts.result == (side == WHITE ? PGN_WHITE_WINS : PGN_BLACK_WINS);
    OwnGame game = {
        .id = facts.id,
        .side = side,
        .score = facts.result == PGN_DRAW ? SCORE_DRAW
                 : won                    ? SCORE_WIN
                                          : SCORE_LOSS,
        .ending = choice_in(rows, row, "ending", ENDING_NAMES, ENDING_COUNT),
        .control = {choice_in(rows, row, "clock_kind", CLOCK_KIND_NAMES, CLOCK_KIND_COUNT),
                    (int)row_int(rows, row, "clock_initial"), (int)row_int(rows, row, "clock_increment")},
        .rating = (int)row_int(rows, row, "rating"),
        .rating_lead = row_is_null(rows, row, "lead") ? UNKNOWN_LEAD : (int)row_int(rows, row, "lead"),
    };
    game.untimed = game.control.kind == CLOCK_NONE && !facts.imported;
    read_moves(rows, row, &game);
    return game;
}

/* NULL unless it is a start of Chess960, as against a position from such a game. */
static const Position *start_of_960(Store *store, const char *fen) {
    static const Bitboard HOME_RANKS = 0xffff00000000ffff;
    Position *start = ARENA_NEW(store->arena, Position, 1);
    bool is_start = fen_parse(fen, true, start, &(Error){0}) == STATUS_OK && start->turn == WHITE &&
                    start->by_role[NO_ROLE] == HOME_RANKS;
    return is_start ? start : NULL;
}

Status own_games_read(Store *store, const Facts *facts, int count, int most, OwnGame *games, int *read) {
    int64_t *ids = ARENA_NEW(store->arena, int64_t, count), *seats = ARENA_NEW(store->arena, int64_t, count);
    for (int i = 0; i < count; i++) {
        ids[i] = facts[i].id;
        seats[i] = facts[i].side == SIDE_BLACK;
    }
    Rows rows;
    TRY(SQL(store, &rows,
            "SELECT place, g.* FROM " OWN ", LATERAL ("
            "   SELECT start_fen, substring(moves FOR 2 * $3) AS moves, ply_clocks[:$3] AS clocks, ending,"
            "     clock_kind, clock_initial, clock_increment,"
            "     (ARRAY[white_rating, black_rating])[own.seat + 1] AS rating,"
            "     (1 - 2 * own.seat) * CASE WHEN mode = 'imported' THEN white_rating - black_rating ELSE ("
            "       SELECT sum((1 - 2 * s.seat) * s.rating) FROM seats s WHERE s.game_id = id"
            "       HAVING count(*) FILTER (WHERE s.rating > 0 AND NOT provisional) = 2) END AS lead"
            "   FROM games WHERE id = own.game_id AND ply_count >= 2 AND set_up IS NOT TRUE"
            "     AND (variant = 'standard' AND start_fen IS NULL OR variant = 'chess960') OFFSET 0) g"
            " ORDER BY place",
            sql_ints(store->arena, ids, count), sql_ints(store->arena, seats, count),
            sql_int(MAX_BALANCE_PLIES)));
    Position *usual_start = ARENA_NEW(store->arena, Position, 1);
    *usual_start = position_start();
    *read = 0;
    for (int row = 0; row < rows.count && *read < most; row++) {
        const char *fen = row_text(&rows, row, "start_fen");
        const Position *start = fen ? start_of_960(store, fen) : usual_start;
        if (start) {
            games[*read] = game_in(&rows, row, facts[row_int(&rows, row, "place") - 1]);
            games[(*read)++].start = start;
        }
    }
    return STATUS_OK;
}

Status own_games_add_reviews(Store *store, OwnGame *games, int count, int most) {
    int64_t *ids = ARENA_NEW(store->arena, int64_t, count), *seats = ARENA_NEW(store->arena, int64_t, count);
    for (int i = 0; i < count; i++) {
        ids[i] = games[i].id;
        seats[i] = games[i].side;
    }
    Rows rows;
    TRY(SQL(store, &rows,
            "SELECT place, m.* FROM (SELECT own.* FROM " OWN ","
            "     LATERAL (SELECT FROM reviews WHERE game_id = own.game_id LIMIT 1) r"
            "   ORDER BY place LIMIT $3) own"
            " LEFT JOIN LATERAL (SELECT ply, loss, reason, best FROM review_moves"
            "   WHERE game_id = own.game_id AND seat = own.seat"
            "     AND label IN ('inaccuracy', 'mistake', 'blunder') OFFSET 0) m ON true"
            " ORDER BY place, ply",
            sql_ints(store->arena, ids, count), sql_ints(store->arena, seats, count), sql_int(most)));
    OwnError *errors = ARENA_NEW(store->arena, OwnError, rows.count);
    for (int row = 0; row < rows.count; row++) {
        OwnGame *game = &games[row_int(&rows, row, "place") - 1];
        game->errors = game->reviewed ? game->errors : &errors[row];
        game->reviewed = true;
        game->error_count += !row_is_null(&rows, row, "ply");
        errors[row] = (OwnError){(int)row_int(&rows, row, "ply"), row_real(&rows, row, "loss"),
                                 row_text(&rows, row, "reason"), row_text(&rows, row, "best")};
    }
    return STATUS_OK;
}
