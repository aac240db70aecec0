#include "lib/site/insights.h"

#include "lib/base/macros.h"
#include "lib/search/tally.h"
#include "lib/site/openings.h"

enum { MAX_PERIODS = 30 };

typedef struct {
    Tally (*by_opening)[SIDE_COUNT]; /* by Facts.opening */
    int opening_count;
    Text *ids, *seats, *seconds; /* of int64_t, for the reviewed games */
    int64_t earliest, latest;
} Sums;

static void add_game(void *context, const Match *match) {
    Sums *sums = context;
    tally_add(&sums->by_opening[match->facts.opening < sums->opening_count ? match->facts.opening : 0]
                               [match->facts.side],
              match);
    if (match->note != NULL) {
        int64_t seat = match->facts.side == SIDE_BLACK;
        text_append(sums->ids, &match->id, sizeof(int64_t));
        text_append(sums->seats, &seat, sizeof(int64_t));
        text_append(sums->seconds, &match->facts.played_at, sizeof(int64_t));
        sums->earliest = MIN(sums->earliest, match->facts.played_at);
        sums->latest = MAX(sums->latest, match->facts.played_at);
    }
}

/* One side's Tally, with "openings": one for each family. */
static json_t *side_json(Arena *arena, const OpeningBook *book, const Sums *sums, Side side, Tally *all) {
    Tally total = sums->by_opening[0][side];
    Tally *families = ARENA_NEW(arena, Tally, sums->opening_count);
    json_t *places = json_object();
    for (int i = 1; i < sums->opening_count; i++) {
        const Tally *tally = &sums->by_opening[i][side];
        const char *family = opening_book_at(book, i - 1)->family;
        if (tally->games == 0) {
            continue;
        }
        if (json_object_get(places, family) == NULL) {
            json_put(places, family, json_integer(i));
        }
        tally_merge(&families[json_integer_value(json_object_get(places, family))], tally);
        tally_merge(&total, tally);
    }
    json_t *openings = json_array(), *place = NULL;
    const char *family = NULL;
    json_object_foreach(places, family, place) {
        json_t *row = tally_json(&families[json_integer_value(place)]);
        json_put(row, "family", json_string(family));
        json_push(openings, row);
    }
    tally_merge(all, &total);
    json_t *summary = tally_json(&total);
    json_put(summary, "openings", tallies_sorted(arena, openings));
    return summary;
}

/* The shortest unit that covers the span in about MAX_PERIODS steps. */
static const char *period_unit(int64_t span_s) {
    int64_t days = span_s / SECONDS_A_DAY / MAX_PERIODS;
    return days < 1 ? "day" : days < 7 ? "week" : days < 31 ? "month" : "year";
}

static Status add_review_figures(Store *store, const Sums *sums, json_t *insights) {
    ReviewedGames games = {(void *)sums->ids->bytes, (void *)sums->seats->bytes, (void *)sums->seconds->bytes,
                           (int)(sums->ids->length / sizeof(int64_t))};
    const char *unit = period_unit(games.count > 0 ? sums->latest - sums->earliest : 0);
    json_t *phases = NULL, *periods = NULL, *bands = NULL, *reasons = NULL;
    TRY(insights_by_phase(store, &games, &phases));
    TRY(insights_by_period(store, &games, unit, &periods));
    TRY(insights_by_time_left(store, &games, &bands));
    TRY(insights_by_reason(store, &games, &reasons));
    json_put(insights, "phases", phases);
    json_put(insights, "period_unit", json_string(unit));
    json_put(insights, "periods", periods);
    json_put(insights, "time_left", bands);
    json_put(insights, "reasons", reasons);
    return STATUS_OK;
}

Status site_insights(Store *store, Search search, json_t **insights) {
    Arena *arena = store->arena;
    const OpeningBook *book = site_opening_book(store);
    Sums sums = {
        NULL,     opening_book_count(book) + 1, text_in(arena), text_in(arena), text_in(arena), INT64_MAX,
        INT64_MIN};
    sums.by_opening = arena_alloc(arena, (size_t)sums.opening_count * sizeof *sums.by_opening);
    search.with_accuracy = true;
    int64_t unindexed = 0;
    TRY(site_search(store, &search, book, (Visitor){add_game, &sums}, &unindexed));

    Tally all = {0};
    int unattributed = 0;
    for (int i = 0; i < sums.opening_count; i++) {
        unattributed += sums.by_opening[i][SIDE_NONE].games;
    }
    *insights = json_pack("{s:i, s:I}", "unattributed", unattributed, "unindexed", (json_int_t)unindexed);
    json_put(*insights, "white", side_json(arena, book, &sums, SIDE_WHITE, &all));
    json_put(*insights, "black", side_json(arena, book, &sums, SIDE_BLACK, &all));
    json_put(*insights, "total", tally_json(&all));
    return add_review_figures(store, &sums, *insights);
}
