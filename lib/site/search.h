/* Finds games on a shelf. Imported games are matched in the stored index; games played here, and imported
 * ones that the daemon has not reached, are indexed on the spot and go through the same matcher. */
#pragma once

#include "lib/store/archive.h"
#include "lib/store/insights.h"

/* The most imported games that a quick search indexes on the spot. */
enum { MAX_QUICK_BACKLOG = 5000 };

typedef struct {
    Shelf shelf;
    Filter filter;      /* its notes are set by the search */
    const char *source; /* a game mode, or NULL */
    int64_t batch;
    int utc_offset_s; /* the reader's, for the dates of games played here */

    const GameId *ids; /* when set, only these, and the next three are ignored */
    int id_count;
    bool reviewed; /* only games with the owner's accuracy; implied by `reviews` */
    ReviewFilter reviews;
    bool with_accuracy; /* each match that has an accuracy carries it as its note */

    bool thorough; /* leaves nothing out, however long the backlog */
} Search;

typedef struct {
    Place *places; /* the newest first */
    int count;
    bool more;         /* whether others follow them */
    int64_t total;     /* of all that match, wherever they stand */
    int64_t unindexed; /* games that were not searched */
} Selection;

/* Visits every match once, in no set order. Not to be called within a transaction. */
Status site_search(Store *store, const Search *search, const OpeningBook *book, Visitor visitor,
                   int64_t *unindexed);
/* The first `limit` matches that follow `after`, which may be NULL. */
Status site_search_page(Store *store, const Search *search, const Place *after, int limit,
                        Selection *selection);
GameId *selection_ids(Arena *arena, const Selection *selection);
