#include "lib/base/utf8.h"

#include <string.h>

int utf8_decode(const char *bytes, size_t available, uint32_t *character) {
    static const uint32_t SMALLEST[] = {0, 0, 0x80, 0x800, 0x10000};
    if (!available) {
        return 0;
    }
    unsigned char lead = (unsigned char)bytes[0];
    if (lead < 0x80) {
        *character = lead;
        return 1;
    }
    int length = lead >= 0xf0 ? 4 : lead >= 0xe0 ? 3 : 2;
    if (lead < 0xc0 || lead > 0xf4 || (size_t)length > available) {
        return 0;
    }
    uint32_t value = lead & (0x7fU >> length);
    for (int i = 1; i < length; i++) {
        if ((bytes[i] & 0xc0) != 0x80) {
            return 0;
        }
        value = value << 6 | (bytes[i] & 0x3fU);
    }
    if (value < SMALLEST[length] || value > 0x10ffff || (value >= 0xd800 && value <= 0xdfff)) {
        return 0;
    }
    *character = value;
    return length;
}

bool utf8_valid(const char *bytes, size_t length) {
    uint32_t character;
    for (size_t at = 0; at < length;) {
        int size = utf8_decode(bytes + at, length - at, &character);
        if (!size) {
            return false;
        }
        at += size;
    }
    return true;
}

size_t utf8_length(const char *string) {
    size_t length = 0;
    for (; *string; string++) {
        length += (*string & 0xc0) != 0x80;
    }
    return length;
}

bool utf8_is_one_line(const char *string) {
    for (const char *end = string + strlen(string); string < end;) {
        uint32_t c;
        int size = utf8_decode(string, end - string, &c);
        if (!size || c < 0x20 || (c >= 0x7f && c <= 0x9f) || (c >= 0x2028 && c <= 0x202e)) {
            return false;
        }
        string += size;
    }
    return true;
}

void utf8_repair(char *string) {
    for (const char *end = string + strlen(string); string < end;) {
        uint32_t character;
        int size = utf8_decode(string, end - string, &character);
        if (!size) {
            *string = '?';
        }
        string += size ? size : 1;
    }
}
