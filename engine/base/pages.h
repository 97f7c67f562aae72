/* Zeroed memory for tables, on huge pages where the system has them. One of those is quicker to
 * get than the small pages that a short search would touch, and spares the address cache. */
#ifndef BASE_PAGES_H
#define BASE_PAGES_H

#include <stddef.h>

/* NULL if the memory cannot be had. */
void *pages_allocate(size_t bytes);

void pages_free(void *pages, size_t bytes);

#endif
