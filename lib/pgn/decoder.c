#include "lib/pgn/decoder.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "lib/base/macros.h"
#include "lib/pgn/unpacker.h"
#include "lib/pgn/window.h"

enum {
    GUESS_BYTES = 2 * 1024 * 1024,
    LINE_BYTES = 4096,
    LONGEST_CHARACTER = 8,
    /* A byte that does not fit becomes this, which UTF-8 never has, and two hexadecimal digits. */
    MISFIT = 0xff,
    MISFIT_BYTES = 3,
};

/* The text from `start` on was read in this encoding. */
typedef struct Span {
    int64_t start;
    const char *encoding;
    iconv_t forth, back; /* NULL for UTF-8, which passes as it is */
    size_t unit;         /* the bytes of a space */
    const struct Span *earlier;
} Span;

struct Decoder {
    Arena arena; /* its own, as it may be read on another thread than it was opened on */
    Unpacker *unpacker;
    const char *named;
    Window in; /* on the member in hand */
    bool in_member, at_member_start, ended;
    bool settled; /* until then the member has been plain ASCII */
    size_t plain; /* the bytes at the window's start that are known to be so */
    const Span *span;
    int64_t offset;
    EncodingGuess guess;
    Error failure; /* kept until the bytes before it have been handed over */
};

static void close_span(void *resource) {
    iconv_close(((Span *)resource)->forth);
    iconv_close(((Span *)resource)->back);
}

static size_t space_bytes(iconv_t back) {
    char space[] = " ", bytes[2 * LONGEST_CHARACTER];
    size_t room = sizeof bytes;
    iconv(back, &(char *){space}, &(size_t){1}, &(char *){bytes}, &room);
    return MAX(sizeof bytes - room, 1U);
}

static void settle(Decoder *decoder, const char *encoding) {
    decoder->settled = true;
    if (decoder->span && string_equal(decoder->span->encoding, encoding)) {
        return;
    }
    Span *span = ARENA_NEW(&decoder->arena, Span, 1);
    *span = (Span){decoder->offset, arena_strdup(&decoder->arena, encoding), .earlier = decoder->span};
    decoder->span = span;
    if (strcasecmp(encoding, UTF_8) != 0) {
        span->forth = iconv_open(UTF_8, encoding);
        span->back = iconv_open(encoding, UTF_8);
        arena_defer(&decoder->arena, close_span, span);
        space_bytes(span->back); /* the first may bring a byte order mark */
        span->unit = space_bytes(span->back);
    }
}

static void fill(Decoder *decoder, size_t wanted) {
    decoder->in.ended |= window_want(&decoder->in, wanted, &decoder->failure) != STATUS_OK;
}

static void describe_doubt(Decoder *decoder, Arena *arena) {
    EncodingGuess *guess = &decoder->guess;
    if (!guess->encoding) {
        error_set(&decoder->failure, STATUS_ILLEGAL, "encoding_unsure",
                  "The file's encoding cannot be told; name it with --encoding.%s",
                  encoding_begins_wide(guess->sample, guess->sample_length)
                      ? " It may be UTF-16LE, or else no text: of archives, zip, 7z and tar are read."
                      : "");
        return;
    }
    const char *text = encoding_preview(arena, guess->encoding, guess->sample, guess->sample_length);
    error_set(&decoder->failure, STATUS_ILLEGAL, "encoding_unsure",
              "The file's encoding seems to be %s; confirm it with --encoding %s, or name another. It would "
              "read \"%.*s\".",
              guess->encoding, guess->encoding, (int)strcspn(text, "\n"), text);
}

static void guess_encoding(Decoder *decoder) {
    Window *in = &decoder->in;
    Arena scratch = {0};
    fill(decoder, GUESS_BYTES);
    EncodingGuess guess = encoding_guess(&scratch, in->at, MIN(window_size(in), (size_t)GUESS_BYTES));
    if (guess.trusted) {
        settle(decoder, guess.encoding);
    } else {
        in->at = in->end;
        in->ended = true;
    }
    if (!guess.trusted && decoder->failure.status == STATUS_OK) {
        decoder->guess = (EncodingGuess){arena_strdup(&decoder->arena, guess.encoding), false,
                                         arena_copy(&decoder->arena, guess.sample, guess.sample_length),
                                         guess.sample_length};
        describe_doubt(decoder, &scratch);
    }
    arena_reset(&scratch);
}

/* Passes whole lines of ASCII, which every likely encoding reads alike. */
static size_t pass_plain(Decoder *decoder, char *buffer, size_t capacity) {
    Window *in = &decoder->in;
    if (!decoder->plain && !(decoder->at_member_start && encoding_begins_wide(in->at, window_size(in)))) {
        size_t run = ascii_length(in->at, window_size(in)), lines = run;
        while (lines && in->at[lines - 1] != '\n' && in->at[lines - 1] != '\r') {
            lines--;
        }
        decoder->plain = lines || run < window_size(in) ? lines : run;
    }
    decoder->at_member_start = false;
    if (!decoder->plain) {
        guess_encoding(decoder);
    }
    size_t length = window_take(in, buffer, MIN(capacity, decoder->plain));
    decoder->plain -= length;
    return length;
}

static size_t convert(Decoder *decoder, char *buffer, size_t capacity) {
    Window *in = &decoder->in;
    const char *before = in->at;
    size_t left = window_size(in), room = capacity;
    iconv(decoder->span->forth, &in->at, &left, &(char *){buffer}, &room);
    if (in->at > before || room < capacity) {
        encoding_spoil_controls(buffer, decoder->span->unit == 1 ? capacity - room : 0);
        return capacity - room;
    }

    in->at += MIN(decoder->span->unit, left);
    return (size_t)snprintf(buffer, capacity, "%c%02x", MISFIT, (unsigned char)*before);
}

/* Gives the last character, where iconv held it back for an accent, and then a blank line if more follows. */
static size_t next_member(Decoder *decoder, char *buffer, size_t capacity) {
    char *out = buffer;
    if (decoder->settled && decoder->span->forth) {
        iconv(decoder->span->forth, NULL, NULL, &out, &(size_t){capacity - sizeof "\n\n"});
    }
    bool found = false;
    decoder->ended = unpacker_next(decoder->unpacker, &found, &decoder->failure) != STATUS_OK || !found;
    if (!decoder->ended && decoder->in_member) {
        out = stpcpy(out, "\n\n");
    }
    decoder->in_member = decoder->at_member_start = true;
    decoder->in.ended = decoder->ended;
    decoder->settled = false;
    if (decoder->named) {
        settle(decoder, decoder->named);
    }
    return (size_t)(out - buffer);
}

static Status read_text(void *context, char *buffer, size_t capacity, size_t *length, Error *error) {
    Decoder *decoder = context;
    while (*length == 0) {
        fill(decoder, LINE_BYTES);
        if (window_size(&decoder->in)) {
            *length = !decoder->settled      ? pass_plain(decoder, buffer, capacity)
                      : decoder->span->forth ? convert(decoder, buffer, capacity)
                                             : window_take(&decoder->in, buffer, capacity);
        } else if (decoder->failure.status != STATUS_OK) {
            *error = decoder->failure;
            return error->status;
        } else if (decoder->ended) {
            break;
        } else {
            *length = next_member(decoder, buffer, capacity);
        }
    }
    decoder->offset += (int64_t)*length;
    return STATUS_OK;
}

static void release(void *decoder) {
    arena_reset(&((Decoder *)decoder)->arena);
}

Status decoder_open(Arena *arena, Source file, const char *suffix, const TextOptions *options,
                    Decoder **opened, Error *error) {
    static const TextOptions DEFAULTS;
    options = options ? options : &DEFAULTS;
    TRY(encoding_check(options->encoding, error));
    Decoder *decoder = *opened = ARENA_NEW(arena, Decoder, 1);
    arena_defer(arena, release, decoder);
    decoder->named = arena_strdup(arena, options->encoding);
    decoder->unpacker = unpacker_open(arena, file, suffix, options->max_bytes);
    decoder->in = window_over(arena, unpacker_source(decoder->unpacker), 2 * (size_t)GUESS_BYTES);
    decoder->in.ended = true;
    return STATUS_OK;
}

Source decoder_source(Decoder *decoder) {
    return (Source){read_text, decoder};
}

const EncodingGuess *decoder_doubt(const Decoder *decoder) {
    return decoder->guess.sample ? &decoder->guess : NULL;
}

static const Span *span_before(const Decoder *decoder, int64_t end) {
    const Span *span = decoder->span;
    while (span->earlier && span->start >= end) {
        span = span->earlier;
    }
    return span;
}

const char *decoder_encoding(const Decoder *decoder, int64_t end) {
    return span_before(decoder, end)->encoding;
}

const char *decoder_original(const Decoder *decoder, int64_t end, Arena *arena, const char *record) {
    const Span *span = span_before(decoder, end);
    if (span->unit != 1) {
        return record;
    }
    size_t left = strlen(record), room = LONGEST_CHARACTER * left;
    char *bytes = arena_alloc(arena, room + 1), *out = bytes, *in = arena_strdup(arena, record);
    encoding_restore_controls(in);
    while (iconv(span->back, &in, &left, &out, &room) == (size_t)-1 && errno != E2BIG && room) {
        bool misfit = (unsigned char)*in == MISFIT && left >= MISFIT_BYTES;
        *out++ = (char)(misfit ? strtol((char[]){in[1], in[2], '\0'}, NULL, 16) : '?');
        room--;
        in += misfit ? MISFIT_BYTES : 1;
        left -= misfit ? MISFIT_BYTES : 1;
    }
    iconv(span->back, NULL, NULL, &out, &room);
    return bytes;
}

static Status read_whole(Arena *arena, const char *path, const char *suffix, const TextOptions *options,
                         Text *content, Error *error) {
    Source file;
    Decoder *decoder;
    TRY(source_open_file(arena, path, &file, error));
    TRY(decoder_open(arena, file, suffix, options, &decoder, error));
    char buffer[BUFSIZ];
    for (size_t length = 1; length;) {
        TRY(source_read(decoder_source(decoder), buffer, sizeof buffer, &length, error));
        text_append(content, buffer, length);
    }
    return STATUS_OK;
}

Status decoder_read_file(const char *path, const char *suffix, const TextOptions *options, Text *content,
                         Error *error) {
    Arena arena = {0};
    Status status = read_whole(&arena, path, suffix, options, content, error);
    arena_reset(&arena);
    return status;
}
