#include "lib/pgn/charset.h"

#include <errno.h>
#include <string.h>

#include "lib/base/macros.h"
#include "lib/base/utf8.h"

/* Where Windows-1252 differs from Latin-1: bytes 0x80 to 0x9f. */
static const uint16_t WINDOWS_1252[32] = {
    0x20ac, 0xfffd, 0x201a, 0x0192, 0x201e, 0x2026, 0x2020, 0x2021, 0x02c6, 0x2030, 0x0160,
    0x2039, 0x0152, 0xfffd, 0x017d, 0xfffd, 0xfffd, 0x2018, 0x2019, 0x201c, 0x201d, 0x2022,
    0x2013, 0x2014, 0x02dc, 0x2122, 0x0161, 0x203a, 0x0153, 0xfffd, 0x017e, 0x0178,
};

int utf8_encode(uint32_t character, char out[MAX_UTF8_BYTES]) {
    if (character < 0x80) {
        out[0] = (char)character;
        return 1;
    }
    int length = character < 0x800 ? 2 : character < 0x10000 ? 3 : 4;
    for (int i = length - 1; i > 0; i--) {
        out[i] = (char)(0x80 | (character & 0x3f));
        character >>= 6;
    }
    out[0] = (char)(0xff00 >> length | character);
    return length;
}

Status charset_open_converter(const char *encoding, iconv_t *converter, Error *error) {
    /* iconv gives a slash, and an empty name, meanings of their own. */
    bool plain = *encoding && strlen(encoding) <= MAX_ENCODING_NAME && !strpbrk(encoding, "/, ");
    *converter = plain ? iconv_open("UTF-8", encoding) : (iconv_t)-1;
    if (*converter == (iconv_t)-1) {
        return FAIL(error, STATUS_MALFORMED, "encoding_unknown",
                    "There is no encoding \"%.32s\". Name one such as windows-1251 or iso-8859-2.", encoding);
    }
    return STATUS_OK;
}

/* False when the byte is only the start of a character. */
static bool convert_byte(iconv_t converter, int byte, uint32_t *character) {
    char in = (char)byte, out[4 * MAX_UTF8_BYTES], *out_at = out;
    size_t left = 1, room = sizeof out;
    bool incomplete =
        iconv(converter, &(char *){&in}, &left, &out_at, &room) == (size_t)-1 && errno == EINVAL;
    iconv(converter, NULL, NULL, &out_at, &room);
    if (!utf8_decode(out, sizeof out - room, character)) {
        *character = REPLACEMENT_CHARACTER;
    }
    return !incomplete;
}

Status charset_load(const char *encoding, Charset *charset, bool *single_byte, Error *error) {
    for (int i = 0; i < COUNT_OF(charset->upper_half); i++) {
        charset->upper_half[i] = i < COUNT_OF(WINDOWS_1252) ? WINDOWS_1252[i] : (uint16_t)(0x80 + i);
    }
    *single_byte = true;
    if (!encoding) {
        return STATUS_OK;
    }
    iconv_t converter;
    TRY(charset_open_converter(encoding, &converter, error));
    Charset named;
    for (int byte = 1; byte <= UINT8_MAX; byte++) {
        uint32_t character;
        *single_byte &=
            convert_byte(converter, byte, &character) && (byte >= 0x80 || character == (uint32_t)byte);
        if (byte >= 0x80) {
            named.upper_half[byte - 0x80] = (uint16_t)character;
        }
    }
    iconv_close(converter);
    if (*single_byte) {
        *charset = named;
    }
    return STATUS_OK;
}

int charset_next(const Charset *charset, const char *at, uint32_t *character) {
    int length = utf8_decode(at, MAX_UTF8_BYTES, character);
    if (!length) {
        *character = charset->upper_half[(unsigned char)*at - 0x80];
    }
    return length ? length : 1;
}

static bool is_plain_ascii(const char *bytes, size_t length) {
    /* A NUL borrows, and so sets its high bit as other bytes outside the range have theirs. */
    uint64_t seen = 0, word;
    size_t at = 0;
    for (; at + sizeof word <= length; at += sizeof word) {
        memcpy(&word, bytes + at, sizeof word);
        seen |= word | (word - 0x0101010101010101U);
    }
    for (; at < length; at++) {
        seen |= (uint8_t)(bytes[at] | (bytes[at] - 1));
    }
    return !(seen & 0x8080808080808080U);
}

char *charset_decode(const Charset *charset, Arena *arena, const char *bytes, size_t length, bool *legacy) {
    if (is_plain_ascii(bytes, length)) {
        return arena_copy(arena, bytes, length);
    }
    bool is_utf8 = utf8_valid(bytes, length);
    *legacy |= !is_utf8;
    char *text = arena_alloc(arena, (is_utf8 ? length : 3 * length) + MAX_UTF8_BYTES), *out = text;
    for (size_t i = 0; i < length; i++) {
        unsigned char byte = (unsigned char)bytes[i];
        if (is_utf8 || byte < 0x80) {
            *out++ = (char)(byte ? byte : ' ');
        } else {
            out += utf8_encode(charset->upper_half[byte - 0x80], out);
        }
    }
    return text;
}
