#include "features/games/strength_store.h"

#include <math.h>

#include "features/games/ratings_store.h"
#include "lib/base/text.h"
#include "platform/db/sql.h"

const char *const STRENGTH_SOURCE_NAMES[STRENGTH_SOURCE_COUNT] = {"unknown", "level", "site", "tags",
                                                                  "estimate"};

/* The tags' rating is the median of the latest few, among so many imported games. */
enum { TAGGED_GAMES = 9, SURVEYED_GAMES = 300 };
/* Pools and sites have scales of their own, and a player drifts from year to year. */
enum { SCALE_DEVIATION = 100, YEARLY_DRIFT = 70, MOST_YEARS = 20 };

static Status first_guess(Store *store, UserId user, Strength *strength) {
    Glicko first;
    TRY(ratings_get(store, user, "", &first));
    *strength = (Strength){(int)first.rating, (int)first.deviation,
                           first.deviation < glicko_initial().deviation ? STRENGTH_LEVEL : STRENGTH_UNKNOWN};
    return STATUS_OK;
}

static Status read_sources(Store *store, UserId user, Rows *rows) {
    return SQL(
        store, rows,
        "WITH latest AS (SELECT played_at, (ARRAY[white_rating, black_rating])[owner_seat + 1] AS rating"
        "   FROM games WHERE owner_id = $1 AND batch_id IS NOT NULL"
        "   ORDER BY played_at DESC, id DESC LIMIT $2),"
        " known (source, rating, variance, at) AS ("
        "   SELECT 'site', rating, deviation ^ 2 + $4::float8 ^ 2, rated_at FROM ratings"
        "     WHERE user_id = $1 AND games > 0"
        "     AND pool IN ('bots', 'bullet', 'blitz', 'rapid', 'classical', 'daily', 'chess960')"
        "   UNION ALL SELECT 'tags', percentile_cont(0.5) WITHIN GROUP (ORDER BY rating), $4 ^ 2,"
        "       max(played_at)"
        "     FROM (SELECT * FROM latest WHERE rating > 0 ORDER BY played_at DESC LIMIT $3) tagged"
        "     HAVING count(*) > 0"
        "   UNION ALL SELECT 'estimate', rating, deviation ^ 2, estimated_at FROM strength_estimates"
        "     WHERE user_id = $1)"
        " SELECT source, rating, variance + $5::float8 ^ 2"
        "   * least(abs(date_part('epoch', now() - at)) / (365 * 86400), $6) AS variance"
        " FROM known ORDER BY 3",
        sql_int(user), sql_int(SURVEYED_GAMES), sql_int(TAGGED_GAMES), sql_int(SCALE_DEVIATION),
        sql_int(YEARLY_DRIFT), sql_int(MOST_YEARS));
}

Status strength_get(Store *store, UserId user, Strength *strength) {
    Rows rows;
    TRY(read_sources(store, user, &rows));
    if (rows.count == 0) {
        return first_guess(store, user, strength);
    }
    double weights = 0, sum = 0;
    for (int i = 0; i < rows.count; i++) {
        double weight = 1 / row_real(&rows, i, "variance");
        weights += weight;
        sum += weight * row_real(&rows, i, "rating");
    }
    *strength =
        (Strength){(int)rint(sum / weights), (int)rint(1 / sqrt(weights)),
                   string_index(row_text(&rows, 0, "source"), STRENGTH_SOURCE_NAMES, STRENGTH_SOURCE_COUNT)};
    return STATUS_OK;
}

Status strength_set_estimate(Store *store, UserId user, int rating, int deviation) {
    if (rating == 0) {
        return SQL(store, NULL, "DELETE FROM strength_estimates WHERE user_id = $1", sql_int(user));
    }
    return SQL(store, NULL,
               "INSERT INTO strength_estimates AS old VALUES ($1, $2, $3)"
               " ON CONFLICT (user_id) DO UPDATE SET rating = $2, deviation = $3, estimated_at = now()"
               " WHERE (old.rating, old.deviation) <> ($2, $3)",
               sql_int(user), sql_int(rating), sql_int(deviation));
}
