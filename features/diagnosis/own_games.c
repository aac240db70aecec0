#include "features/diagnosis/own_games.h"

#include <stdlib.h>

#include "features/diagnosis/own_games_store.h"
#include "lib/base/macros.h"
#include "lib/diagnosis/diagnose.h"

/* The index does not know which games were set up or are of another variant, so this many more are read. */
enum { MOST_PASSED_OVER = 1000, LEAST_READ = 50 };
enum { TAG_DEVIATION = 100 };

static void keep_own(void *found, const Match *match) {
    if (match->facts->side != SIDE_NONE && match->facts->result != PGN_UNKNOWN) {
        text_append(found, match->facts, sizeof(Facts));
    }
}

static int newest_first(const void *left, const void *right) {
    const Facts *a = left, *b = right;
    if (a->played_at != b->played_at) {
        return a->played_at < b->played_at ? 1 : -1;
    }
    return (a->id < b->id) - (a->id > b->id);
}

static void fill_ratings(OwnGames *own) {
    int untagged = 0;
    for (OwnGame *game = own->games; game < own->games + own->count; game++) {
        untagged += game->rating == 0;
        game->rating = game->rating ? game->rating : own->strength.rating;
    }
    own->rating_deviation = 2 * untagged > own->count ? own->strength.deviation : TAG_DEVIATION;
    infer_rating_leads(own->games, own->count);
}

Status own_games_latest(Store *store, const GameSearch *search, int most, OwnGames *own) {
    *own = (OwnGames){ARENA_NEW(store->arena, OwnGame, most)};
    Text *found = text_in(store->arena);
    TRY(site_search(store, search, site_opening_book(store), (MatchVisitor){keep_own, found},
                    &own->unindexed));
    Facts *facts = (void *)found->bytes;
    size_t matches = found->length / sizeof(Facts);
    if (matches > 0) {
        qsort(facts, matches, sizeof(Facts), newest_first);
    }
    int count = (int)MIN(matches, (size_t)most + MOST_PASSED_OVER);
    for (int at = 0, part; at < count && own->count < most; at += part) {
        int wanted = most - own->count, read;
        part = MIN(count - at, MAX(wanted, LEAST_READ));
        TRY(own_games_read(store, facts + at, part, wanted, own->games + own->count, &read));
        own->count += read;
    }
    TRY(strength_get(store, search->shelf.owner, &own->strength));
    fill_ratings(own);
    return STATUS_OK;
}
