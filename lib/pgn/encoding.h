/* Which encoding a text is in. uchardet guesses, and only a guess that cannot garble is taken on trust. */
#pragma once

#include <iconv.h>

#include "lib/base/status.h"
#include "lib/base/text.h"

enum { MAX_ENCODING_NAME = 32 };

#define UTF_8 "UTF-8"

typedef struct {
    const char *encoding; /* NULL when there is no guess */
    bool trusted;         /* it is Unicode, or Windows-1252, which takes in the standard's Latin-1 */
    const char *sample;   /* otherwise some bytes by which a person can tell: players' names, one a line */
    size_t sample_length;
} EncodingGuess;

/* STATUS_MALFORMED (encoding_unknown) unless iconv knows the name. NULL passes. */
Status encoding_check(const char *encoding, Error *error);
/* `bytes` begin with the first line that is not plain ASCII. */
EncodingGuess encoding_guess(Arena *arena, const char *bytes, size_t length);
/* ISO 8859 has no letters from 0x80 to 0x9f, where Windows has some, and iconv makes invisible controls of
 * them. In converted text, this turns those into bytes that UTF-8 never has, so that they do not fit. */
void encoding_spoil_controls(char *text, size_t length);
void encoding_restore_controls(char *text);
/* A short text as it would read, with question marks where bytes do not fit. */
char *encoding_preview(Arena *arena, const char *encoding, const char *bytes, size_t length);

/* The number of bytes before the first that is outside ASCII. */
size_t ascii_length(const char *bytes, size_t length);
/* Whether a file begins with the zero bytes of UTF-16 or UTF-32, or of something that is no text. */
bool encoding_begins_wide(const char *bytes, size_t length);
