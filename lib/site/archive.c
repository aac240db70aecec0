#include "lib/site/archive.h"

#include <inttypes.h>
#include <string.h>

#include "lib/base/macros.h"
#include "lib/site/game_json.h"
#include "lib/site/games.h"
#include "lib/site/openings.h"
#include "lib/site/reviews.h"

/* 16 bytes for each, and as much again while they are sorted. */
enum { MAX_EXPORTED = 5000000 };
/* The years 1 and 10000, between which PostgreSQL can place a cursor. */
static const int64_t EARLIEST_US = -62135596800000000, LATEST_US = 253402300800000000;

static Status parse_cursor(Store *store, const char *cursor, Place *place) {
    char *time = arena_strdup(store->arena, cursor);
    char *id = strchr(time, '_');
    if (id != NULL) {
        *id++ = '\0';
    }
    if (id == NULL || !string_to_int(time, EARLIEST_US, LATEST_US, &place->played_at_us) ||
        !string_to_int(id, 1, INT64_MAX, &place->id)) {
        return FAIL(store->error, STATUS_MALFORMED, "bad_cursor",
                    "\"cursor\" must be the \"next\" of an earlier page.");
    }
    return STATUS_OK;
}

/* A game that was deleted since the search is passed over. */
static Status list_games(Store *store, UserId owner, const Selection *page, json_t *cards) {
    const GameId *ids = selection_ids(store->arena, page);
    json_t *details;
    Game *games;
    int count;
    TRY(archive_details(store, owner, ids, page->count, &details));
    TRY(games_load_all(store, ids, page->count, &games, &count));
    for (const Game *game = games; game < games + count; game++) {
        json_t *card = game_card_json(game);
        json_object_update(card, json_object_get(details, json_string_value(json_id(game->id))));
        json_put(card, "opening", opening_json(site_game_opening(store, &game->replay)));
        json_push(cards, card);
    }
    return STATUS_OK;
}

Status site_archive_list(Store *store, const Search *search, const char *cursor, int limit, json_t **list) {
    Place after = {0};
    if (cursor != NULL) {
        TRY(parse_cursor(store, cursor, &after));
    }
    Selection page;
    json_t *games = json_array(), *next = json_null();
    TRY(site_search_page(store, search, cursor ? &after : NULL, limit, &page));
    TRY(list_games(store, search->shelf.owner, &page, games));
    if (page.more) {
        Place last = page.places[page.count - 1];
        next = json_sprintf("%" PRId64 "_%" PRId64, last.played_at_us, last.id);
    }
    *list = json_pack("{s:o, s:o, s:I, s:I}", "games", games, "next", next, "total", (json_int_t)page.total,
                      "unindexed", (json_int_t)page.unindexed);
    return STATUS_OK;
}

/* Takes at most `most` of them; `total` and `more` then speak of the newest `last`. */
static Status select_games(Store *store, Search search, int last, int most, Selection *selection) {
    search.thorough = true;
    TRY(site_search_page(store, &search, NULL, last ? MIN(last, most) : most, selection));
    selection->total = last ? MIN(selection->total, last) : selection->total;
    selection->more = selection->total > selection->count;
    return STATUS_OK;
}

Status site_archive_delete(Store *store, const User *user, Search search, int last, int64_t expected,
                           json_t **reply) {
    if (search.shelf.collection != 0 && !user->admin) {
        return FAIL(store->error, STATUS_FORBIDDEN, "admin_only",
                    "Only an admin may delete games from a collection.");
    }
    Selection selection;
    TRY(select_games(store, search, last, MAX_DELETED_AT_ONCE, &selection));
    if (selection.total != expected) {
        return FAIL(store->error, STATUS_CONFLICT, "selection_changed",
                    "The selection holds %" PRId64 " games, not %" PRId64 ", so none was deleted.",
                    selection.total, expected);
    }
    int deleted = 0;
    TRY(archive_delete(store, user->id, selection_ids(store->arena, &selection), selection.count, &deleted));
    *reply = json_pack("{s:i, s:b}", "deleted", deleted, "more", selection.more);
    return STATUS_OK;
}

Status site_archive_review(Store *store, UserId user, Search search, int last, Effort effort,
                           json_t **reply) {
    TRY(site_check_engine_help(store, user, 0, 0));
    Selection selection;
    TRY(select_games(store, search, last, MAX_REVIEWED_AT_ONCE, &selection));
    if (selection.more) {
        return FAIL(store->error, STATUS_TOO_LARGE, "too_many_reviews",
                    "At most %d games can be queued for review at once.", MAX_REVIEWED_AT_ONCE);
    }
    int queued = 0;
    TRY(site_reviews_queue_bulk(store, user, selection_ids(store->arena, &selection), selection.count, effort,
                                &queued));
    *reply = json_pack("{s:i, s:i}", "selected", selection.count, "queued", queued);
    return STATUS_OK;
}

Status site_archive_select(Store *store, Search search, int last, GameId **ids, int *count) {
    Selection selection;
    TRY(select_games(store, search, last, MAX_EXPORTED, &selection));
    if (selection.more) {
        return FAIL(store->error, STATUS_TOO_LARGE, "too_many_to_export",
                    "One export may hold %d games; take this selection a few years at a time.", MAX_EXPORTED);
    }
    *ids = selection_ids(store->arena, &selection);
    *count = selection.count;
    return STATUS_OK;
}
