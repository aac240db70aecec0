#include "features/games/imported_pgn_store.h"

#include "features/games/games_store.h"
#include "lib/base/macros.h"
#include "lib/chess/fen.h"
#include "lib/pgn/writer.h"

static Status write_bare_moves(Store *store, const Rows *rows, int row, Text *out) {
    const char *fen = row_text(rows, row, "start_fen");
    PgnGame game = {.start = position_start()};
    if (fen) {
        bool chess960 = string_equal(row_text(rows, row, "variant"), CHESS960_VARIANT.name);
        TRY(fen_parse(fen, chess960, &game.start, store->error));
    }
    int result = string_index(row_text(rows, row, "result"), PGN_RESULT_NAMES, PGN_RESULT_COUNT);
    game.result = (PgnResult)MAX(result, PGN_UNKNOWN);

    size_t length;
    const uint8_t *packed = row_bytes(rows, row, "moves", &length);
    int count = (int)(length / sizeof(Move));
    Move *moves = ARENA_NEW(store->arena, Move, count);
    for (int ply = 0; ply < count; ply++) {
        moves[ply] = move_unpack(packed, ply);
    }
    game.first = pgn_line(store->arena, moves, count);
    int clock_count;
    const Millis *clocks = row_ints(rows, row, "ply_clocks", &clock_count);
    for (int ply = 0; ply < MIN(count, clock_count); ply++) {
        game.first[ply].comment = clocks[ply] < 0 ? NULL : pgn_clock_command(store->arena, clocks[ply]);
    }
    pgn_write_moves(out, &game);
    return STATUS_OK;
}

Status imported_pgn_from_row(Store *store, const Rows *rows, int row, Text *out) {
    text_add(out, row_text(rows, row, "pgn_tags"));
    text_add_char(out, '\n');
    if (row_is_null(rows, row, "pgn_moves")) {
        TRY(write_bare_moves(store, rows, row, out));
    } else {
        text_add(out, row_text(rows, row, "pgn_moves"));
    }
    text_add_char(out, '\n');
    return STATUS_OK;
}

Status imported_pgn_load(Store *store, GameId id, Text *out) {
    Rows rows;
    TRY(SQL(store, &rows,
            "SELECT " IMPORTED_PGN_COLUMNS " FROM games g WHERE id = $1 AND pgn_tags IS NOT NULL",
            sql_int(id)));
    if (!rows.count) {
        return FAIL(store->error, STATUS_NOT_FOUND, "not_found", "There is no such imported game.");
    }
    return imported_pgn_from_row(store, &rows, 0, out);
}

enum { PGN_BYTES_AT_ONCE = 4 << 20 };

Status imported_pgn_of_games(Store *store, const GameId *ids, int count, const char **texts, int *done) {
    Rows rows;
    TRY(SQL(store, &rows,
            "SELECT " IMPORTED_PGN_COLUMNS " FROM ("
            "  SELECT place, g.*, sum(coalesce(octet_length(pgn_tags), 0) + "
            "coalesce(octet_length(pgn_moves), ply_count * $3)) "
            "    OVER (ORDER BY place ROWS BETWEEN UNBOUNDED PRECEDING AND 1 PRECEDING) AS bytes_before "
            "  FROM unnest($1::bigint[]) WITH ORDINALITY wanted (id, place) LEFT JOIN games g USING (id)) g "
            "WHERE coalesce(bytes_before, 0) < $2 ORDER BY place",
            sql_ints(store->arena, ids, count), sql_int(PGN_BYTES_AT_ONCE), sql_int(sizeof(PgnNode))));
    *done = rows.count;
    for (int i = 0; i < rows.count; i++) {
        texts[i] = NULL;
        if (!row_is_null(&rows, i, "pgn_tags")) {
            Text *text = text_in(store->arena);
            TRY(imported_pgn_from_row(store, &rows, i, text));
            texts[i] = text->bytes;
        }
    }
    return STATUS_OK;
}

Status imported_pgn_forget_name(Store *store, const GameId *ids, int count, Color side) {
    return SQL(
        store, NULL,
        "UPDATE games SET version = version + 1, pgn_tags = pgn_without_name(pgn_tags, $2),"
        "   white = CASE $2 WHEN 0 THEN '?' ELSE white END, black = CASE $2 WHEN 1 THEN '?' ELSE black END"
        " WHERE id = ANY ($1::bigint[]) AND pgn_tags IS NOT NULL",
        sql_ints(store->arena, ids, count), sql_int(side));
}
