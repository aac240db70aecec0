#include "lib/search/facts_cache.h"

#include <stdlib.h>
#include <string.h>

enum { PLACES = 96 };

typedef struct {
    int64_t segment;
    Facts *facts;
    uint64_t book;
    OpeningNumber *openings;
} Held;

static Held held[PLACES];
static Rng rng;

static Held *find(int64_t segment) {
    for (int i = 0; i < PLACES; i++) {
        if (held[i].segment == segment) {
            return &held[i];
        }
    }
    return NULL;
}

const Facts *facts_cache_get(int64_t segment) {
    const Held *found = find(segment);
    return found ? found->facts : NULL;
}

void facts_cache_put(int64_t segment, const Facts *facts, int count) {
    int place = 0;
    while (place < PLACES && held[place].facts != NULL) {
        place++;
    }
    /* Dropping the oldest would miss every time on a shelf that is a little too large. */
    place = place < PLACES ? place : rng_below(&rng, PLACES);
    size_t size = (size_t)count * sizeof *facts;
    free(held[place].openings);
    held[place] = (Held){segment, memcpy(must_realloc(held[place].facts, size), facts, size)};
}

const OpeningNumber *facts_cache_get_openings(int64_t segment, const OpeningBook *book) {
    const Held *found = find(segment);
    return found && found->book == opening_book_fingerprint(book) ? found->openings : NULL;
}

void facts_cache_put_openings(int64_t segment, const OpeningBook *book, const OpeningNumber *openings,
                              int count) {
    Held *found = find(segment);
    size_t size = (size_t)count * sizeof *openings;
    if (found) {
        found->book = opening_book_fingerprint(book);
        found->openings = memcpy(must_realloc(found->openings, size), openings, size);
    }
}
