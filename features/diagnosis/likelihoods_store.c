#include "features/diagnosis/likelihoods_store.h"

#include <math.h>

#include "platform/db/sql.h"

static const double STORED_UNITS = 1000;

static Likelihood likelihood_in(const Rows *rows, int row) {
    Likelihood likelihood = {(int)row_int(rows, row, "moves")};
    int count;
    const int64_t *sums = row_ints(rows, row, "sums", &count);
    for (int i = 0; i < count && i < RATING_TERMS; i++) {
        likelihood.sums[i] = (double)sums[i] / STORED_UNITS;
    }
    return likelihood;
}

Status likelihoods_get(Store *store, UserId user, const OwnGame *games, int count, Likelihood *likelihoods) {
    Rows rows;
    TRY(SQL(store, &rows,
            "SELECT game_id, seat, moves, sums FROM move_likelihoods WHERE user_id = $1 AND stamp = $2",
            sql_int(user), sql_int(PLAYED_RATING_FIT.stamp)));
    for (int row = 0; row < rows.count; row++) {
        for (int i = 0; i < count; i++) {
            if (games[i].id == row_int(&rows, row, "game_id") &&
                games[i].side == row_int(&rows, row, "seat")) {
                likelihoods[i] = likelihood_in(&rows, row);
            }
        }
    }
    return STATUS_OK;
}

Status likelihoods_replace(Store *store, UserId user, const OwnGame *games, const Likelihood *likelihoods,
                           int count) {
    TRY(SQL(store, NULL, "DELETE FROM move_likelihoods WHERE user_id = $1", sql_int(user)));
    for (int i = 0; i < count; i++) {
        int64_t sums[RATING_TERMS];
        for (int term = 0; term < RATING_TERMS; term++) {
            sums[term] = llrint(likelihoods[i].sums[term] * STORED_UNITS);
        }
        TRY(SQL(store, NULL, "INSERT INTO move_likelihoods VALUES ($1, $2, $3, $4, $5, $6)", sql_int(user),
                sql_int(games[i].id), sql_int(games[i].side), sql_int(PLAYED_RATING_FIT.stamp),
                sql_int(likelihoods[i].moves), sql_ints(store->arena, sums, RATING_TERMS)));
    }
    return STATUS_OK;
}
