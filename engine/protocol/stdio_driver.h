/* A session on stdin and stdout. A thread of its own reads, acts on what cannot wait (stop,
 * ponderhit, quit, and isready during a search) and queues the rest for the calling thread. */
#ifndef PROTOCOL_STDIO_DRIVER_H
#define PROTOCOL_STDIO_DRIVER_H

#include "fourfold.h"

/* Returns after quit or the end of input. Once for each process. */
void stdio_driver_run(Engine *engine);

#endif
