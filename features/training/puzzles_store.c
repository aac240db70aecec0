#include "features/training/puzzles_store.h"

#include "lib/base/macros.h"
#include "platform/db/sql.h"

#define PUZZLE_COLUMNS "p.id, p.rating, p.deviation, p.fen, p.moves, p.themes @> '{homegrown}' AS homegrown"

static Status read_puzzle(Store *store, const Rows *rows, const char *code, const char *absence,
                          Puzzle *puzzle) {
    if (rows->count == 0) {
        return FAIL(store->error, STATUS_NOT_FOUND, code, "%s", absence);
    }
    *puzzle = (Puzzle){
        .id = row_text(rows, 0, "id"),
        .rating = (int)row_int(rows, 0, "rating"),
        .deviation = row_real(rows, 0, "deviation"),
        .homegrown = row_bool(rows, 0, "homegrown"),
        .text = {.fen = row_text(rows, 0, "fen"), .moves = row_text(rows, 0, "moves"), .first_ply = 1},
    };
    return STATUS_OK;
}

static Status read_named(Store *store, const Rows *rows, Puzzle *puzzle) {
    return read_puzzle(store, rows, "no_such_puzzle", "There is no such puzzle.", puzzle);
}

Status puzzles_get(Store *store, const char *id, Puzzle *puzzle) {
    Rows rows;
    TRY(SQL(store, &rows, "SELECT " PUZZLE_COLUMNS " FROM puzzles p WHERE id = $1", sql_text(id)));
    return read_named(store, &rows, puzzle);
}

Status puzzles_lock(Store *store, const char *id, Puzzle *puzzle) {
    Rows rows;
    TRY(SQL(store, &rows, "SELECT " PUZZLE_COLUMNS " FROM puzzles p WHERE id = $1 FOR NO KEY UPDATE",
            sql_text(id)));
    return read_named(store, &rows, puzzle);
}

/* The subquery stays a probe of the primary key; NOT EXISTS could be planned as a join that reads every
 * attempt. */
#define UNTRIED                                                                                              \
    "SELECT " PUZZLE_COLUMNS " FROM puzzles p "                                                              \
    "WHERE ($3::text IS NULL OR themes @> ARRAY[$3::text]) AND id IS DISTINCT FROM $4::text "                \
    "AND (SELECT 1 FROM puzzle_attempts a WHERE a.user_id = $1 AND a.puzzle_id = p.id) IS NULL "

#define NEAREST(above, below)                                                                                \
    "(" UNTRIED "AND rating >= $2::integer " above " ORDER BY rating LIMIT 12) UNION ALL "                   \
    "(" UNTRIED "AND rating < $2::integer " below " ORDER BY rating DESC LIMIT 12)"
#define MEASURED "AND NOT themes @> '{homegrown}' "

Status puzzles_pick(Store *store, const PuzzleWish *wish, Puzzle *puzzle) {
    /* A measured rating judges a solver better than an estimate, so a homegrown puzzle counts as 200 further
     * off. Measured ones are sought apart, or a few would be lost among thousands of ours. */
    static const char STATEMENT[] = "SELECT * FROM (" NEAREST("", "") " UNION (" NEAREST(
        MEASURED "AND rating < $2::integer + 200",
        MEASURED "AND rating > $2::integer - 200") ")) nearest "
                                                   "ORDER BY abs(rating - $2::integer) + 200 * "
                                                   "homegrown::integer + 40 * random() LIMIT 1";
    SqlValue values[] = {sql_int(wish->user), sql_int(wish->rating), sql_text(wish->theme),
                         sql_text(wish->except)};
    Rows rows;
    /* Planned afresh, because only a plan that knows the theme can use its index. */
    TRY(sql_once(store, &rows, STATEMENT, values, COUNT_OF(values)));
    return read_puzzle(store, &rows, "no_puzzle_left", "You have tried every puzzle of that kind.", puzzle);
}

Status puzzles_count_untried(Store *store, const PuzzleWish *wish, int most, int *count) {
    SqlValue values[] = {sql_int(wish->user), sql_int(most), sql_text(wish->theme), sql_text(wish->except)};
    Rows rows;
    TRY(sql_once(store, &rows, UNTRIED "ORDER BY rating LIMIT $2", values, COUNT_OF(values)));
    *count = rows.count;
    return STATUS_OK;
}

#define TODAY "(now() AT TIME ZONE 'UTC')::date"

static Status select_daily(Store *store, Rows *rows) {
    return SQL(store, rows,
               "SELECT " PUZZLE_COLUMNS
               " FROM daily_puzzles d JOIN puzzles p ON p.id = d.puzzle_id WHERE day = " TODAY);
}

Status puzzles_daily(Store *store, int rating, Puzzle *puzzle) {
    Rows rows;
    TRY(select_daily(store, &rows));
    if (rows.count == 0) {
        TRY(SQL(
            store, NULL,
            "INSERT INTO daily_puzzles SELECT " TODAY ", id FROM ("
            "  (SELECT id, rating FROM puzzles WHERE rating >= $1 ORDER BY rating LIMIT 400) UNION ALL"
            "  (SELECT id, rating FROM puzzles WHERE rating < $1 ORDER BY rating DESC LIMIT 400)) nearest "
            "ORDER BY (SELECT max(day) FROM daily_puzzles WHERE puzzle_id = id) NULLS FIRST,"
            "  abs(rating - $1) + 300 * random() LIMIT 1 ON CONFLICT DO NOTHING",
            sql_int(rating)));
        TRY(select_daily(store, &rows));
    }
    return read_puzzle(store, &rows, "no_puzzles", "This site has no puzzles.", puzzle);
}

Status puzzles_set_rating(Store *store, const Puzzle *puzzle) {
    return SQL(store, NULL, "UPDATE puzzles SET rating = $2, deviation = $3 WHERE id = $1",
               sql_text(puzzle->id), sql_int(puzzle->rating), sql_real(puzzle->deviation));
}

#define BOTH_HOMEGROWN "p.themes @> '{homegrown}' AND excluded.themes @> '{homegrown}'"
/* Every estimate starts with the same deviation. */
#define PLAYED "(" BOTH_HOMEGROWN " AND p.deviation <> excluded.deviation)"

Status puzzles_put(Store *store, const json_t *rows, PuzzlesStored *stored) {
    Rows counts;
    TRY(SQL(store, &counts,
            "WITH put AS ("
            "  INSERT INTO puzzles AS p (id, rating, deviation, fen, moves, themes, game_url)"
            "  SELECT DISTINCT ON (id COLLATE \"C\") id, rating, deviation, fen, moves, "
            "string_to_array(themes, ' '), game_url"
            "  FROM ROWS FROM (json_to_recordset($1) AS (id text, rating integer, deviation real, fen text,"
            "    moves text, themes text, game_url text)) WITH ORDINALITY"
            "  ORDER BY id COLLATE \"C\", ordinality DESC"
            "  ON CONFLICT (id) DO UPDATE SET (fen, moves, themes, game_url) ="
            "    (excluded.fen, excluded.moves, excluded.themes, excluded.game_url),"
            "    rating = CASE WHEN " PLAYED " THEN p.rating ELSE excluded.rating END,"
            "    deviation = CASE WHEN " PLAYED " THEN p.deviation ELSE excluded.deviation END"
            "  WHERE p <> excluded AND NOT (" BOTH_HOMEGROWN " AND p.moves <> excluded.moves)"
            "    AND NOT (" PLAYED " AND p.themes = excluded.themes)"
            "  RETURNING xmax = 0 AS added) "
            "SELECT count(*) FILTER (WHERE added) AS added, count(*) FILTER (WHERE NOT added) AS changed "
            "FROM put",
            sql_json(rows)));
    stored->added += row_int(&counts, 0, "added");
    stored->changed += row_int(&counts, 0, "changed");
    return STATUS_OK;
}

Status puzzles_analyse(Store *store) {
    return sql_once(store, NULL, "ANALYZE puzzles", NULL, 0);
}

Status puzzles_theme_known(Store *store, const char *theme, bool *known) {
    Rows rows;
    TRY(SQL(store, &rows, "SELECT FROM puzzle_themes WHERE name = $1", sql_text(theme)));
    *known = rows.count > 0;
    return STATUS_OK;
}

Status puzzles_themes(Store *store, json_t **themes) {
    Rows rows;
    TRY(SQL(store, &rows,
            "SELECT coalesce(json_agg(name ORDER BY place), '[]') AS themes FROM puzzle_themes "
            "WHERE puzzle_theme_in_stock(name)"));
    *themes = row_json(&rows, 0, "themes");
    return STATUS_OK;
}

#define UNMINED                                                                                              \
    "FROM reviews r WHERE NOT EXISTS (SELECT FROM games WHERE id = r.game_id AND variant <> 'standard') "    \
    "AND NOT EXISTS (SELECT FROM mined_games m WHERE m.game_id = r.game_id)"

Status puzzles_stock(Store *store, json_t **stock) {
    Rows rows;
    TRY(SQL(store, &rows,
            "SELECT puzzles, homegrown, (SELECT count(*) " UNMINED ") AS unmined,"
            "  EXISTS (SELECT FROM jobs WHERE kind = 'puzzle_mining' AND status <> 'failed') AS mining"
            " FROM puzzle_count"));
    *stock = row_object(&rows, 0);
    return STATUS_OK;
}

Status puzzles_next_unmined(Store *store, GameId *game) {
    Rows rows;
    TRY(SQL(store, &rows, "SELECT r.game_id " UNMINED " ORDER BY r.game_id DESC LIMIT 1"));
    *game = rows.count ? row_int(&rows, 0, "game_id") : 0;
    return STATUS_OK;
}

Status puzzles_mark_mined(Store *store, GameId game) {
    return SQL(store, NULL,
               "INSERT INTO mined_games SELECT id FROM games WHERE id = $1 ON CONFLICT DO NOTHING",
               sql_int(game));
}

Status puzzles_have_edition(Store *store, int64_t checksum, bool *loaded) {
    Rows rows;
    TRY(SQL(store, &rows, "SELECT FROM puzzle_editions WHERE checksum = $1", sql_int(checksum)));
    *loaded = rows.count > 0;
    return STATUS_OK;
}

Status puzzles_note_edition(Store *store, int64_t checksum, bool *first) {
    Rows rows;
    TRY(SQL(store, &rows, "INSERT INTO puzzle_editions VALUES ($1) ON CONFLICT DO NOTHING",
            sql_int(checksum)));
    *first = rows.count > 0;
    return STATUS_OK;
}
