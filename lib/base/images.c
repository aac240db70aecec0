#include "lib/base/images.h"

#include <string.h>

enum { SHORTEST_HEADER = 26, JPEG_FRAME_BYTES = 9 };

static int high_first(const uint8_t *bytes) {
    return bytes[0] << 8 | bytes[1];
}

static bool is_jpeg_frame(uint8_t marker) {
    return (marker & 0xf0) == 0xc0 && marker != 0xc4 && marker != 0xc8 && marker != 0xcc;
}

static bool read_jpeg(const uint8_t *bytes, size_t length, ImageHeader *header) {
    for (size_t at = 2; at + JPEG_FRAME_BYTES <= length && bytes[at] == 0xff;) {
        if (is_jpeg_frame(bytes[at + 1])) {
            *header = (ImageHeader){"image/jpeg", high_first(bytes + at + 7), high_first(bytes + at + 5)};
            return true;
        }
        at += bytes[at + 1] == 0xff ? 1 : 2 + (size_t)high_first(bytes + at + 2);
    }
    return false;
}

bool image_read_header(const uint8_t *bytes, size_t length, ImageHeader *header) {
    if (length < SHORTEST_HEADER) {
        return false;
    }
    if (memcmp(bytes, "\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0", 18) == 0 && high_first(bytes + 20) == 0) {
        *header = (ImageHeader){"image/png", high_first(bytes + 18), high_first(bytes + 22)};
        return true;
    }
    if (memcmp(bytes, "GIF87a", 6) == 0 || memcmp(bytes, "GIF89a", 6) == 0) {
        *header = (ImageHeader){"image/gif", bytes[6] | bytes[7] << 8, bytes[8] | bytes[9] << 8};
        return true;
    }
    return high_first(bytes) == 0xffd8 && read_jpeg(bytes, length, header);
}
