/* What the engine and its frontends do about the signals and streams that they start with. */
#ifndef BASE_PROGRAM_H
#define BASE_PROGRAM_H

#include <stdbool.h>

/* For a parameter that a handler has only because its table asks for it. */
#define UNUSED __attribute__((unused))

enum { EXIT_USAGE = 2, LAST_WORDS_SIZE = 512 };

/* Turns SIGPIPE and SIGXFSZ into failing writes, and hands SIGINT, SIGTERM, SIGHUP and SIGQUIT to
 * `on_signal`, unless they are ignored, as under nohup. `name` is for messages, and must last. */
void program_init(const char *name, void (*on_signal)(int));

/* What follows the message of program_die_of. Only for a program with one thread. */
void program_set_last_words(const char *text);

/* What program_die_of calls first, or NULL. It must be safe in a signal handler. */
void program_on_death(void (*restore)(void));

/* For a signal handler: removes any draft of a file, names the signal, and calls program_raise. */
_Noreturn void program_die_of(int number);

/* Lets the signal end the program. Unlike exit(), that tells a calling script to stop too. */
_Noreturn void program_raise(int number);

/* Whether the stream goes to a terminal that obeys escape codes, which TERM=dumb denies. */
bool stream_takes_escapes(int descriptor);

#endif
