/* UTF-8 as RFC 3629 defines it: no overlong forms, no surrogates, nothing past U+10FFFF. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Reads one character from at most `available` bytes. Returns its length, or 0 when the bytes are not one. */
int utf8_decode(const char *bytes, size_t available, uint32_t *character);
bool utf8_valid(const char *bytes, size_t length);
/* The number of characters in a valid string. */
size_t utf8_length(const char *string);
/* Whether a valid string is free of control characters, line separators and direction overrides. */
bool utf8_is_one_line(const char *string);
/* Replaces each byte that is no part of a character with '?'. */
void utf8_repair(char *string);
