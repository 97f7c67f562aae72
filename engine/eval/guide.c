#include "eval/guide.h"

#include <assert.h>
#include <string.h>

#include "base/embed.h"
#include "eval/for_kernel.h"

EMBED(built_in_guide, "engine/eval/guide.bin");
static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "the weights are used as they are stored");

#define HAS(planes, plane) ((planes) >> (plane)&1)
#define PAIRS(planes) (HAS(planes, IN_PAIR) ? 1 + ((planes) >> IN_PAIRS & 7) : 0)
#define OTHERS(planes)                                                                             \
    ((planes) >> IN_SINGLE & 3 ? ((planes) >> IN_SINGLE & 3) + 3 * HAS(planes, IN_TIMELY_LINE) : 0)
#define KIND(planes)                                                                               \
    (HAS(planes, IN_THREAT) ? HAS(planes, IN_PAIR) : 2 + 7 * PAIRS(planes) + OTHERS(planes))
#define KINDS_4(first) KIND(first), KIND((first) + 1), KIND((first) + 2), KIND((first) + 3)
#define KINDS_16(first)                                                                            \
    KINDS_4(first), KINDS_4((first) + 4), KINDS_4((first) + 8), KINDS_4((first) + 12)
#define KINDS_64(first)                                                                            \
    KINDS_16(first), KINDS_16((first) + 16), KINDS_16((first) + 32), KINDS_16((first) + 48)

const uint8_t KIND_OF_PLANES[] = {KINDS_64(0), KINDS_64(64), KINDS_64(128), KINDS_64(192)};

Guide guide_built_in(const char *kernel) {
    assert(!strcmp((const char *)built_in_guide, GUIDE_HEADER));
    return (Guide){(const GuideNetwork *)(built_in_guide + GUIDE_HEADER_BYTES),
                   FOR_KERNEL(predict, kernel)};
}
