/* Jansson, allocating from an arena: values are never released singly, and no reference counts need keeping.
 * Each thread names its arena before it makes any value; store_open does so for its own. */
#pragma once

#include <jansson.h>
#include <stdint.h>

#include "lib/base/arena.h"
#include "lib/base/text.h"

/* Returns the arena that this thread used before, to put back after a nested piece of work. */
Arena *json_use_arena(Arena *arena);

/* Compact text in the thread's arena. Reals keep up to 10 significant digits. */
char *json_text(const json_t *value);
void json_write(Text *out, const json_t *value);
/* A value that is written as `text`, which is JSON already and is freed here. Only the writer sees into it.
 */
json_t *json_verbatim(Text *text);
/* An ordinary copy of a value that has verbatim parts. */
json_t *json_expanded(const json_t *value);
/* Ids travel as strings; 0, which is no id, becomes null. */
json_t *json_id(int64_t id);
json_t *json_string_or_null(const char *string);
/* A real rounded to `decimals` places. */
json_t *json_rounded(double value, int decimals);

static inline void json_put(json_t *object, const char *key, json_t *value) {
    json_object_set_new_nocheck(object, key, value);
}

static inline void json_push(json_t *array, json_t *value) {
    json_array_append_new(array, value);
}
