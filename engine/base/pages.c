#define _DEFAULT_SOURCE /* anonymous mappings and huge pages */
#define _DARWIN_C_SOURCE
#include "base/pages.h"

#include <stdint.h>
#include <sys/mman.h>

enum { HUGE_PAGE = 1 << 21 };

static size_t in_whole_pages(size_t bytes) { return bytes + -bytes % HUGE_PAGE; }

void *pages_allocate(size_t bytes) {
    bytes = in_whole_pages(bytes);
    char *mapping =
        mmap(NULL, bytes + HUGE_PAGE, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (mapping == MAP_FAILED) return NULL;
    size_t skipped = -(uintptr_t)mapping % HUGE_PAGE;
    if (skipped) munmap(mapping, skipped);
    munmap(mapping + skipped + bytes, HUGE_PAGE - skipped);
#ifdef MADV_HUGEPAGE
    madvise(mapping + skipped, bytes, MADV_HUGEPAGE);
#endif
    return mapping + skipped;
}

void pages_free(void *pages, size_t bytes) { munmap(pages, in_whole_pages(bytes)); }
