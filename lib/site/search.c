#include "lib/site/search.h"

#include <stdlib.h>

#include "lib/base/macros.h"
#include "lib/site/openings.h"
#include "lib/store/search_index.h"

/* A megabyte of facts at a time stays in the processor's cache, and bounds a worker's memory. */
enum { FACTS_AT_ONCE = 8 * SEGMENT_SLOTS, MICROSECONDS = 1000000 };

typedef struct {
    Store *store;
    Store scratch; /* the same connection, with an arena that is emptied after each step */
    const Search *search;
    const OpeningBook *book;
    Matcher *matcher;
    Visitor visitor;
} Scan;

static IndexScope scope_of(const Search *search, const OpeningBook *book) {
    return (IndexScope){search->shelf, search->batch, opening_book_fingerprint(book)};
}

static Status scan_segments(Scan *scan) {
    Matcher *matcher = scan->matcher;
    StoredSegment *segments = NULL;
    int count = 0, kept = 0;
    TRY(search_index_segments(scan->store, scope_of(scan->search, scan->book), matcher->keys,
                              matcher->key_count, &segments, &count));
    for (int i = 0; i < count; i++) {
        if (matcher_may_match(matcher, &segments[i].segment)) {
            segments[kept++] = segments[i];
        }
    }
    for (int first = 0, end = 0; first < kept; first = end) {
        for (int slots = 0; end < kept && slots < FACTS_AT_ONCE; end++) {
            slots += segments[end].slot_count;
        }
        TRY(search_index_load_facts(&scan->scratch, segments + first, end - first));
        for (int i = first; i < end; i++) {
            matcher_run(matcher, &segments[i].segment, scan->visitor);
        }
        arena_reset(scan->scratch.arena);
    }
    return STATUS_OK;
}

/* Returns the last game's id, and frees the games. */
static GameId scan_games(Scan *scan, const IndexedGame *games, int count) {
    Arena *arena = scan->scratch.arena;
    SegmentBuilder *builder = ARENA_NEW(arena, SegmentBuilder, 1);
    builder->book = scan->book;
    builder->only_keys = scan->matcher->keys;
    builder->only_key_count = scan->matcher->key_count;
    GameId *ids = ARENA_NEW(arena, GameId, count);
    for (int i = 0; i < count; i++) {
        ids[i] = games[i].id;
        segment_add(builder, i, &games[i]);
    }
    segment_finish(builder);
    Segment segment = {.ids = ids,
                       .facts = {(const uint8_t *)builder->facts, (size_t)count * sizeof(PackedFacts)}};
    for (int i = 0; i < builder->only_key_count; i++) {
        segment.buckets[i] = segment_bucket(builder, bucket_of(builder->only_keys[i]));
    }
    matcher_run(scan->matcher, &segment, scan->visitor);
    GameId last = count > 0 ? ids[count - 1] : 0;
    segment_builder_free(builder);
    arena_reset(arena);
    return last;
}

static Status scan_played(Scan *scan) {
    const Search *search = scan->search;
    PlayedQuery query = {search->shelf.owner, search->source, search->filter.player != NULL,
                         search->utc_offset_s};
    for (int count = SEGMENT_SLOTS; count == SEGMENT_SLOTS;) {
        IndexedGame *games = NULL;
        TRY(search_index_read_played(&scan->scratch, query, &games, &count));
        query.after = scan_games(scan, games, count);
    }
    return STATUS_OK;
}

static Status scan_backlog(Scan *scan, Backlog backlog, int64_t *allowance, int64_t *unindexed) {
    while (*allowance > 0) {
        IndexedGame *games = NULL;
        int count = 0, limit = (int)MIN(*allowance, SEGMENT_SLOTS);
        TRY(search_index_read_backlog(&scan->scratch, backlog, limit, &games, &count));
        backlog.last_id = scan_games(scan, games, count);
        *allowance -= count;
        if (count < limit) {
            return STATUS_OK;
        }
    }
    int64_t left = 0;
    TRY(search_index_backlog_size(scan->store, backlog, &left));
    *unindexed += left;
    return STATUS_OK;
}

static Status scan_imported(Scan *scan, int64_t *unindexed) {
    TRY(scan_segments(scan));
    Backlog *backlogs = NULL;
    int count = 0;
    TRY(search_index_backlogs(scan->store, scope_of(scan->search, scan->book), &backlogs, &count));
    int64_t allowance = scan->search->thorough ? INT64_MAX : MAX_QUICK_BACKLOG;
    for (int i = 0; i < count; i++) {
        TRY(scan_backlog(scan, backlogs[i], &allowance, unindexed));
    }
    return STATUS_OK;
}

static bool needs_reviews(const Search *search) {
    return search->reviewed || search->reviews.phase || search->reviews.time_band || search->reviews.reason;
}

static int compare_notes(const void *left, const void *right) {
    GameId a = ((const Note *)left)->id, b = ((const Note *)right)->id;
    return (a > b) - (a < b);
}

static Status add_notes(Store *store, const Search *search, Filter *filter) {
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
    const Search *search = scan->search;
    TRY(search_index_snapshot(scan->store));
    Filter filter = search->filter;
    TRY(add_notes(scan->store, search, &filter));
    scan->matcher = matcher_new(scan->store->arena, &filter, scan->book, search->shelf.owner != 0);
    bool imported = string_equal(search->source, MODE_NAMES[MODE_IMPORTED]);
    if (search->shelf.owner != 0 && search->batch == 0 && !imported) {
        TRY(scan_played(scan));
    }
    return imported || search->source == NULL ? scan_imported(scan, unindexed) : STATUS_OK;
}

Status site_search(Store *store, const Search *search, const OpeningBook *book, Visitor visitor,
                   int64_t *unindexed) {
    Arena arena = {0};
    Scan scan = {store, *store, search, book, .visitor = visitor};
    scan.scratch.arena = &arena;
    *unindexed = 0;
    TRY(store_begin(store));
    Status status = store_end(store, scan_shelf(&scan, unindexed));
    arena_reset(&arena);
    return status;
}

/* Keeps the greatest `keep` places below `ceiling`, by sorting and cutting whenever it holds twice as many.
 */
typedef struct {
    Text *places;
    size_t keep;
    Place ceiling, floor;
    int64_t total;
} Collector;

static inline bool place_below(Place a, Place b) {
    return a.played_at_us < b.played_at_us || (a.played_at_us == b.played_at_us && a.id < b.id);
}

static int compare_places(const void *left, const void *right) {
    Place a = *(const Place *)left, b = *(const Place *)right;
    return place_below(a, b) - place_below(b, a);
}

static Place *trim(Collector *collector, size_t *count) {
    Place *places = (Place *)(void *)collector->places->bytes;
    *count = collector->places->length / sizeof(Place);
    if (*count > 0) {
        qsort(places, *count, sizeof(Place), compare_places);
    }
    if (*count > collector->keep) {
        *count = collector->keep;
        collector->places->length = *count * sizeof(Place);
        collector->floor = places[*count - 1];
    }
    return places;
}

static void collect(void *context, const Match *match) {
    Collector *collector = context;
    Place place = {match->facts.played_at * MICROSECONDS, match->id};
    collector->total++;
    if (place_below(collector->floor, place) && place_below(place, collector->ceiling)) {
        text_append(collector->places, &place, sizeof place);
        size_t count = collector->places->length / sizeof place;
        if (count == 2 * collector->keep) {
            trim(collector, &count);
        }
    }
}

static bool is_filtered(const Search *search) {
    const Filter *filter = &search->filter;
    return filter->player || filter->opening || filter->family || filter->position || filter->side ||
           filter->result || filter->speeds || filter->dated || search->source || search->batch ||
           search->ids || needs_reviews(search);
}

/* The plain list comes from `games` itself, and so is whole the moment that an import ends. */
static Status list_all(Store *store, const Search *search, const Place *after, int limit,
                       Selection *selection) {
    int64_t played = 0;
    TRY(archive_page(store, search->shelf, after, limit, &selection->places, &selection->count));
    TRY(search_index_count(store, scope_of(search, site_opening_book(store)), &selection->total));
    TRY(archive_count_played(store, search->shelf.owner, &played));
    selection->total += played;
    return STATUS_OK;
}

Status site_search_page(Store *store, const Search *search, const Place *after, int limit,
                        Selection *selection) {
    *selection = (Selection){0};
    if (is_filtered(search) || search->thorough) {
        Collector collector = {
            text_in(store->arena), (size_t)limit + 1, after ? *after : (Place){INT64_MAX}, {INT64_MIN}};
        TRY(site_search(store, search, site_opening_book(store), (Visitor){collect, &collector},
                        &selection->unindexed));
        size_t count = 0;
        selection->places = trim(&collector, &count);
        selection->count = (int)count;
        selection->total = collector.total;
    } else {
        TRY(list_all(store, search, after, limit + 1, selection));
    }
    selection->more = selection->count > limit;
    selection->count = MIN(selection->count, limit);
    return STATUS_OK;
}

GameId *selection_ids(Arena *arena, const Selection *selection) {
    GameId *ids = ARENA_NEW(arena, GameId, selection->count);
    for (int i = 0; i < selection->count; i++) {
        ids[i] = selection->places[i].id;
    }
    return ids;
}
