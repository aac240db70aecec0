/* The stock of puzzles. Functions that find one are STATUS_NOT_FOUND when there is none. */
#pragma once

#include "lib/puzzles/exercise.h"
#include "platform/db/store.h"

typedef struct {
    const char *id;
    int rating;
    double deviation;
    bool homegrown;
    ExerciseText text;
} Puzzle;

typedef struct {
    UserId user;
    int rating;
    const char *theme;  /* one of puzzles_themes, or NULL */
    const char *except; /* an id to pass over, or NULL */
} PuzzleWish;

typedef struct {
    int64_t added, changed;
} PuzzlesStored;

Status puzzles_get(Store *store, const char *id, Puzzle *puzzle);
/* The same, holding it until the transaction ends. */
Status puzzles_lock(Store *store, const char *id, Puzzle *puzzle);
/* One of the nearest to the rating that the user has not tried. */
Status puzzles_pick(Store *store, const PuzzleWish *wish, Puzzle *puzzle);
/* Up to `most`, at any rating. */
Status puzzles_count_untried(Store *store, const PuzzleWish *wish, int most, int *count);
/* Today's, which is chosen near `rating` by the first to ask. */
Status puzzles_daily(Store *store, int rating, Puzzle *puzzle);
Status puzzles_set_rating(Store *store, const Puzzle *puzzle);

/* `rows` is an array of objects named as the table's columns, with the themes separated by spaces. Of two
 * with one id the later counts. A homegrown puzzle keeps its moves, and any rating that play has given it.
 * Adds to `stored`.
 */
Status puzzles_put(Store *store, const json_t *rows, PuzzlesStored *stored);
/* Brings the planner's statistics up to date after a load. */
Status puzzles_analyse(Store *store);

Status puzzles_have_edition(Store *store, int64_t checksum, bool *loaded);
/* `first` is false when it was noted before; another transaction that is noting it is waited for. */
Status puzzles_note_edition(Store *store, int64_t checksum, bool *first);

Status puzzles_theme_known(Store *store, const char *theme, bool *known);
/* The names of the themes that have puzzles. */
Status puzzles_themes(Store *store, json_t **themes);
/* The API's PuzzleStock. */
Status puzzles_stock(Store *store, json_t **stock);

/* A reviewed standard game that the miner has not read; 0 when there is none. */
Status puzzles_next_unmined(Store *store, GameId *game);
Status puzzles_mark_mined(Store *store, GameId game);
