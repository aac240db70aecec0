/* The stage that unpacks gzip and zstd. Both may hold several members, as joined files do. */
#include <inttypes.h>
#include <string.h>
#include <zlib.h>
#include <zstd.h>

#include "lib/base/macros.h"
#include "lib/pgn/window.h"

enum {
    WINDOW_BYTES = 256 * 1024,
    MAGIC_BYTES = 6,
    GZIP_WINDOW_BITS = 15 + 16,
    MEGABYTE = 1024 * 1024,
    /* Real PGN packs 4 to 8 times. */
    MAX_RATIO = 200,
    RATIO_FREE_BYTES = 256 * MEGABYTE,
};

typedef enum { FORMAT_UNKNOWN, FORMAT_PLAIN, FORMAT_GZIP, FORMAT_ZSTD } Format;

typedef struct {
    const char *magic, *name;
    Format format; /* FORMAT_UNKNOWN for one that we only name */
} Signature;

typedef struct {
    Window in;
    Format format;
    z_stream gzip;
    ZSTD_DStream *zstd;
    bool inside_member;
    const char *damage; /* reported once the bytes before it have been handed over */
    int64_t packed_bytes, unpacked_bytes, max_bytes;
} Unpacker;

static void release(void *context) {
    Unpacker *unpacker = context;
    if (unpacker->format == FORMAT_GZIP) {
        inflateEnd(&unpacker->gzip);
    }
    ZSTD_freeDStream(unpacker->zstd);
}

static const Signature *find_signature(const char *bytes, size_t length) {
    static const Signature SIGNATURES[] = {
        {"\x1f\x8b", "gzip", FORMAT_GZIP},
        {"\x28\xb5\x2f\xfd", "zstd", FORMAT_ZSTD},
        {"\x50\x2a\x4d\x18", "zstd", FORMAT_ZSTD}, /* a skippable frame, with which pzstd begins */
        {"PK\x03\x04", "zip"},
        {"BZh91A", "bzip2"},
        {"\xfd\x37zXZ", "xz"},
        {"7z\xbc\xaf\x27\x1c", "7z"},
        {"Rar!\x1a", "RAR"},
    };
    for (int i = 0; i < COUNT_OF(SIGNATURES); i++) {
        size_t size = strlen(SIGNATURES[i].magic);
        if (length >= size && memcmp(bytes, SIGNATURES[i].magic, size) == 0) {
            return &SIGNATURES[i];
        }
    }
    return NULL;
}

bool source_is_packed(const char *bytes, size_t length) {
    return find_signature(bytes, length) != NULL;
}

static Status find_format(Unpacker *unpacker, Error *error) {
    TRY(window_want(&unpacker->in, MAGIC_BYTES, error));
    const Signature *signature = find_signature(unpacker->in.at, window_size(&unpacker->in));
    unpacker->format = signature ? signature->format : FORMAT_PLAIN;
    bool ready = true;
    if (unpacker->format == FORMAT_GZIP) {
        ready = inflateInit2(&unpacker->gzip, GZIP_WINDOW_BITS) == Z_OK;
    } else if (unpacker->format == FORMAT_ZSTD) {
        unpacker->zstd = ZSTD_createDStream();
        ready = unpacker->zstd != NULL;
    } else if (signature) {
        return FAIL(error, STATUS_MALFORMED, "file_format",
                    "This is a %s archive. Unpack it first; only .gz and .zst are read as they are.",
                    signature->name);
    }
    return ready ? STATUS_OK
                 : FAIL(error, STATUS_INTERNAL, "internal", "There is no memory to unpack the file.");
}

static size_t step_gzip(Unpacker *unpacker, char *buffer, size_t capacity) {
    z_stream *stream = &unpacker->gzip;
    stream->next_in = (Bytef *)unpacker->in.at;
    stream->avail_in = (uInt)window_size(&unpacker->in);
    stream->next_out = (Bytef *)buffer;
    stream->avail_out = (uInt)MIN(capacity, (size_t)WINDOW_BYTES);
    int code = inflate(stream, Z_NO_FLUSH);
    unpacker->in.at = (char *)stream->next_in;
    size_t length = (size_t)((char *)stream->next_out - buffer);
    unpacker->inside_member = code != Z_STREAM_END;
    if (code == Z_STREAM_END) {
        inflateReset(stream);
    } else if (code != Z_OK && code != Z_BUF_ERROR) {
        unpacker->damage = stream->msg ? stream->msg : "not gzip";
    }
    return length;
}

static size_t step_zstd(Unpacker *unpacker, char *buffer, size_t capacity) {
    ZSTD_inBuffer in = {unpacker->in.at, window_size(&unpacker->in), 0};
    ZSTD_outBuffer out = {buffer, capacity, 0};
    size_t hint = ZSTD_decompressStream(unpacker->zstd, &out, &in);
    unpacker->in.at += in.pos;
    unpacker->inside_member = hint != 0;
    if (ZSTD_isError(hint)) {
        unpacker->damage = ZSTD_getErrorName(hint);
    }
    return out.pos;
}

static Status unpack(Unpacker *unpacker, char *buffer, size_t capacity, size_t *length, Error *error) {
    while (*length == 0) {
        if (unpacker->damage) {
            return FAIL(error, STATUS_MALFORMED, "file_damaged", "The packed file is damaged: %s.",
                        unpacker->damage);
        }
        TRY(window_want(&unpacker->in, 1, error));
        size_t available = window_size(&unpacker->in);
        if (!available && !unpacker->inside_member) {
            break;
        }
        *length = (unpacker->format == FORMAT_GZIP ? step_gzip : step_zstd)(unpacker, buffer, capacity);
        unpacker->packed_bytes += (int64_t)(available - window_size(&unpacker->in));
        if (!available && !*length && unpacker->inside_member) {
            unpacker->damage = "it is truncated";
        }
    }
    return STATUS_OK;
}

static Status read_unpacked(void *context, char *buffer, size_t capacity, size_t *length, Error *error) {
    Unpacker *unpacker = context;
    if (unpacker->format == FORMAT_UNKNOWN) {
        TRY(find_format(unpacker, error));
    }
    if (unpacker->format != FORMAT_PLAIN) {
        TRY(unpack(unpacker, buffer, capacity, length, error));
    } else if (window_size(&unpacker->in)) {
        *length = window_take(&unpacker->in, buffer, capacity);
    } else if (!unpacker->in.ended) {
        TRY(source_read(unpacker->in.source, buffer, capacity, length, error));
    }
    unpacker->unpacked_bytes += (int64_t)*length;
    if (unpacker->max_bytes && unpacker->unpacked_bytes > unpacker->max_bytes) {
        return FAIL(error, STATUS_TOO_LARGE, "file_too_large",
                    "Unpacked, the file passes the limit of %" PRId64 " MB.", unpacker->max_bytes / MEGABYTE);
    }
    if (unpacker->format != FORMAT_PLAIN && unpacker->unpacked_bytes > RATIO_FREE_BYTES &&
        unpacker->unpacked_bytes / MAX_RATIO > unpacker->packed_bytes) {
        return FAIL(error, STATUS_TOO_LARGE, "file_too_large",
                    "The file unpacks to over %d times its size, which passes the limit.", MAX_RATIO);
    }
    return STATUS_OK;
}

Source source_unpacked(Arena *arena, Source packed, int64_t max_bytes) {
    Unpacker *unpacker = ARENA_NEW(arena, Unpacker, 1);
    *unpacker = (Unpacker){.in = window_over(arena, packed, WINDOW_BYTES), .max_bytes = max_bytes};
    arena_defer(arena, release, unpacker);
    return (Source){read_unpacked, unpacker};
}
