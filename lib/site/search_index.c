#include "lib/site/search_index.h"

#include "lib/site/openings.h"
#include "lib/store/search_index.h"

static const Job INDEX_JOB = {.kind = "search_index", .class = JOB_CLASS_CHORE};

/* With no key: a job that has just found nothing to do must not stand in for this one. */
Status site_search_index_queue(Store *store) {
    return jobs_add(store, &INDEX_JOB);
}

static Status find_backlogs(Store *store, const OpeningBook *book, Backlog **backlogs, int *count) {
    return search_index_backlogs(store, (IndexScope){.book = opening_book_fingerprint(book)}, backlogs,
                                 count);
}

Status site_search_index_catch_up(Store *store) {
    Backlog *backlogs = NULL;
    int count = 0;
    TRY(find_backlogs(store, site_opening_book(store), &backlogs, &count));
    Job job = INDEX_JOB;
    job.key = "catch up";
    return count > 0 ? jobs_add(store, &job) : STATUS_OK;
}

static Status make_segment(Store *store, SegmentBuilder *builder) {
    TRY(search_index_lock(store, opening_book_fingerprint(builder->book)));
    Backlog *backlogs = NULL;
    IndexedGame *games = NULL;
    int count = 0;
    TRY(find_backlogs(store, builder->book, &backlogs, &count));
    if (count > 0) {
        TRY(search_index_read_backlog(store, backlogs[0], SEGMENT_SLOTS, &games, &count));
    }
    if (count <= 0) {
        return STATUS_OK;
    }
    for (int i = 0; i < count && games[i].id - games[0].id < SEGMENT_SLOTS; i++) {
        segment_add(builder, (int)(games[i].id - games[0].id), &games[i]);
    }
    segment_finish(builder);
    return search_index_insert(store, backlogs[0].batch, games[0].id, builder);
}

Status site_search_index_step(Store *store, int *games) {
    SegmentBuilder *builder = ARENA_NEW(store->arena, SegmentBuilder, 1);
    builder->book = site_opening_book(store);
    TRY(store_begin(store));
    Status status = store_end(store, make_segment(store, builder));
    *games = builder->game_count;
    segment_builder_free(builder);
    return status;
}

Status site_search_index_state(Store *store, json_t **state) {
    Backlog *backlogs = NULL;
    int count = 0;
    int64_t waiting = 0;
    TRY(find_backlogs(store, site_opening_book(store), &backlogs, &count));
    for (int i = 0; i < count; i++) {
        int64_t games = 0;
        TRY(search_index_backlog_size(store, backlogs[i], &games));
        waiting += games;
    }
    TRY(search_index_size(store, state));
    json_put(*state, "waiting", json_integer(waiting));
    json_put(*state, "plies", json_integer(INDEXED_PLIES));
    return STATUS_OK;
}
