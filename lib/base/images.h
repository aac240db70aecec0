/* The kind and size of a picture, from its header alone. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
    const char *media_type;
    int width, height;
} ImageHeader;

/* False unless it is a PNG, JPEG or GIF. */
bool image_read_header(const uint8_t *bytes, size_t length, ImageHeader *header);
