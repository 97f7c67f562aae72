/* Stands in for engine/base/pages.c, as WebAssembly has no mappings. */
#include "base/pages.h"

#include <stdlib.h>
#include <string.h>

void *pages_allocate(size_t bytes) {
    enum { PAGE = 4096 };
    void *pages = aligned_alloc(PAGE, bytes + -bytes % PAGE);
    return pages ? memset(pages, 0, bytes) : NULL;
}

void pages_free(void *pages, size_t bytes) {
    (void)bytes;
    free(pages);
}
