/* Starting and ending child processes so that none is left behind, whatever ends this program. */
#ifndef COMMON_CHILDREN_H
#define COMMON_CHILDREN_H

#include <sys/types.h>

#include "base/error.h"

enum { MAX_CHILDREN = 1024 };

/* Call once, before any child starts. It calls program_init. From then on exit() ends all children,
 * and so does a fatal signal. */
bool children_init(const char *name, Error *error);

/* The next fatal signal only calls children_interrupt, and the one after it ends the program. For
 * work that waits for nothing but children, as no other wait would notice. */
void children_defer_signal(void);

/* Runs `arguments[0]`, without a shell, in a process group of its own: the terminal's Ctrl-C must
 * not look like a crash, and a wrapper script must be ended together with what it started.
 * `pipes` receives our non-blocking ends of its standard input, output and error. The child starts
 * in `folder`, unless that is NULL; meanwhile no other thread may use a relative path. */
bool children_spawn(const char *const arguments[], const char *folder, pid_t *pid, int pipes[3],
                    Error *error);

/* Whether the child has exited. It must still be given to children_end. */
bool children_has_exited(pid_t pid);

/* Kills the child's process group and returns the child's wait status. */
int children_end(pid_t pid);

/* From now on, every wait for a child fails at once, in every thread. */
void children_interrupt(void);

/* A descriptor that is readable after children_interrupt. */
int children_interrupt_descriptor(void);

/* The signal that caused the interruption, or 0. */
int children_caught_signal(void);

#endif
