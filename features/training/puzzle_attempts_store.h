/* What each user has made of each puzzle, and their totals. */
#pragma once

#include "platform/db/store.h"

typedef struct {
    UserId user;
    const char *puzzle;
    int puzzle_rating; /* before the attempt moves it */
    bool solved;
    bool hinted;
    int rating_change;
} Attempt;

/* Changes nothing once the attempt is over. */
Status attempts_note_hint(Store *store, UserId user, const char *puzzle);
/* Ends the attempt and fills in `hinted`. `first` is false, and nothing changes, when it had ended before;
 * another transaction that is ending it is waited for. */
Status attempts_end(Store *store, Attempt *attempt, bool *first);
/* Stores an ended attempt's rating change, and counts it in the user's totals and streak. */
Status attempts_score(Store *store, const Attempt *attempt);

/* Those that ended since a Unix time. `theme` may be NULL. */
Status attempts_count_since(Store *store, UserId user, int64_t since_ms, const char *theme, int *count);
/* The API's PuzzleAttempt, or JSON null before the attempt is over. */
Status attempts_describe(Store *store, UserId user, const char *puzzle, json_t **attempt);
/* The API's PuzzleRecord, without the user's `rating`. */
Status attempts_record(Store *store, UserId user, double rating, json_t **record);
