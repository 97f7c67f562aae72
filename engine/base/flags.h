/* Command-line flags, each declared once for parsing and for --help:
 *
 *     Flag flags[] = {
 *         {"--weak", NULL, "only win, draw or loss", FLAG_SWITCH(&weak), .letter = 'w'},
 *         {"--threads", "N", "solve on N threads", FLAG_INT(&threads, 1, MAX_THREADS)},
 *         {0}};
 */
#ifndef BASE_FLAGS_H
#define BASE_FLAGS_H

#include "base/text.h"

/* A flag as it was typed. */
typedef struct {
    const char *name; /* what an error calls it */
    char **words;     /* its value; only flags_next_clause() gives more than one */
    int count;
} Clause;

typedef struct Flag Flag;
typedef bool FlagReader(const Flag *flag, const Clause *clause, Error *error);

/* A list of flags ends at the first without a reader. */
struct Flag {
    const char *name;    /* with its dashes */
    const char *value;   /* what help calls it; NULL if there is none; "..." for any number */
    const char *purpose; /* may have several lines; NULL hides the flag from help */
    FlagReader *read;
    void *target;
    long long least, most;
    char letter; /* a short form, for flags_parse_gnu() */
    bool given;  /* set by parsing */
};

FlagReader flag_read_switch, flag_read_text, flag_read_int, flag_read_long, flag_read_shard;

/* The conditional has the compiler check the target's type. */
#define FLAG_AS(Type, reader, to) .read = (reader), .target = 1 ? (to) : (Type *)NULL
#define FLAG_WITH(reader, to) FLAG_AS(void, reader, to)
#define FLAG_SWITCH(to) FLAG_AS(bool, flag_read_switch, to)
#define FLAG_TEXT(to) FLAG_AS(const char *, flag_read_text, to)
#define FLAG_SHARD(to) FLAG_AS(Shard, flag_read_shard, to)
#define FLAG_INT(to, a, b) FLAG_AS(int, flag_read_int, to), .least = (a), .most = (b)
#define FLAG_LONG(to, a, b) FLAG_AS(long long, flag_read_long, to), .least = (a), .most = (b)

/* "NAME must be CHOICES, not 'VALUE'". Returns false. */
bool flag_refuse(const Clause *clause, const char *choices, Error *error);

/* By the rules of getopt_long(). Returns the operands, or NULL for wrong usage. */
char **flags_parse_gnu(Flag *flags, int argc, char **argv, Error *error);

/* "--name value" or "--name=value". No operands, and no abbreviations, which each new flag could
 * make ambiguous. */
bool flags_parse_exact(Flag *flags, char **arguments, Error *error);

/* As in cutechess-cli, a flag owns the words up to the next, and two dashes are as good as one.
 * Takes the clause at `*arguments` and moves past it. */
Clause flags_next_clause(char ***arguments);

/* The error does not name the flag. */
bool flags_apply_clause(Flag *flags, Clause clause, Error *error);

/* A line for each, with the purposes lined up at `column`. */
void flags_print(const Flag *flags, int column);

#endif
