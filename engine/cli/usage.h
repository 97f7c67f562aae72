/* The command line of a subcommand: its flags, --help and wrong usage. */
#ifndef CLI_USAGE_H
#define CLI_USAGE_H

#include "base/flags.h"
#include "fourfold.h"

typedef struct {
    const char *introduction, *examples; /* help, before and after the flags */
    Flag flags[32];                      /* with room to spare for --help and the end */
} Usage;

/* Applies the flags in `argv`, which starts with the subcommand's name, and returns the operands.
 * Exits after --help and after wrong usage. */
char **usage_parse(Usage *usage, int argc, char **argv);

/* Reports wrong usage of a subcommand, or of the program if that is NULL. Returns EXIT_USAGE. */
int usage_refuse(const char *subcommand, const Error *error);

/* --kernel, which sets the engine's at once. */
Flag usage_kernel_flag(Engine *engine);

#endif
