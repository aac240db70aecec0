#include "features/archive/insights_store.h"

#include "lib/base/macros.h"
#include "platform/db/sql.h"

const char *const TIME_BAND_NAMES[TIME_BAND_COUNT] = {"under_10s", "under_30s", "under_1m", "under_3m",
                                                      "over_3m"};

static const Millis BAND_FLOORS[TIME_BAND_COUNT] = {0, 10000, 30000, 60000, 180000};

/* Of the game `g`. One with so long for each move has none to speak of. */
#define HAS_TIME_TROUBLE "coalesce(g.clock_kind, 'fischer') = 'fischer'"
#define IS_ERROR "m.label IN ('mistake', 'blunder')"
#define OWN_MOVES "review_moves m WHERE m.game_id = own.game_id AND m.seat = own.seat"

Status insights_reviewed_games(Store *store, UserId user, ReviewFilter filter, Note **notes, int *count) {
    int band = string_index(filter.time_band, TIME_BAND_NAMES, TIME_BAND_COUNT);
    SqlValue values[] = {sql_int(user), sql_text(filter.phase), band < 0 ? sql_null() : sql_int(band),
                         sql_text(filter.reason), sql_ints(store->arena, BAND_FLOORS, TIME_BAND_COUNT)};
    Rows rows;
    /* Planned for this user, who may have far more games than the site has reviews, or far fewer. */
    TRY(sql_once(
        store, &rows,
        "SELECT own.game_id, own.accuracy FROM ("
        "  SELECT game_id, g.owner_seat AS seat, r.accuracy[g.owner_seat + 1] FROM reviews r "
        "    JOIN games g ON g.id = r.game_id WHERE g.owner_id = $1 AND g.batch_id IS NOT NULL "
        "  UNION ALL SELECT game_id, p.seat, r.accuracy[p.seat + 1] FROM reviews r "
        "    JOIN played_games p USING (game_id) WHERE p.user_id = $1) own "
        "WHERE own.accuracy IS NOT NULL "
        "AND ($2::text IS NULL OR EXISTS (SELECT FROM " OWN_MOVES " AND m.phase = $2)) "
        "AND ($3::integer IS NULL OR EXISTS (SELECT FROM games g, " OWN_MOVES " AND g.id = m.game_id "
        "  AND " IS_ERROR " AND " HAS_TIME_TROUBLE
        "  AND width_bucket(g.ply_clocks[m.ply + 1], $5::integer[]) - 1 = $3)) "
        "AND ($4::text IS NULL OR EXISTS (SELECT FROM " OWN_MOVES " AND " IS_ERROR " AND m.reason = $4)) "
        "ORDER BY own.game_id",
        values, COUNT_OF(values)));
    *count = rows.count;
    *notes = ARENA_NEW(store->arena, Note, rows.count);
    for (int i = 0; i < rows.count; i++) {
        (*notes)[i] = (Note){row_int(&rows, i, "game_id"), row_real(&rows, i, "accuracy")};
    }
    return STATUS_OK;
}

#define OWN_GAMES "unnest($1::bigint[], $2::integer[], $3::bigint[]) own (game_id, seat, seconds)"
#define OWN_VALUES(store, games)                                                                             \
    sql_ints((store)->arena, (games)->ids, (games)->count),                                                  \
        sql_ints((store)->arena, (games)->seats, (games)->count),                                            \
        sql_ints((store)->arena, (games)->seconds, (games)->count)

Status insights_by_phase(Store *store, const ReviewedGames *games, json_t **phases) {
    Rows rows;
    TRY(SQL(store, &rows,
            "SELECT phase, count(*) AS games, round(avg(accuracy)::numeric, 1)::float8 AS accuracy FROM ("
            "  SELECT phase, place, r.phase_accuracy[own.seat + 1][place] AS accuracy "
            "  FROM " OWN_GAMES " JOIN reviews r USING (game_id), "
            "    unnest(ARRAY['opening', 'middlegame', 'endgame']) WITH ORDINALITY p (phase, place)) parts "
            "WHERE accuracy IS NOT NULL GROUP BY phase, place ORDER BY place",
            OWN_VALUES(store, games)));
    *phases = rows_array(&rows);
    return STATUS_OK;
}

Status insights_by_period(Store *store, const ReviewedGames *games, const char *unit, json_t **periods) {
    Rows rows;
    TRY(SQL(store, &rows,
            "SELECT to_char(start, 'YYYY-MM-DD') AS \"from\", "
            "  to_char(start + ('1 ' || $4)::interval - interval '1 day', 'YYYY-MM-DD') AS \"to\", "
            "  count(*) AS games, round(avg(r.accuracy[own.seat + 1])::numeric, 1)::float8 AS accuracy "
            "FROM " OWN_GAMES " JOIN reviews r USING (game_id), "
            "  date_trunc($4::text, to_timestamp(own.seconds) AT TIME ZONE 'UTC') start "
            "WHERE to_timestamp(own.seconds) <> no_date() GROUP BY start ORDER BY start",
            OWN_VALUES(store, games), sql_text(unit)));
    *periods = rows_array(&rows);
    return STATUS_OK;
}

typedef struct {
    int moves, errors, games;
} BandCounts;

/* -1 where the clock is unknown. */
static int band_at(const Millis *clocks, int count, int64_t ply) {
    int band = TIME_BAND_COUNT - 1;
    while (band >= 0 && (ply >= count || clocks[ply] < BAND_FLOORS[band])) {
        band--;
    }
    return band;
}

static void count_bands(const Rows *rows, int row, BandCounts bands[TIME_BAND_COUNT]) {
    int count, error_count;
    const Millis *clocks = row_ints(rows, row, "clocks", &count);
    const int64_t *errors = row_ints(rows, row, "errors", &error_count);
    bool erred[TIME_BAND_COUNT] = {0};
    for (int ply = row_bool(rows, row, "second"); ply < count; ply += 2) {
        int band = band_at(clocks, count, ply);
        if (band >= 0) {
            bands[band].moves++;
        }
    }
    for (int i = 0; i < error_count; i++) {
        int band = band_at(clocks, count, errors[i]);
        if (band >= 0) {
            bands[band].errors++;
            bands[band].games += !erred[band];
            erred[band] = true;
        }
    }
}

Status insights_by_time_left(Store *store, const ReviewedGames *games, json_t **bands) {
    Rows rows;
    TRY(SQL(store, &rows,
            "SELECT g.ply_clocks[:g.ply_count] AS clocks, ARRAY(SELECT ply FROM " OWN_MOVES " AND " IS_ERROR
            ") AS errors,"
            "  (own.seat = 1) <> coalesce(split_part(g.start_fen, ' ', 2) = 'b', false) AS second"
            " FROM " OWN_GAMES
            " JOIN games g ON g.id = game_id WHERE g.ply_clocks IS NOT NULL AND " HAS_TIME_TROUBLE,
            OWN_VALUES(store, games)));
    BandCounts counts[TIME_BAND_COUNT] = {0};
    for (int row = 0; row < rows.count; row++) {
        count_bands(&rows, row, counts);
    }
    *bands = json_array();
    for (int i = 0; i < TIME_BAND_COUNT; i++) {
        if (counts[i].moves > 0) {
            json_push(*bands, json_pack("{ss si si si}", "band", TIME_BAND_NAMES[i], "moves", counts[i].moves,
                                        "errors", counts[i].errors, "games", counts[i].games));
        }
    }
    return STATUS_OK;
}

Status insights_by_reason(Store *store, const ReviewedGames *games, json_t **reasons) {
    Rows rows;
    TRY(SQL(store, &rows,
            "SELECT m.reason, count(*) AS errors, count(DISTINCT game_id) AS games "
            "FROM " OWN_GAMES " JOIN review_moves m USING (game_id, seat) "
            "WHERE " IS_ERROR
            " AND m.reason <> 'better_line' GROUP BY m.reason ORDER BY errors DESC, m.reason",
            OWN_VALUES(store, games)));
    *reasons = rows_array(&rows);
    return STATUS_OK;
}
