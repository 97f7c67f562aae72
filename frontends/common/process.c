#include "common/process.h"

#include <errno.h>
#include <poll.h>
#include <string.h>
#include <sys/uio.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/text.h"
#include "common/children.h"

/* A dying process closes its pipes a moment before its exit status can be had. */
#define EXIT_DELAY (250 * MILLISECOND)

/* A child's own child may hold the pipes open after its death, which only a look reveals. */
enum { EXIT_CHECK_MILLISECONDS = 500 };

bool process_start(Process *process, const char *const arguments[], const char *folder, Trace trace,
                   Error *error) {
    pid_t pid;
    int pipes[3];
    if (!children_spawn(arguments, folder, &pid, pipes, error)) return false;
    memset(process, 0, sizeof *process);
    process->pid = pid;
    process->input = pipes[0];
    process->output.descriptor = pipes[1];
    process->errors.descriptor = pipes[2];
    process->trace = trace;
    return true;
}

static void trace_line(const Process *process, char direction, const char *line) {
    if (process->trace.line) process->trace.line(process->trace.context, direction, line);
}

static void close_once(int *descriptor) {
    if (*descriptor >= 0) close(*descriptor);
    *descriptor = -1;
}

static bool buffer_is_full(const LineBuffer *buffer) {
    return buffer->end - buffer->start == PROCESS_LINE_LIMIT;
}

/* Reads what is there, and returns its length. The buffer must not be full. */
static size_t buffer_fill(LineBuffer *buffer) {
    buffer->end -= buffer->start;
    memmove(buffer->bytes, buffer->bytes + buffer->start, buffer->end);
    buffer->start = 0;
    ssize_t length =
        read(buffer->descriptor, buffer->bytes + buffer->end, PROCESS_LINE_LIMIT - buffer->end);
    if (length == 0 || (length < 0 && errno != EAGAIN && errno != EINTR))
        close_once(&buffer->descriptor);
    if (length <= 0) return 0;
    buffer->end += (size_t)length;
    return (size_t)length;
}

/* Returns NULL without a whole line. With `take_part`, what is there counts as one. */
static char *buffer_take_line(LineBuffer *buffer, bool take_part) {
    char *line = buffer->bytes + buffer->start, *limit = buffer->bytes + buffer->end;
    char *end = memchr(line, '\n', (size_t)(limit - line));
    if (!end && (line == limit || !take_part)) return NULL;
    buffer->start = end ? (size_t)(end + 1 - buffer->bytes) : buffer->end;
    if (!end) end = limit;
    for (char *byte = line; byte < end; byte++)
        if (!*byte) *byte = '?';
    *end = '\0';
    line = text_trim(line);
    text_make_printable(line);
    return line;
}

/* Standard error is kept off the terminal, but its last line often says why an engine died. */
static void read_errors(Process *process) {
    LineBuffer *errors = &process->errors;
    process->bytes_since_command += buffer_fill(errors);
    for (const char *line;
         (line = buffer_take_line(errors, errors->descriptor < 0 || buffer_is_full(errors)));) {
        trace_line(process, '!', line);
        if (*line)
            text_copy_printable(process->last_error_line, sizeof process->last_error_line, line);
    }
}

static bool await_exit(const Process *process, Microseconds patience) {
    for (Microseconds deadline = clock_now() + patience; !children_has_exited(process->pid);) {
        if (clock_now() >= deadline) return false;
        poll(NULL, 0, 1);
    }
    return true;
}

static int release(Process *process) {
    int status = children_end(process->pid);
    process->pid = 0;
    close_once(&process->input);
    close_once(&process->output.descriptor);
    close_once(&process->errors.descriptor);
    return status;
}

void process_stop(Process *process, Microseconds grace) {
    if (!process->pid) return;
    close_once(&process->input);
    await_exit(process, grace);
    release(process);
}

static Fault disconnect(Process *process, const char *stream, Error *error) {
    bool exited = await_exit(process, EXIT_DELAY);
    if (process->errors.descriptor >= 0) read_errors(process);
    int status = release(process);
    if (!exited)
        error_set(error, "closed its %s", stream);
    else if (WIFSIGNALED(status))
        error_set(error, "died of signal %d (%s)", WTERMSIG(status), strsignal(WTERMSIG(status)));
    else
        error_set(error, "exited with status %d", WEXITSTATUS(status));
    if (*process->last_error_line)
        error_set(error, "%s after printing '%s'", error->text, process->last_error_line);
    return FAULT_DISCONNECT;
}

static Fault fail(Fault fault, const char *cause, Error *error) {
    error_set(error, "%s", cause);
    return fault;
}

/* Waits for room in the child's input if `writing`, else for output. */
static Fault await_pipe(Process *process, bool writing, Microseconds deadline, Error *error) {
    for (;;) {
        if (process->bytes_since_command > PROCESS_FLOOD_LIMIT)
            return fail(FAULT_FLOOD, "flooded its output: over 16 MiB for one command", error);
        struct pollfd pipes[] = {
            {writing ? process->input : process->output.descriptor, writing ? POLLOUT : POLLIN, 0},
            {process->errors.descriptor, POLLIN, 0},
            {children_interrupt_descriptor(), POLLIN, 0},
        };
        Microseconds left = (deadline - clock_now() + MILLISECOND - 1) / MILLISECOND;
        int wait = left < 0 ? 0 : left < EXIT_CHECK_MILLISECONDS ? left : EXIT_CHECK_MILLISECONDS;
        int ready = poll(pipes, 3, wait);
        if (pipes[2].revents) return fail(FAULT_INTERRUPT, "was interrupted", error);
        if (pipes[1].revents) read_errors(process);
        if (pipes[0].revents) return FAULT_NONE;
        if (ready == 0 && children_has_exited(process->pid) && poll(pipes, 1, 0) == 0)
            return disconnect(process, "output", error);
        if (left <= 0)
            return fail(FAULT_TIMEOUT,
                        writing ? "stopped reading its input" : "did not answer in time", error);
    }
}

Fault process_write_line(Process *process, const char *line, Microseconds deadline, Error *error) {
    if (!process->pid) return fail(FAULT_DISCONNECT, "is not running", error);
    trace_line(process, '>', line);
    process->bytes_since_command = 0;
    process->has_answered = false;
    for (size_t length = strlen(line), sent = 0; sent <= length;) {
        struct iovec parts[] = {{(char *)line + sent, length - sent}, {"\n", 1}};
        ssize_t written = writev(process->input, parts, 2);
        if (written >= 0) {
            sent += (size_t)written;
            continue;
        }
        if (errno != EAGAIN && errno != EINTR) return disconnect(process, "input", error);
        Fault fault = await_pipe(process, true, deadline, error);
        if (fault) return fault;
    }
    return FAULT_NONE;
}

Fault process_read_line(Process *process, char **line, Microseconds deadline, Error *error) {
    if (!process->pid) return fail(FAULT_DISCONNECT, "is not running", error);
    LineBuffer *output = &process->output;
    while (!(*line = buffer_take_line(output, output->descriptor < 0))) {
        if (output->descriptor < 0) return disconnect(process, "output", error);
        if (buffer_is_full(output))
            return fail(FAULT_FLOOD, "flooded its output: a line of over 64 KiB", error);
        /* What came in time is still read, but endless chatter must not put the deadline off. */
        if (process->last_read > deadline)
            return fail(FAULT_TIMEOUT, "did not answer in time", error);
        Fault fault = await_pipe(process, false, deadline, error);
        if (fault) return fault;
        process->last_read = clock_now();
        process->bytes_since_command += buffer_fill(output);
    }
    process->has_answered = true;
    trace_line(process, '<', *line);
    return FAULT_NONE;
}

const char *process_explain_silence(const Process *process) {
    const LineBuffer *output = &process->output;
    size_t unread = output->end - output->start;
    if (unread > 0 && !memchr(output->bytes + output->start, '\n', unread))
        return "it left a line unfinished: does it end each with a newline?";
    return process->has_answered ? NULL
                                 : "it printed nothing: does it flush its output after each line?";
}
