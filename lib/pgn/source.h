/* Streams of bytes, for any reader of big files. They stack: a file, unpacked, as text. Each lives in the
 * arena that it was made in and needs a fixed amount of memory. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "lib/base/arena.h"
#include "lib/base/status.h"

typedef struct {
    /* Gives at least one byte, or none at the end. */
    Status (*read)(void *context, char *buffer, size_t capacity, size_t *length, Error *error);
    void *context;
} Source;

enum { SOURCE_MIN_READ = 16 };

/* `capacity` is at least SOURCE_MIN_READ. */
static inline Status source_read(Source source, char *buffer, size_t capacity, size_t *length, Error *error) {
    *length = 0;
    return source.read(source.context, buffer, capacity, length, error);
}

/* The path "-" is standard input. */
Status source_open_file(Arena *arena, const char *path, Source *source, Error *error);
/* The bytes are not copied. */
Source source_of_memory(Arena *arena, const void *bytes, size_t length);

/* Unpacks gzip and zstd, known by their first bytes, and passes anything else through. Reading fails with
 * file_damaged, file_format (zip, bzip2 and the like), or file_too_large: past `max_bytes` (0 for no limit),
 * or once more than 256 MB have come out at over 200 bytes for each packed one. */
Source source_unpacked(Arena *arena, Source packed, int64_t max_bytes);

/* Whether a file that begins with these bytes is an archive, of a kind that we read or not. */
bool source_is_packed(const char *bytes, size_t length);

/* Turns UTF-16 into UTF-8, also where it is only a part of joined files. Other bytes, a byte order mark among
 * them, pass through. */
Source source_without_utf16(Arena *arena, Source source);
/* Turns an encoding that iconv knows into UTF-8. Bytes that it lacks become U+FFFD. */
Status source_converted(Arena *arena, Source source, const char *encoding, Source *converted, Error *error);
