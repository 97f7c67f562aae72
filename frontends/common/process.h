/* Lines to and from a child process. No call waits past its deadline, whatever the child does. */
#ifndef COMMON_PROCESS_H
#define COMMON_PROCESS_H

#include <stddef.h>
#include <sys/types.h>

#include "base/clock.h"
#include "base/error.h"

enum {
    PROCESS_LINE_LIMIT = 64 << 10,
    PROCESS_FLOOD_LIMIT = 16 << 20, /* bytes of output between two commands */
};

/* How an exchange with an engine went. Anything but FAULT_NONE comes with a cause that reads on
 * from the engine's name, such as "closed its output". */
typedef enum {
    FAULT_NONE,
    FAULT_START,        /* the program could not be run; this cause stands alone */
    FAULT_TIMEOUT,      /* the deadline passed; the wait may be taken up again */
    FAULT_DISCONNECT,   /* it exited, crashed or closed a pipe */
    FAULT_FLOOD,        /* it went past one of the limits above */
    FAULT_ILLEGAL_MOVE, /* from client.h only */
    FAULT_INTERRUPT,    /* see children_interrupt */
} Fault;

/* Sees each line: '>' to the child, '<' from it, '!' from its standard error. */
typedef struct {
    void (*line)(void *context, char direction, const char *text);
    void *context;
} Trace;

typedef struct {
    int descriptor; /* -1 once it has ended */
    size_t start, end;
    char bytes[PROCESS_LINE_LIMIT + 1];
} LineBuffer;

/* All zero is a process that is not running. */
typedef struct {
    pid_t pid;
    int input;
    LineBuffer output, errors;
    size_t bytes_since_command;
    bool has_answered; /* on standard output, since that command */
    Microseconds last_read;
    char last_error_line[200];
    Trace trace;
} Process;

/* `arguments` starts with the program and ends with NULL. `folder` may be NULL, and `trace` all
 * zero. */
bool process_start(Process *process, const char *const arguments[], const char *folder, Trace trace,
                   Error *error);

/* Adds the newline. */
Fault process_write_line(Process *process, const char *line, Microseconds deadline, Error *error);

/* The line is printable, has no newline, and lasts until the next call. */
Fault process_read_line(Process *process, char **line, Microseconds deadline, Error *error);

/* After FAULT_TIMEOUT: the likeliest reason why no line came, or NULL if some did. */
const char *process_explain_silence(const Process *process);

/* Closes its input, gives it `grace` to exit, then kills it. Harmless if it is not running. */
void process_stop(Process *process, Microseconds grace);

#endif
