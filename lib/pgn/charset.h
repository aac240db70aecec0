/* Text that is not UTF-8. */
#pragma once

#include <iconv.h>
#include <stdbool.h>
#include <stdint.h>

#include "lib/base/arena.h"
#include "lib/base/status.h"

enum { MAX_UTF8_BYTES = 4, REPLACEMENT_CHARACTER = 0xfffd, MAX_ENCODING_NAME = 32 };

/* An encoding with one byte a character that agrees with ASCII. */
typedef struct {
    uint16_t upper_half[128];
} Charset;

/* To UTF-8, from any name that iconv knows; else STATUS_MALFORMED (encoding_unknown). The caller closes it.
 */
Status charset_open_converter(const char *encoding, iconv_t *converter, Error *error);
/* NULL means Windows-1252, which takes in Latin-1. When the encoding is known but is no Charset, as Shift_JIS
 * is not, `single_byte` is false and `charset` is Windows-1252. */
Status charset_load(const char *encoding, Charset *charset, bool *single_byte, Error *error);

/* Reads one character as UTF-8 if it is that, and else by the charset. The text must end in a NUL at some
 * point. Returns the number of bytes used. */
int charset_next(const Charset *charset, const char *at, uint32_t *character);
/* A copy in UTF-8: the same bytes if they are that, and else read by the charset, which sets `legacy`. */
char *charset_decode(const Charset *charset, Arena *arena, const char *bytes, size_t length, bool *legacy);

/* Returns the number of bytes written. */
int utf8_encode(uint32_t character, char out[MAX_UTF8_BYTES]);
