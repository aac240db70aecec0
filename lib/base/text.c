#include "lib/base/text.h"

#include <ctype.h>
#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "lib/base/macros.h"

/* Lengthens the text by `length` bytes and returns where they go. */
static char *extend(Text *text, size_t length) {
    size_t needed = text->length + length + 1;
    if (!text->bytes || needed > text->capacity) {
        text->capacity = MAX(needed, text->capacity * 2 + 64);
        text->bytes = must_realloc(text->bytes, text->capacity);
    }
    char *end = text->bytes + text->length;
    text->length += length;
    end[length] = '\0';
    return end;
}

void text_append(Text *text, const void *bytes, size_t length) {
    char *end = extend(text, length);
    if (length) {
        memcpy(end, bytes, length);
    }
}

void text_add(Text *text, const char *string) {
    text_append(text, string, strlen(string));
}

void text_add_char(Text *text, char character) {
    *extend(text, 1) = character;
}

void text_add_int(Text *text, int64_t number) {
    char digits[24], *end = digits + sizeof digits, *first = end;
    uint64_t rest = number < 0 ? -(uint64_t)number : (uint64_t)number;
    do {
        *--first = (char)('0' + rest % 10);
    } while (rest /= 10);
    if (number < 0) {
        *--first = '-';
    }
    text_append(text, first, (size_t)(end - first));
}

void text_printf(Text *text, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    size_t length = (size_t)vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);
    va_start(arguments, format);
    vsnprintf(extend(text, length), length + 1, format, arguments);
    va_end(arguments);
}

const char *text_string(const Text *text) {
    return text->bytes ? text->bytes : "";
}

void text_clear(Text *text) {
    text->length = 0;
    if (text->bytes) {
        text->bytes[0] = '\0';
    }
}

void text_free(Text *text) {
    free(text->bytes);
    *text = (Text){0};
}

static void release_text(void *text) {
    text_free(text);
}

Text *text_in(Arena *arena) {
    Text *text = ARENA_NEW(arena, Text, 1);
    arena_defer(arena, release_text, text);
    return text;
}

bool string_equal(const char *a, const char *b) {
    return a && b ? strcmp(a, b) == 0 : a == b;
}

bool string_starts_with(const char *string, const char *prefix) {
    return strncmp(string, prefix, strlen(prefix)) == 0;
}

char *string_trim(char *string) {
    while (isspace((unsigned char)*string)) {
        string++;
    }
    char *end = string + strlen(string);
    while (end > string && isspace((unsigned char)end[-1])) {
        *--end = '\0';
    }
    return string;
}

int string_index(const char *string, const char *const *names, int count) {
    for (int i = 0; i < count; i++) {
        if (names[i] && string_equal(string, names[i])) {
            return i;
        }
    }
    return -1;
}

bool string_to_int(const char *string, int64_t low, int64_t high, int64_t *value) {
    if (!string || !isdigit((unsigned char)string[*string == '-'])) {
        return false;
    }
    char *end;
    errno = 0;
    long long parsed = strtoll(string, &end, 10);
    if (errno || *end || parsed < low || parsed > high) {
        return false;
    }
    *value = parsed;
    return true;
}
