/* The checksum of the stored formats. */
#ifndef BASE_CHECKSUM_H
#define BASE_CHECKSUM_H

#include <stddef.h>
#include <stdint.h>

/* CRC-32, as in zlib. */
static inline uint32_t checksum(const void *bytes, size_t count) {
    uint32_t remainder = UINT32_MAX;
    for (size_t i = 0; i < count; i++) {
        remainder ^= ((const uint8_t *)bytes)[i];
        for (int bit = 0; bit < 8; bit++)
            remainder = remainder >> 1 ^ (0xEDB88320 & -(remainder & 1));
    }
    return ~remainder;
}

#endif
