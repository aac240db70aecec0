/* The stored search index, and the games that it does not cover. */
#pragma once

#include "lib/search/matcher.h"
#include "lib/store/archive.h"

/* Which index to read: the segments of a shelf that were made with one opening book. */
typedef struct {
    Shelf shelf;
    int64_t batch; /* 0 for all */
    uint64_t book; /* its fingerprint */
} IndexScope;

typedef struct {
    int64_t id;
    int slot_count;
    Segment segment;
} StoredSegment;

/* A batch whose games after `last_id` are not indexed. */
typedef struct {
    int64_t batch;
    GameId last_id;
} Backlog;

/* Call first in a transaction, so that all of its reads see one moment. */
Status search_index_snapshot(Store *store);
/* The newest first, each with the buckets for the keys but with no facts yet. */
Status search_index_segments(Store *store, IndexScope scope, const SearchKey *keys, int key_count,
                             StoredSegment **segments, int *count);
Status search_index_load_facts(Store *store, StoredSegment *segments, int count);
/* With an empty shelf, those of the whole site. */
Status search_index_backlogs(Store *store, IndexScope scope, Backlog **backlogs, int *count);
Status search_index_backlog_size(Store *store, Backlog backlog, int64_t *games);
/* The number of imported games on the shelf. It reads only the backlog. */
Status search_index_count(Store *store, IndexScope scope, int64_t *games);

/* These two give at most SEGMENT_SLOTS games in order of id. */
Status search_index_read_backlog(Store *store, Backlog backlog, int limit, IndexedGame **games, int *count);

typedef struct {
    UserId user;
    const char *mode; /* NULL for all */
    bool with_names;
    int utc_offset_s; /* added to each time */
    GameId after;
} PlayedQuery;

Status search_index_read_played(Store *store, PlayedQuery query, IndexedGame **games, int *count);

/* Call first in the transaction that makes a segment. It also removes the segments of any other book. */
Status search_index_lock(Store *store, uint64_t book);
Status search_index_insert(Store *store, int64_t batch, GameId first_id, const SegmentBuilder *builder);
/* {"games", "build_ms", "bytes"} for the whole site. */
Status search_index_size(Store *store, json_t **size);
