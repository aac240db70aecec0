#include "lib/base/arena.h"

#include <stdalign.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "lib/base/macros.h"

/* Under AddressSanitizer each allocation is a block of its own, so that an overrun is seen. */
#ifdef __SANITIZE_ADDRESS__
enum { BLOCK_SIZE = 0 };
#else
enum { BLOCK_SIZE = 32 * 1024 };
#endif

struct ArenaBlock {
    struct ArenaBlock *next;
    size_t used, capacity;
    alignas(max_align_t) unsigned char bytes[];
};

struct ArenaCleanup {
    struct ArenaCleanup *next;
    void (*release)(void *);
    void *resource;
};

void *must_realloc(void *memory, size_t size) {
    void *resized = realloc(memory, size ? size : 1);
    if (!resized) {
        fprintf(stderr, "out of memory while asking for %zu bytes\n", size);
        abort();
    }
    return resized;
}

void *arena_alloc(Arena *arena, size_t size) {
    size_t padded = (size + alignof(max_align_t) - 1) & ~(alignof(max_align_t) - 1);
    struct ArenaBlock *block = arena->blocks;
    if (!block || block->used + padded > block->capacity) {
        size_t capacity = MAX(size, (size_t)BLOCK_SIZE);
        block = must_realloc(NULL, sizeof *block + capacity);
        *block = (struct ArenaBlock){.next = arena->blocks, .capacity = capacity};
        arena->blocks = block;
    }
    void *memory = block->bytes + block->used;
    block->used += padded;
    return memset(memory, 0, size);
}

void *arena_copy(Arena *arena, const void *bytes, size_t size) {
    void *copy = arena_alloc(arena, size + 1);
    return size ? memcpy(copy, bytes, size) : copy;
}

char *arena_strdup(Arena *arena, const char *text) {
    return text ? arena_copy(arena, text, strlen(text)) : NULL;
}

char *arena_printf(Arena *arena, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    size_t size = (size_t)vsnprintf(NULL, 0, format, arguments) + 1;
    va_end(arguments);
    char *text = arena_alloc(arena, size);
    va_start(arguments, format);
    vsnprintf(text, size, format, arguments);
    va_end(arguments);
    return text;
}

void arena_defer(Arena *arena, void (*release)(void *), void *resource) {
    struct ArenaCleanup *cleanup = ARENA_NEW(arena, struct ArenaCleanup, 1);
    *cleanup = (struct ArenaCleanup){arena->cleanups, release, resource};
    arena->cleanups = cleanup;
}

void arena_reset(Arena *arena) {
    for (struct ArenaCleanup *cleanup = arena->cleanups; cleanup; cleanup = cleanup->next) {
        cleanup->release(cleanup->resource);
    }
    while (arena->blocks) {
        struct ArenaBlock *next = arena->blocks->next;
        free(arena->blocks);
        arena->blocks = next;
    }
    arena->cleanups = NULL;
}
