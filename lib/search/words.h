/* How typed text finds a name: each typed word must begin some word of the name, in any case. Words are runs
 * of letters and digits, and each beginning of one has a key. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "lib/chess/types.h"

/* Only this many letters and digits of a text count. */
enum { MAX_WORD_KEYS = 80 };

typedef uint64_t SearchKey;

typedef struct {
    SearchKey keys[MAX_WORD_KEYS];
    int count;
} WordKeys;

/* The keys of every beginning of every word of a name, which may be NULL. */
void words_of_name(const char *name, WordKeys *keys);
/* The keys of the whole words of typed text, which may be NULL. */
void words_of_query(const char *text, WordKeys *keys);
bool words_match(const WordKeys *query, const char *name);

/* White's and Black's names are indexed apart. */
static inline SearchKey word_key_for(SearchKey key, Color color) {
    return color == WHITE ? key : ~key;
}
