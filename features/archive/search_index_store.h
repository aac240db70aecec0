/* The stored search index of each shelf: its segments, and the log of the games that have changed since. Only
 * triggers add to the log, and they touch nothing else, so no change of a game waits for the index. */
#pragma once

#include "features/archive/archive_store.h"
#include "lib/search/matcher.h"

/* Each may have 40 KB of moves. */
enum { INDEXED_GAMES_AT_ONCE = 256 };

typedef struct {
    int64_t id;
    GameId first_id, last_id;
    bool is_full;
    Segment segment; /* with its count and its deleted slots; the rest is loaded as it is needed */
} StoredSegment;

/* Call first in a transaction, so that all of its reads see one moment. */
Status search_index_snapshot(Store *store);
/* The newest first. */
Status search_index_segments(Store *store, Shelf shelf, StoredSegment **segments, int *count);
Status search_index_load_buckets(Store *store, StoredSegment *segments, int count, const SearchKey *keys,
                                 int key_count);
Status search_index_load_facts(Store *store, StoredSegment *stored);
/* Leaves NULL when the segment has not been named by this book. */
Status search_index_load_openings(Store *store, StoredSegment *stored, const OpeningBook *book);
Status search_index_save_openings(Store *store, int64_t segment, const OpeningBook *book,
                                  const OpeningNumber *openings, int count);

/* Adds the ids of the shelf's whole log to `changed`, and those that may still exist to `backlog`. It empties
 * the store's arena. */
Status search_index_changes(Store *store, Shelf shelf, IdSet *changed, IdSet *backlog);
/* About how many games wait to be indexed; with an empty shelf, on the whole site. */
Status search_index_waiting(Store *store, Shelf shelf, int64_t *games);
/* Those of the games that are on the shelf, in order of id. At most INDEXED_GAMES_AT_ONCE. */
Status search_index_read_games(Store *store, Shelf shelf, const GameId *ids, int id_count, bool only_over,
                               IndexedGame **games, int *count);

/* For the one who makes segments, in a transaction that begins with this. */
Status search_index_lock(Store *store);
/* Removes about a segment's worth from the log of the shelf that has waited longest. Empty when none has. */
Status search_index_take_changes(Store *store, Shelf *shelf, IdSet *changed);
/* Puts games back at the end of the log. */
Status search_index_defer(Store *store, Shelf shelf, const GameId *ids, int count);
Status search_index_insert(Store *store, Shelf shelf, const SegmentBuilder *builder);
Status search_index_save_deleted(Store *store, const StoredSegment *stored);
Status search_index_remove(Store *store, int64_t segment);
/* Some segment that the book has not named, and its shelf, which is empty when there is none. */
Status search_index_unnamed(Store *store, const OpeningBook *book, Shelf *shelf, StoredSegment *stored);
/* {"games", "segments", "build_ms", "bytes"} for the whole site. */
Status search_index_size(Store *store, json_t **size);
