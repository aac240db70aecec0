#include "lib/base/json.h"

#include <inttypes.h>
#include <math.h>
#include <pthread.h>
#include <stdio.h>

static _Thread_local Arena *thread_arena;

static void *allocate(size_t size) {
    return arena_alloc(thread_arena, size);
}

static void leave_to_arena(void *memory) {
    (void)memory;
}

static void install_allocator(void) {
    json_set_alloc_funcs(allocate, leave_to_arena);
    json_object_seed(0);
}

Arena *json_use_arena(Arena *arena) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, install_allocator);
    Arena *previous = thread_arena;
    thread_arena = arena;
    return previous;
}

char *json_text(const json_t *value) {
    Text *text = text_in(thread_arena);
    json_write(text, value);
    return text->bytes;
}

json_t *json_expanded(const json_t *value) {
    return json_loads(json_text(value), JSON_DECODE_ANY, NULL);
}

json_t *json_id(int64_t id) {
    char digits[24];
    snprintf(digits, sizeof digits, "%" PRId64, id);
    return id ? json_string_nocheck(digits) : json_null();
}

json_t *json_string_or_null(const char *string) {
    return string ? json_string(string) : json_null();
}

json_t *json_rounded(double value, int decimals) {
    double scale = pow(10, decimals);
    return json_real(round(value * scale) / scale);
}
