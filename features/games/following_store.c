#include "features/games/following_store.h"

#include <math.h>

#include "features/games/strength_store.h"
#include "lib/base/macros.h"
#include "lib/chess/glicko.h"
#include "platform/db/sql.h"

enum {
    GAMES_FOLLOWED = 30,
    /* A strength that is less sure than this is mostly a newcomer's 1500. */
    VAGUEST_STRENGTH = 230,
};

/* Wide, so that the first results move it by over 100 points and a wrong start is soon forgotten. */
static const double START_DEVIATION = 250;
/* One loss to a far weaker bot is more often an experiment than a measure. */
static const double LONGEST_STEP = 200;

Status following_rating(Store *store, UserId user, int stranger, int *rating) {
    Strength strength;
    TRY(strength_get(store, user, &strength));
    Glicko estimate = {strength.deviation <= VAGUEST_STRENGTH ? strength.rating : stranger, START_DEVIATION,
                       glicko_initial().volatility};
    Rows games;
    TRY(SQL(store, &games,
            "SELECT * FROM (SELECT me.game_id, bot.rating, g.scores[me.seat + 1] AS half_points"
            "   FROM seats me JOIN games g ON g.id = me.game_id"
            "   JOIN seats bot ON bot.game_id = g.id AND bot.seat = 1 - me.seat"
            "   WHERE me.user_id = $1 AND g.mode = 'bot' AND g.status = 'finished' AND g.ply_count >= 2"
            "     AND g.variant IN ('standard', 'chess960') AND NOT g.set_up"
            "   ORDER BY me.game_id DESC LIMIT $2) latest ORDER BY game_id",
            sql_int(user), sql_int(GAMES_FOLLOWED)));
    for (int row = 0; row < games.count; row++) {
        GlickoResult result = {{row_real(&games, row, "rating")}, row_real(&games, row, "half_points") / 2};
        double before = estimate.rating;
        estimate = glicko_update(estimate, &result, 1);
        estimate.rating = CLAMP(estimate.rating, before - LONGEST_STEP, before + LONGEST_STEP);
    }
    *rating = (int)lround(estimate.rating);
    return STATUS_OK;
}
