/* What the protocol and the subcommands need from the operating system, and how they end when it
 * lets them down. */
#ifndef SYSTEM_PROCESS_H
#define SYSTEM_PROCESS_H

#include <pthread.h>

#include "rules/program.h"

#define PROGRAM_NAME "fourfold-engine"

/* Prints the cause on stderr and exits with 1, from any thread. */
_Noreturn void process_fail(const char *format, ...) __attribute__((format(printf, 1, 2)));

/* Flushes stdout, or fails. */
void process_flush(void);

/* Starts a thread whose stack is the same on every system, or fails. */
pthread_t process_start_thread(void *(*run)(void *), void *context);

/* Calls `on_gone`, on another thread, when nobody reads stdout any more. A long search writes
 * nothing, so it would not find out by itself. For one use only; `context` must last. */
void process_watch_output(void (*on_gone)(void *), void *context);

/* Seconds since some fixed moment. */
double process_seconds(void);

#endif
