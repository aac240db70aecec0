/* A growing byte string, and strict readers of short ones. A zeroed Text is empty; its owner calls text_free.
 */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "lib/base/arena.h"

typedef struct {
    char *bytes; /* NUL-terminated once anything was added; NULL before */
    size_t length, capacity;
} Text;

void text_append(Text *text, const void *bytes, size_t length);
void text_add(Text *text, const char *string);
void text_add_char(Text *text, char character);
void text_add_int(Text *text, int64_t number);
void text_printf(Text *text, const char *format, ...) __attribute__((format(printf, 2, 3)));
/* Never NULL. Valid until the text next changes. */
const char *text_string(const Text *text);
/* Empties the text and keeps its memory. */
void text_clear(Text *text);
void text_free(Text *text);
/* An empty Text that is freed with the arena. */
Text *text_in(Arena *arena);

/* Either may be NULL, which equals only NULL. */
bool string_equal(const char *a, const char *b);
bool string_starts_with(const char *string, const char *prefix);
/* Cuts ASCII white space from both ends, in place, and returns the new start. */
char *string_trim(char *string);
/* The index of `string` among `count` names, or -1. NULL names are passed over. */
int string_index(const char *string, const char *const *names, int count);
/* Reads a whole decimal integer within [low, high]. No spaces, plus sign or trailing text. */
bool string_to_int(const char *string, int64_t low, int64_t high, int64_t *value);
