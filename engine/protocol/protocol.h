/* UCI and UGI on stdin and stdout, as protocol.md describes them. */
#ifndef PROTOCOL_PROTOCOL_H
#define PROTOCOL_PROTOCOL_H

#include "fourfold.h"

/* Returns after quit or the end of input. */
void protocol_run(Engine *engine);

#endif
