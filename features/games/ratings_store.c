#include "features/games/ratings_store.h"

#include "lib/base/macros.h"
#include "lib/base/text.h"
#include "platform/db/sql.h"

/* A week is one rating period, for the growth of an idle player's deviation. */
#define RATING_QUERY                                                                                         \
    "SELECT rating, deviation, volatility, date_part('epoch', now() - rated_at) / (7 * 86400) AS "           \
    "idle_periods"                                                                                           \
    " FROM ratings WHERE user_id = $1 AND pool = $2"

/* Where the account's setting "level" starts each rating. A player's own word is worth a game or two. */
static const struct {
    const char *name;
    double rating;
} LEVELS[] = {{"new", 400}, {"casual", 800}, {"club", 1400}, {"strong", 1900}};
static const double LEVEL_DEVIATION = 200;

static Status first_rating(Store *store, UserId user, Glicko *rating) {
    Rows rows;
    TRY(SQL(store, &rows, "SELECT settings->>'level' AS level FROM users WHERE id = $1", sql_int(user)));
    const char *level = rows.count ? row_text(&rows, 0, "level") : NULL;
    *rating = glicko_initial();
    for (int i = 0; level && i < COUNT_OF(LEVELS); i++) {
        if (string_equal(level, LEVELS[i].name)) {
            *rating = (Glicko){LEVELS[i].rating, LEVEL_DEVIATION, rating->volatility};
        }
    }
    return STATUS_OK;
}

static Glicko rating_from(const Rows *rows) {
    Glicko stored = {row_real(rows, 0, "rating"), row_real(rows, 0, "deviation"),
                     row_real(rows, 0, "volatility")};
    return glicko_rest(stored, row_real(rows, 0, "idle_periods"));
}

Status ratings_get(Store *store, UserId user, const char *pool, Glicko *rating) {
    Rows rows;
    TRY(SQL(store, &rows, RATING_QUERY, sql_int(user), sql_text(pool)));
    if (!rows.count) {
        return first_rating(store, user, rating);
    }
    *rating = rating_from(&rows);
    return STATUS_OK;
}

Status ratings_lock(Store *store, UserId user, const char *pool, Glicko *rating) {
    Glicko initial;
    TRY(first_rating(store, user, &initial));
    TRY(SQL(store, NULL, "INSERT INTO ratings VALUES ($1, $2, $3, $4, $5) ON CONFLICT DO NOTHING",
            sql_int(user), sql_text(pool), sql_real(initial.rating), sql_real(initial.deviation),
            sql_real(initial.volatility)));
    Rows rows;
    TRY(SQL(store, &rows, RATING_QUERY " FOR UPDATE", sql_int(user), sql_text(pool)));
    *rating = rating_from(&rows);
    return STATUS_OK;
}

Status ratings_apply(Store *store, UserId user, const char *pool, const char *cause, Glicko before,
                     Glicko after, bool *applied) {
    Rows rows;
    TRY(SQL(store, &rows,
            "WITH first_time AS (INSERT INTO rating_changes (user_id, pool, cause, before, after)"
            "   VALUES ($1, $2, $3, $4, $5) ON CONFLICT DO NOTHING RETURNING 1)"
            " UPDATE ratings SET rating = $5, deviation = $6, volatility = $7, games = games + 1, rated_at = "
            "now()"
            " WHERE user_id = $1 AND pool = $2 AND EXISTS (TABLE first_time)",
            sql_int(user), sql_text(pool), sql_text(cause), sql_real(before.rating), sql_real(after.rating),
            sql_real(after.deviation), sql_real(after.volatility)));
    *applied = rows.count > 0;
    return STATUS_OK;
}

Status ratings_describe(Store *store, UserId user, json_t **ratings) {
    Rows rows;
    TRY(SQL(store, &rows,
            "SELECT pool, round(rating)::integer AS rating, round(deviation)::integer AS deviation,"
            "   deviation > $2 AS provisional, games,"
            "   (SELECT coalesce(json_agg(json_build_object('at', iso_time(at), 'rating', round(after)) "
            "ORDER BY id),"
            "       '[]')"
            "     FROM (SELECT * FROM rating_changes c WHERE c.user_id = r.user_id AND c.pool = r.pool"
            "       ORDER BY id DESC LIMIT 500) latest) AS history"
            " FROM ratings r WHERE user_id = $1 AND games > 0 ORDER BY pool",
            sql_int(user), sql_int(PROVISIONAL_DEVIATION)));
    *ratings = rows_array(&rows);
    return STATUS_OK;
}
