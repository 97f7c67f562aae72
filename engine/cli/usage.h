/* The options of a subcommand, each declared once for both parsing and --help. */
#ifndef CLI_USAGE_H
#define CLI_USAGE_H

#include "base/error.h"

enum { MAX_FLAGS = 24 };

typedef struct {
    char letter;       /* for "-w"; may be 0 */
    const char *name;  /* for "--weak"; may be NULL */
    const char *value; /* what help calls its value; NULL if it takes none */
    const char *purpose;
} UsageFlag;

typedef struct {
    const char *introduction, *examples; /* help, before and after the flags */
    UsageFlag flags[MAX_FLAGS];          /* ends at the first without a purpose */
    /* `flag` is an index into `flags`. */
    bool (*apply)(void *settings, int flag, const char *value, Error *error);
} Usage;

/* Applies the flags in `argv`, which starts with the subcommand's name, and returns the index of
 * the first operand. Exits after --help and after wrong usage. */
int usage_parse(const Usage *usage, void *settings, int argc, char **argv);

/* Reports wrong usage of a subcommand, or of the program if that is NULL. Returns EXIT_USAGE. */
int usage_refuse(const char *subcommand, const Error *error);

#endif
