/* The `bench` subcommand. */
#ifndef CLI_BENCH_H
#define CLI_BENCH_H

#include "fourfold.h"

/* `argv` starts with the subcommand's name. Returns the exit status. */
int bench_run(Engine *engine, int argc, char **argv);

#endif
