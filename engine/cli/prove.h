/* The subcommand `prove`. */
#ifndef CLI_PROVE_H
#define CLI_PROVE_H

#include "fourfold.h"

/* `argv` starts with the subcommand's name. Returns the exit status. */
int prove_run(Engine *engine, int argc, char **argv);

#endif
