/* The `solve` subcommand. */
#ifndef CLI_SOLVE_H
#define CLI_SOLVE_H

#include "fourfold.h"

/* `argv` starts with the subcommand's name. Returns the exit status. */
int solve_run(Engine *engine, int argc, char **argv);

#endif
