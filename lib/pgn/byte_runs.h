/* Classes eight bytes at once. A loop over the bytes of a short token mispredicts its end nearly every time.
 */
#pragma once

#include <endian.h>
#include <stdint.h>
#include <string.h>

enum { RUN_BYTES = 7 };

static inline uint64_t load_bytes(const char *at) {
    uint64_t bytes;
    memcpy(&bytes, at, sizeof bytes);
    return le64toh(bytes);
}

#define EACH_BYTE(byte) (0x0101010101010101U * (byte))

/* The high bit of each byte that lies in [low, high]; bytes outside ASCII never do. */
static inline uint64_t bytes_within(uint64_t bytes, unsigned low, unsigned high) {
    uint64_t seven_bits = bytes & EACH_BYTE(0x7f);
    return (seven_bits + EACH_BYTE(0x80 - low)) & ~(seven_bits + EACH_BYTE(0x7f - high)) & ~bytes &
           EACH_BYTE(0x80);
}

/* How many of the first RUN_BYTES in a row have their high bit in `marks`. */
static inline int leading_run(uint64_t marks) {
    return __builtin_ctzll((~marks & EACH_BYTE(0x80)) | (uint64_t)1 << 63) / 8;
}
