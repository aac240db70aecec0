/* The stages that turn other encodings into UTF-8. */
#include <errno.h>
#include <iconv.h>
#include <string.h>

#include "lib/base/macros.h"
#include "lib/pgn/charset.h"
#include "lib/pgn/window.h"

enum { WINDOW_BYTES = 256 * 1024, LOOKAHEAD = 8, HIGH_SURROGATE = 0xd800, LOW_SURROGATE = 0xdc00 };

typedef enum { UNITS_UNKNOWN, UNITS_BYTES, UNITS_LITTLE_ENDIAN, UNITS_BIG_ENDIAN } Units;

typedef struct {
    Window in;
    Units units;
    bool at_line_start;
} Utf16Stage;

/* UTF-16 shows by its byte order mark, or else by the zero halves of ASCII characters. In the middle of a
 * file it takes both, because the mark's bytes are also letters of the legacy encodings. */
static Units units_at(const Window *in, bool at_start) {
    const unsigned char *at = (const unsigned char *)in->at;
    if (window_size(in) < 4) {
        return UNITS_BYTES;
    }
    bool little_mark = at[0] == 0xff && at[1] == 0xfe, little_ascii = at[2] && !at[3];
    bool big_mark = at[0] == 0xfe && at[1] == 0xff, big_ascii = !at[2] && at[3];
    if (little_mark ? at_start || little_ascii : at_start && little_ascii && at[0] && !at[1]) {
        return UNITS_LITTLE_ENDIAN;
    }
    return (big_mark ? at_start || big_ascii : at_start && big_ascii && !at[0] && at[1]) ? UNITS_BIG_ENDIAN
                                                                                         : UNITS_BYTES;
}

/* Whether a file of single bytes was joined on here: it begins like PGN, and no character has a zero half. */
static bool bytes_resume(const Window *in) {
    const char *at = in->at;
    if (strnlen(at, LOOKAHEAD) < LOOKAHEAD) {
        return false;
    }
    bool ascii = true;
    for (int i = 0; i < LOOKAHEAD; i++) {
        ascii &= (unsigned char)at[i] < 0x80;
    }
    return memcmp(at, "\xef\xbb\xbf", 3) == 0 || (ascii && (at[0] == '[' || memcmp(at, "1.", 2) == 0));
}

static uint32_t unit_at(const Utf16Stage *stage, int index) {
    const unsigned char *at = (const unsigned char *)stage->in.at + 2 * index;
    return stage->units == UNITS_LITTLE_ENDIAN ? at[0] | at[1] << 8 : at[1] | at[0] << 8;
}

static uint32_t take_character(Utf16Stage *stage) {
    size_t size = window_size(&stage->in);
    uint32_t first = size >= 2 ? unit_at(stage, 0) : REPLACEMENT_CHARACTER;
    uint32_t second = size >= 4 ? unit_at(stage, 1) : 0;
    if ((first & ~0x3ffU) == HIGH_SURROGATE && (second & ~0x3ffU) == LOW_SURROGATE) {
        stage->in.at += 4;
        return 0x10000 + ((first - HIGH_SURROGATE) << 10) + (second - LOW_SURROGATE);
    }
    stage->in.at += MIN(size, 2U);
    return (first & ~0x7ffU) == HIGH_SURROGATE ? REPLACEMENT_CHARACTER : first;
}

static size_t convert_units(Utf16Stage *stage, char *buffer, size_t capacity) {
    Window *in = &stage->in;
    size_t length = 0;
    while (length + MAX_UTF8_BYTES <= capacity && window_size(in) >= (in->ended ? 1 : LOOKAHEAD)) {
        if (stage->at_line_start && bytes_resume(in)) {
            stage->units = UNITS_BYTES;
            break;
        }
        uint32_t character = take_character(stage);
        stage->at_line_start = character == '\n' || character == '\r';
        length += (size_t)utf8_encode(character, buffer + length);
    }
    return length;
}

/* Passes bytes up to the next place where a byte order mark may begin. */
static size_t pass_bytes(Window *in, char *buffer, size_t capacity) {
    size_t length = MIN(window_size(in), capacity);
    const char *mark = memchr(in->at + 1, 0xfe, length - 1);
    length = mark ? (size_t)(mark - in->at) : length;
    length -= length > 1 && (unsigned char)in->at[length - 1] == 0xff;
    return window_take(in, buffer, length);
}

static Status read_without_utf16(void *context, char *buffer, size_t capacity, size_t *length, Error *error) {
    Utf16Stage *stage = context;
    while (*length == 0) {
        TRY(window_want(&stage->in, LOOKAHEAD, error));
        if (!window_size(&stage->in)) {
            break;
        }
        if (stage->units == UNITS_UNKNOWN || stage->units == UNITS_BYTES) {
            stage->units = units_at(&stage->in, stage->units == UNITS_UNKNOWN);
            stage->at_line_start = false;
        }
        *length = stage->units == UNITS_BYTES ? pass_bytes(&stage->in, buffer, capacity)
                                              : convert_units(stage, buffer, capacity);
    }
    return STATUS_OK;
}

Source source_without_utf16(Arena *arena, Source source) {
    Utf16Stage *stage = ARENA_NEW(arena, Utf16Stage, 1);
    stage->in = window_over(arena, source, WINDOW_BYTES);
    return (Source){read_without_utf16, stage};
}

typedef struct {
    Window in;
    iconv_t converter;
} IconvStage;

static Status read_converted(void *context, char *buffer, size_t capacity, size_t *length, Error *error) {
    IconvStage *stage = context;
    while (*length == 0) {
        TRY(window_want(&stage->in, LOOKAHEAD, error));
        size_t left = window_size(&stage->in), room = capacity;
        if (!left) {
            break;
        }
        const char *before = stage->in.at;
        iconv(stage->converter, &stage->in.at, &left, &(char *){buffer}, &room);
        *length = capacity - room;
        if (stage->in.at == before && !*length) {
            stage->in.at++;
            *length = (size_t)utf8_encode(REPLACEMENT_CHARACTER, buffer);
        }
    }
    return STATUS_OK;
}

static void close_converter(void *context) {
    iconv_close(((IconvStage *)context)->converter);
}

Status source_converted(Arena *arena, Source source, const char *encoding, Source *converted, Error *error) {
    IconvStage *stage = ARENA_NEW(arena, IconvStage, 1);
    TRY(charset_open_converter(encoding, &stage->converter, error));
    arena_defer(arena, close_converter, stage);
    stage->in = window_over(arena, source, WINDOW_BYTES);
    *converted = (Source){read_converted, stage};
    return STATUS_OK;
}
