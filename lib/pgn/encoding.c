#include "lib/pgn/encoding.h"

#include <string.h>
#include <uchardet.h>

#include "lib/base/macros.h"
#include "lib/base/utf8.h"
#include "lib/pgn/byte_runs.h"

enum {
    EVIDENCE_BYTES = 64 * 1024,
    WIDE_WITHIN_BYTES = 16,
    STRIDE_BYTES = 64,
    SAMPLE_LINES = 6,
    SAMPLE_LINE_BYTES = 80,
    MAX_GROWTH = 12, /* bytes of UTF-8 from one byte, in TSCII */
};

#define WESTERN "WINDOWS-1252"
#define CONTROL_LEAD '\xc2'
#define SPOILT_LEAD '\xfe'

Status encoding_check(const char *encoding, Error *error) {
    if (!encoding) {
        return STATUS_OK;
    }
    /* iconv gives a slash, and an empty name, meanings of their own. */
    bool plain = *encoding && strlen(encoding) <= MAX_ENCODING_NAME && !strpbrk(encoding, "/, ");
    iconv_t converter = plain ? iconv_open(UTF_8, encoding) : (iconv_t)-1;
    if (converter == (iconv_t)-1) {
        return FAIL(error, STATUS_MALFORMED, "encoding_unknown",
                    "There is no encoding \"%.32s\". Name one such as windows-1251 or iso-8859-2.", encoding);
    }
    iconv_close(converter);
    return STATUS_OK;
}

size_t ascii_length(const char *bytes, size_t length) {
    size_t at = 0;
    for (uint64_t seen = 0; at + STRIDE_BYTES <= length; at += STRIDE_BYTES) {
        for (size_t i = 0; i < STRIDE_BYTES; i += sizeof seen) {
            seen |= load_bytes(bytes + at + i);
        }
        if (seen & EACH_BYTE(0x80)) {
            break;
        }
    }
    while (at + sizeof(uint64_t) <= length && !(load_bytes(bytes + at) & EACH_BYTE(0x80))) {
        at += sizeof(uint64_t);
    }
    while (at < length && (unsigned char)bytes[at] < 0x80) {
        at++;
    }
    return at;
}

bool encoding_begins_wide(const char *bytes, size_t length) {
    return memchr(bytes, '\0', MIN(length, (size_t)WIDE_WITHIN_BYTES)) != NULL;
}

void encoding_spoil_controls(char *text, size_t length) {
    for (size_t at = 0; at + 1 < length; at++) {
        if (text[at] == CONTROL_LEAD && (unsigned char)text[at + 1] < 0xa0) {
            text[at] = SPOILT_LEAD;
        }
    }
}

void encoding_restore_controls(char *text) {
    for (; (text = strchr(text, SPOILT_LEAD)); text++) {
        *text = CONTROL_LEAD;
    }
}

char *encoding_preview(Arena *arena, const char *encoding, const char *bytes, size_t length) {
    size_t room = MAX_GROWTH * length;
    char *text = arena_alloc(arena, room + 1), *out = text, *in = arena_copy(arena, bytes, length);
    iconv_t converter = iconv_open(UTF_8, encoding);
    while (iconv(converter, &in, &length, &out, &room) == (size_t)-1 && length && room) {
        *out++ = '?';
        room--;
        in++;
        length--;
    }
    iconv(converter, NULL, NULL, &out, &room);
    iconv_close(converter);
    encoding_spoil_controls(text, (size_t)(out - text));
    for (char *at = text; at < out; at++) {
        *at = (char)((unsigned char)*at >= ' ' || *at == '\n' ? *at : ' ');
    }
    utf8_repair(text);
    return text;
}

/* The lines that are not plain ASCII, which alone say anything of an encoding. */
typedef struct {
    Text *lines;
    int count, utf8_count;
} Evidence;

static Evidence gather(Arena *arena, const char *at, const char *end) {
    Evidence evidence = {text_in(arena)};
    for (size_t length; at < end && evidence.lines->length < EVIDENCE_BYTES; at += length + 1) {
        for (length = 0; at + length < end && at[length] != '\n' && at[length] != '\r';) {
            length++;
        }
        size_t plain = ascii_length(at, length);
        if (plain < length) {
            size_t from = plain > SAMPLE_LINE_BYTES / 2 ? plain - SAMPLE_LINE_BYTES / 2 : 0;
            evidence.count++;
            evidence.utf8_count += utf8_valid(at, length);
            text_append(evidence.lines, at + from, MIN(length - from, (size_t)EVIDENCE_BYTES));
            text_add_char(evidence.lines, '\n');
        }
    }
    return evidence;
}

/* The same lines as they are, as the guess reads them, and as Windows-1252 does. */
typedef struct {
    const char *raw, *guessed, *western;
} Readings;

/* How much a line helps a person to judge the guess. */
typedef enum { READS_ALIKE, READS_OTHERWISE, DOES_NOT_FIT } Telling;

static const char *next_line(const char *line) {
    line = strchrnul(line, '\n');
    return line + (*line != '\0');
}

static int question_marks(const char *line) {
    int count = 0;
    for (; *line && *line != '\n'; line++) {
        count += *line == '?';
    }
    return count;
}

static Telling telling_of(Readings line) {
    return question_marks(line.guessed) > question_marks(line.raw)                 ? DOES_NOT_FIT
           : strncmp(line.guessed, line.western, strcspn(line.guessed, "\n")) != 0 ? READS_OTHERWISE
                                                                                   : READS_ALIKE;
}

static void add_samples(Text *sample, int *count, Readings line, bool names, Telling least) {
    for (; *line.raw && *count < SAMPLE_LINES;
         line = (Readings){next_line(line.raw), next_line(line.guessed), next_line(line.western)}) {
        bool is_name = string_starts_with(line.raw, "[White \"") || string_starts_with(line.raw, "[Black \"");
        const char *from = is_name ? strchr(line.raw, '"') + 1 : line.raw;
        size_t size = MIN(strcspn(from, is_name ? "\"\n" : "\n"), (size_t)SAMPLE_LINE_BYTES);
        if (is_name == names && telling_of(line) >= least &&
            !memmem(text_string(sample), sample->length, from, size)) {
            text_append(sample, from, size);
            text_add_char(sample, '\n');
            ++*count;
        }
    }
}

/* A name that reads alike either way would vouch for a wrong guess, so those come last. */
static Text *choose_sample(Arena *arena, Readings lines) {
    Text *sample = text_in(arena);
    int count = 0;
    add_samples(sample, &count, lines, true, DOES_NOT_FIT);
    add_samples(sample, &count, lines, true, READS_OTHERWISE);
    add_samples(sample, &count, lines, false, READS_OTHERWISE);
    add_samples(sample, &count, lines, true, READS_ALIKE);
    add_samples(sample, &count, lines, false, READS_ALIKE);
    return sample;
}

static const char *detect(Arena *arena, const char *bytes, size_t length) {
    uchardet_t detector = uchardet_new();
    uchardet_handle_data(detector, bytes, length);
    uchardet_data_end(detector);
    const char *encoding = arena_strdup(arena, uchardet_get_charset(detector));
    uchardet_delete(detector);
    return encoding_check(encoding, &(Error){0}) == STATUS_OK ? encoding : NULL;
}

EncodingGuess encoding_guess(Arena *arena, const char *bytes, size_t length) {
    if (encoding_begins_wide(bytes, length)) {
        length = MIN(length, (size_t)SAMPLE_LINES * SAMPLE_LINE_BYTES);
        const char *encoding = detect(arena, bytes, length);
        bool marked = string_equal(encoding, "UTF-16") || string_equal(encoding, "UTF-32");
        return (EncodingGuess){marked ? encoding : NULL, marked, arena_copy(arena, bytes, length), length};
    }
    Evidence evidence = gather(arena, bytes, bytes + length);
    /* uchardet takes UTF-8 with fewer than six accents for something else, and gives up at one bad byte. */
    if (2 * evidence.utf8_count >= evidence.count) {
        return (EncodingGuess){UTF_8, true};
    }
    const char *encoding = detect(arena, evidence.lines->bytes, evidence.lines->length);
    if (encoding && string_starts_with(encoding, "UTF-")) {
        return (EncodingGuess){encoding, true};
    }
    const Text *raw = evidence.lines;
    Readings lines = {raw->bytes,
                      encoding_preview(arena, encoding ? encoding : WESTERN, raw->bytes, raw->length),
                      encoding_preview(arena, WESTERN, raw->bytes, raw->length)};
    /* On a few names uchardet cannot tell apart the encodings that agree on them, and then it does not
     * matter. */
    if (string_equal(encoding, "ISO-8859-1") || (encoding && string_equal(lines.guessed, lines.western))) {
        return (EncodingGuess){WESTERN, true};
    }
    const Text *sample = choose_sample(arena, lines);
    return (EncodingGuess){encoding, false, text_string(sample), sample->length};
}
