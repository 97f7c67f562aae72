#include "jobs/proof/check.h"

#include <errno.h>
#include <signal.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

/* Ends the process. The cause of a failure goes into a pipe of its own, before the stream ends. */
static _Noreturn void be_source(CertificateSource *source, void *context, int stream, int causes) {
    Error error;
    FILE *out = fdopen(stream, "w");
    _exit(out && !source(context, out, &error) && write(causes, &error, sizeof error) > 0);
}

bool check_stream(CertificateSource *source, void *context, Finding *finding, Error *error) {
    int stream[2], causes[2];
    pid_t child = pipe(stream) < 0 || pipe(causes) < 0 ? -1 : fork();
    if (child < 0) return error_set(error, "cannot start the solver: %s", strerror(errno));
    close(stream[child > 0]);
    close(causes[child > 0]);
    if (child == 0) be_source(source, context, stream[1], causes[1]);

    FILE *in = fdopen(stream[0], "r");
    bool holds = in ? checker_run(in, finding, error) : error_set(error, "out of memory");
    kill(child, SIGKILL);
    waitpid(child, NULL, 0);
    Error cause;
    if (!holds && read(causes[0], &cause, sizeof cause) == sizeof cause) *error = cause;
    close(causes[0]);
    if (in) fclose(in);
    return holds;
}
