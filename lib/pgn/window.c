#include "lib/pgn/window.h"

#include <stdlib.h>
#include <string.h>

#include "lib/base/macros.h"

Window window_over(Arena *arena, Source source, size_t capacity) {
    /* Not the arena's own memory, which is zeroed: a short text should touch few pages of a big window. */
    char *buffer = must_realloc(NULL, capacity + WINDOW_SLACK);
    arena_defer(arena, free, buffer);
    *buffer = '\0';
    return (Window){.source = source, .buffer = buffer, .capacity = capacity, .at = buffer, .end = buffer};
}

Status window_want(Window *window, size_t wanted, Error *error) {
    while (window_size(window) < wanted && !window->ended) {
        if ((size_t)(window->at - window->buffer) + wanted + SOURCE_MIN_READ > window->capacity ||
            window->at == window->end) {
            size_t size = window_size(window);
            window->at = memmove(window->buffer, window->at, size);
            window->end = window->at + size;
        }
        size_t length;
        size_t room = window->capacity - (size_t)(window->end - window->buffer);
        Status status = source_read(window->source, window->end, room, &length, error);
        window->end += status == STATUS_OK ? length : 0;
        *window->end = '\0';
        TRY(status);
        window->ended = length == 0;
    }
    return STATUS_OK;
}

size_t window_take(Window *window, char *buffer, size_t most) {
    size_t length = MIN(most, window_size(window));
    memcpy(buffer, window->at, length);
    window->at += length;
    return length;
}
