/* The `book` subcommand. */
#ifndef CLI_BOOK_H
#define CLI_BOOK_H

#include "fourfold.h"

/* `argv` starts with the subcommand's name. Returns the exit status. */
int book_run(Engine *engine, int argc, char **argv);

#endif
