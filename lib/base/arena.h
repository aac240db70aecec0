/* Memory owned by one unit of work: a request, a job, a game being read. Nothing is freed singly; a reset
 * frees it all. A zeroed Arena is ready for use. Allocation never fails: out of memory aborts the process,
 * and the supervisor starts another. Not thread-safe. */
#pragma once

#include <stddef.h>

typedef struct {
    struct ArenaBlock *blocks;
    struct ArenaCleanup *cleanups;
} Arena;

/* Zeroed, and aligned for any type. */
void *arena_alloc(Arena *arena, size_t size);
#define ARENA_NEW(arena, Type, count) ((Type *)arena_alloc((arena), sizeof(Type) * (size_t)(count)))

/* A copy of `size` bytes, followed by a NUL. */
void *arena_copy(Arena *arena, const void *bytes, size_t size);
/* NULL stays NULL. */
char *arena_strdup(Arena *arena, const char *text);
char *arena_printf(Arena *arena, const char *format, ...) __attribute__((format(printf, 2, 3)));

/* Calls `release(resource)` at the next reset, the latest first. */
void arena_defer(Arena *arena, void (*release)(void *), void *resource);

/* Frees everything and leaves the arena ready for use. */
void arena_reset(Arena *arena);

/* realloc that aborts instead of returning NULL, for memory that outlives any arena. */
void *must_realloc(void *memory, size_t size);
