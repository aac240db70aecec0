#include "lib/search/facts_cache.h"

#include <pthread.h>
#include <string.h>

/* Segments that are searched together have ids in a row, so a place chosen by id seldom clashes. */
enum { PLACES = 96 };

typedef struct {
    int64_t segment;
    uint8_t *bytes;
    size_t length;
} Held;

static Held held[PLACES];
static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;

Bytes facts_cache_get(Arena *arena, int64_t segment) {
    const Held *place = &held[segment % PLACES];
    Bytes facts = {0};
    pthread_mutex_lock(&lock);
    if (place->segment == segment) {
        facts = (Bytes){arena_copy(arena, place->bytes, place->length), place->length};
    }
    pthread_mutex_unlock(&lock);
    return facts;
}

void facts_cache_put(int64_t segment, Bytes facts) {
    Held *place = &held[segment % PLACES];
    pthread_mutex_lock(&lock);
    *place = (Held){segment, memcpy(must_realloc(place->bytes, facts.length), facts.bytes, facts.length),
                    facts.length};
    pthread_mutex_unlock(&lock);
}
