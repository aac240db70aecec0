/* The unread bytes of a Source, in one piece, for the stages and readers built on it. */
#pragma once

#include <stdbool.h>

#include "lib/pgn/source.h"

/* So many bytes from `end` on may be loaded, though only the first has a meaning. */
enum { WINDOW_SLACK = 16 };

typedef struct {
    Source source;
    char *buffer;
    size_t capacity;
    char *at, *end; /* a NUL stands at `end` */
    bool ended;     /* the source has no more */
} Window;

Window window_over(Arena *arena, Source source, size_t capacity);
/* Makes `wanted` bytes available, or all that are left; `wanted` is at most half the capacity. What was read
 * before a failure stays available. */
Status window_want(Window *window, size_t wanted, Error *error);
/* Moves up to `most` bytes out, and returns their number. */
size_t window_take(Window *window, char *buffer, size_t most);

static inline size_t window_size(const Window *window) {
    return (size_t)(window->end - window->at);
}
