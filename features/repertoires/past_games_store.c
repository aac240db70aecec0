#include "features/games/games.h"
#include "features/repertoires/repertoires_store.h"
#include "lib/base/macros.h"
#include "lib/chess/fen.h"
#include "platform/db/sql.h"

/* Of the user $1. On one device, their seat is the one that bears their name. */
#define OWN_GAMES                                                                                            \
    "(SELECT id, owner_seat AS seat, played_at, variant, start_fen, moves, result, NULL AS origin"           \
    "   FROM games WHERE owner_id = $1 AND batch_id IS NOT NULL"                                             \
    " UNION ALL SELECT id, coalesce(p.seat, (SELECT min(s.seat) FROM seats s"                                \
    "     JOIN users u ON u.id = s.user_id WHERE s.game_id = g.id AND s.name = u.name)),"                    \
    "   p.played_at, g.variant, g.start_fen, g.moves, g.result, origin"                                      \
    "   FROM played_games p JOIN games g ON id = game_id WHERE user_id = $1 AND status = 'finished') own"    \
    " WHERE variant IN ('standard', 'chess960')"

static Status read_game(Store *store, const Rows *rows, int row, PastGame *game) {
    const char *fen = row_text(rows, row, "start_fen"), *result = row_text(rows, row, "result");
    if (fen) {
        Position *start = ARENA_NEW(store->arena, Position, 1);
        TRY(fen_parse(fen, string_equal(row_text(rows, row, "variant"), "chess960"), start, store->error));
        game->start = start;
    }
    size_t length;
    const uint8_t *packed = row_bytes(rows, row, "moves", &length);
    Move *moves = ARENA_NEW(store->arena, Move, length / 2);
    for (; game->count < (int)length / 2; game->count++) {
        moves[game->count] = move_unpack(packed, game->count);
    }
    game->id = row_int(rows, row, "id");
    game->moves = moves;
    game->result = result ? (PgnResult)string_index(result, PGN_RESULT_NAMES, PGN_RESULT_COUNT) : PGN_UNKNOWN;
    return STATUS_OK;
}

static Status read_games(Store *store, const Rows *rows, PastGames *games) {
    Position *usual = ARENA_NEW(store->arena, Position, 1);
    *usual = position_start();
    *games = (PastGames){ARENA_NEW(store->arena, PastGame, rows->count), rows->count};
    for (int i = 0; i < rows->count; i++) {
        games->games[i].start = usual;
        TRY(read_game(store, rows, i, &games->games[i]));
    }
    return STATUS_OK;
}

Status past_games_own(Store *store, OwnGames wanted, PastGames *games) {
    SqlValue values[] = {sql_int(wanted.user), sql_int(wanted.color), sql_int(wanted.limit),
                         sql_bool(wanted.as_evidence), sql_int(USAGE_PLIES)};
    Rows rows;
    TRY(sql_once(store, &rows,
                 "SELECT id, variant, start_fen, result,"
                 "  CASE WHEN $4 THEN substring(moves FOR 2 * $5) ELSE moves END AS moves"
                 " FROM " OWN_GAMES
                 " AND seat = $2 AND NOT ($4 AND origin IS NOT DISTINCT FROM '" SPARRING_ORIGIN "')"
                 " ORDER BY played_at DESC, id DESC LIMIT $3",
                 values, COUNT_OF(values)));
    return read_games(store, &rows, games);
}

Status past_games_add_losses(Store *store, PastGames games) {
    int64_t *ids = ARENA_NEW(store->arena, int64_t, games.count);
    int64_t *plies = ARENA_NEW(store->arena, int64_t, games.count);
    for (int i = 0; i < games.count; i++) {
        ids[i] = games.games[i].id;
        plies[i] = games.games[i].count;
    }
    Rows rows;
    TRY(SQL(store, &rows,
            "SELECT place, ARRAY(SELECT (10 * loss)::integer FROM review_moves"
            "   WHERE game_id = id AND ply < plies ORDER BY ply) AS losses"
            " FROM unnest($1::bigint[], $2::integer[]) WITH ORDINALITY own (id, plies, place)",
            sql_ints(store->arena, ids, games.count), sql_ints(store->arena, plies, games.count)));
    for (int row = 0; row < rows.count; row++) {
        PastGame *game = &games.games[row_int(&rows, row, "place") - 1];
        game->losses = row_ints(&rows, row, "losses", &game->loss_count);
    }
    return STATUS_OK;
}

Status past_games_public(Store *store, int limit, PastGames *games) {
    Rows rows;
    TRY(SQL(store, &rows,
            "WITH shown AS (SELECT id FROM collections c WHERE ("
            "  SELECT public FROM games WHERE collection_id = c.id ORDER BY played_at, id LIMIT 1))"
            " SELECT g.* FROM shown, LATERAL ("
            "  SELECT id, variant, start_fen, result, substring(moves FOR 2 * $2) AS moves FROM games"
            "  WHERE collection_id = shown.id ORDER BY played_at DESC, id DESC"
            "  LIMIT $1::integer / (SELECT greatest(count(*), 1) FROM shown)) g"
            " WHERE variant IN ('standard', 'chess960')",
            sql_int(limit), sql_int(USAGE_PLIES)));
    return read_games(store, &rows, games);
}

Status past_games_side(Store *store, UserId user, GameId game, int *side) {
    Rows rows;
    TRY(SQL(store, &rows, "SELECT seat FROM " OWN_GAMES " AND id = $2 AND seat IS NOT NULL", sql_int(user),
            sql_int(game)));
    *side = rows.count ? (int)row_int(&rows, 0, "seat") : -1;
    return STATUS_OK;
}
