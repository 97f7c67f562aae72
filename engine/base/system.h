/* What the protocol and the subcommands need from the operating system, and how they end when it
 * lets them down. */
#ifndef BASE_SYSTEM_H
#define BASE_SYSTEM_H

#include <pthread.h>

#include "base/program.h"

#define PROGRAM_NAME "fourfold-engine"

/* Prints the cause on stderr and exits with 1, from any thread. */
_Noreturn void system_fail(const char *format, ...) __attribute__((format(printf, 1, 2)));

/* Flushes stdout, or fails. */
void system_flush(void);

/* How many processors this program may run on. */
int system_processors(void);

/* Starts a thread whose stack is the same on every system. Returns 0 or an error number. */
int system_try_thread(pthread_t *thread, void *(*run)(void *), void *context);

/* The same, but it fails instead. */
pthread_t system_start_thread(void *(*run)(void *), void *context);

/* Calls `on_gone`, on another thread, when nobody reads stdout any more. A long search writes
 * nothing, so it would not find out by itself. For one use only; `context` must last. */
void system_watch_output(void (*on_gone)(void *), void *context);

#endif
