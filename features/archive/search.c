#include "features/archive/search.h"

#include <stdlib.h>

#include "features/archive/search_index.h"
#include "lib/base/macros.h"
#include "lib/search/facts_cache.h"
#include "platform/db/scratch.h"

/* Bounds a worker's memory: a bucket may have 100 KB. */
enum { BUCKETS_AT_ONCE = 128, SEGMENTS_AT_ONCE = 32 };

typedef struct {
    Store *store;
    Store *scratch; /* emptied after each step */
    const GameSearch *search;
    const OpeningBook *book; /* NULL when the search has no use for openings */
    Matcher *matcher;
    MatchVisitor visitor;
    IdSet changed, backlog;
    Text *newly_named; /* of StoredSegment: those whose openings had to be found from their games */
} Scan;

static Status find_openings(Scan *scan, StoredSegment *stored) {
    Segment *segment = &stored->segment;
    segment->openings = facts_cache_get_openings(stored->id, scan->book);
    if (segment->openings != NULL) {
        return STATUS_OK;
    }
    TRY(search_index_load_openings(scan->scratch, stored, scan->book));
    if (segment->openings == NULL) {
        TRY(site_search_index_name(scan->store, scan->search->shelf, scan->book, segment));
        text_append(scan->newly_named, stored, sizeof *stored);
    }
    facts_cache_put_openings(stored->id, scan->book, segment->openings, segment->count);
    return STATUS_OK;
}

static Status scan_segment(Scan *scan, StoredSegment *stored) {
    Segment *segment = &stored->segment;
    if (!matcher_read_buckets(scan->matcher, segment)) {
        return STATUS_OK;
    }
    segment->facts = facts_cache_get(stored->id);
    if (segment->facts == NULL) {
        TRY(search_index_load_facts(scan->scratch, stored));
        facts_cache_put(stored->id, segment->facts, segment->count);
    }
    TRY(scan->book ? find_openings(scan, stored) : STATUS_OK);
    if (id_set_next(&scan->changed, stored->first_id) <= stored->last_id) {
        segment->outdated = &scan->changed;
    }
    matcher_run(scan->matcher, segment, scan->visitor);
    return STATUS_OK;
}

static Status scan_segments(Scan *scan) {
    const Matcher *matcher = scan->matcher;
    StoredSegment *segments = NULL;
    int count = 0, step = MIN(BUCKETS_AT_ONCE / MAX(matcher->key_count, 1), SEGMENTS_AT_ONCE);
    TRY(search_index_segments(scan->store, scan->search->shelf, &segments, &count));
    for (int first = 0; first < count; first += step) {
        int part = MIN(step, count - first);
        TRY(search_index_load_buckets(scan->scratch, segments + first, part, matcher->keys,
                                      matcher->key_count));
        for (int i = first; i < first + part; i++) {
            TRY(scan_segment(scan, &segments[i]));
        }
        arena_reset(scan->scratch->arena);
    }
    return STATUS_OK;
}

static Status scan_backlog(Scan *scan, int64_t *unindexed) {
    int64_t allowance = scan->search->thorough ? INT64_MAX : MAX_QUICK_BACKLOG;
    GameId next = id_set_next(&scan->backlog, 0);
    for (; next != INT64_MAX && allowance > 0; arena_reset(scan->scratch->arena)) {
        SegmentBuilder *builder = segment_builder_new(scan->scratch->arena, scan->book);
        builder->serves_one_search = true;
        builder->only_keys = scan->matcher->keys;
        builder->only_key_count = scan->matcher->key_count;
        TRY(site_search_index_fill(scan->store, scan->search->shelf, &scan->backlog, &next, builder));
        segment_finish(builder);
        Segment segment = {builder->facts, builder->count, builder->openings};
        for (int i = 0; i < builder->only_key_count; i++) {
            segment.buckets[i] = segment_bucket(builder, builder->only_keys[i]);
        }
        if (matcher_read_buckets(scan->matcher, &segment)) {
            matcher_run(scan->matcher, &segment, scan->visitor);
        }
        allowance -= builder->count;
    }
    for (*unindexed = 0; next != INT64_MAX; next = id_set_next(&scan->backlog, next + 1)) {
        ++*unindexed;
    }
    return STATUS_OK;
}

static bool needs_reviews(const GameSearch *search) {
    return search->reviewed || search->reviews.phase || search->reviews.time_band || search->reviews.reason;
}

static int compare_notes(const void *left, const void *right) {
    GameId a = ((const Note *)left)->id, b = ((const Note *)right)->id;
    return (a > b) - (a < b);
}

static Status add_notes(Store *store, const GameSearch *search, Filter *filter) {
    Note *notes = NULL;
    if (search->ids != NULL) {
        filter->note_count = search->id_count;
        notes = ARENA_NEW(store->arena, Note, search->id_count);
        for (int i = 0; i < search->id_count; i++) {
            notes[i].id = search->ids[i];
        }
        qsort(notes, (size_t)search->id_count, sizeof(Note), compare_notes);
    } else if (needs_reviews(search) || search->with_accuracy) {
        TRY(insights_reviewed_games(store, search->shelf.owner, search->reviews, &notes,
                                    &filter->note_count));
    }
    filter->notes = notes;
    filter->only_noted = needs_reviews(search) || search->ids != NULL;
    return STATUS_OK;
}

static Status scan_shelf(Scan *scan, int64_t *unindexed) {
    const GameSearch *search = scan->search;
    TRY(search_index_snapshot(scan->store));
    Filter filter = search->filter;
    TRY(add_notes(scan->store, search, &filter));
    scan->matcher = matcher_new(scan->store->arena, &filter, scan->book, search->shelf.owner != 0);
    TRY(search_index_changes(scan->scratch, search->shelf, &scan->changed, &scan->backlog));
    TRY(scan_segments(scan));
    return scan_backlog(scan, unindexed);
}

/* For a host whose book no daemon shares. */
static Status keep_openings(const Scan *scan) {
    const StoredSegment *named = (const void *)scan->newly_named->bytes;
    for (size_t i = 0; i < scan->newly_named->length / sizeof *named; i++) {
        TRY(search_index_save_openings(scan->store, named[i].id, scan->book, named[i].segment.openings,
                                       named[i].segment.count));
    }
    return STATUS_OK;
}

Status site_search(Store *store, const GameSearch *search, const OpeningBook *book, MatchVisitor visitor,
                   int64_t *unindexed) {
    bool with_openings = search->with_openings || search->filter.opening || search->filter.family;
    SCRATCH_STORE(scratch, store);
    Scan scan = {store,
                 scratch,
                 search,
                 with_openings ? book : NULL,
                 .visitor = visitor,
                 .changed = {store->arena},
                 .backlog = {store->arena},
                 .newly_named = text_in(store->arena)};
    TRY(store_begin(store));
    TRY(store_end(store, scan_shelf(&scan, unindexed)));
    return keep_openings(&scan);
}

bool search_is_filtered(const GameSearch *search) {
    const Filter *filter = &search->filter;
    return filter->player || filter->opening || filter->family || filter->event || filter->round ||
           filter->position || filter->material || filter->batch || filter->side || filter->result ||
           filter->speeds || filter->modes || filter->dated || search->ids || needs_reviews(search);
}
