#include "proof/check.h"

#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/system.h"

static void end_quietly(void *context UNUSED) { _exit(EXIT_FAILURE); }

/* Ends the process, at the latest when the checker has ended, by whatever signal. The cause of a
 * failure goes into a pipe of its own, before the stream ends. */
static _Noreturn void be_source(CertificateSource *source, void *context, int stream, int causes) {
    program_init(PROGRAM_NAME, SIG_DFL); /* the checker says what has happened */
    dup2(stream, STDOUT_FILENO);
    system_watch_output(end_quietly, NULL);
    Error error;
    _exit(!source(context, stdout, &error) && write(causes, &error, sizeof error) > 0);
}

/* Only the checker can find fault with a proof, and only in a certificate that came whole. */
static bool explain_failure(int status, int causes, const char *name, const char *flaw,
                            Error *error) {
    if (read(causes, error, sizeof *error) == sizeof *error)
        return error_prefix(error, "cannot check %s", name);
    if (WIFSIGNALED(status))
        return error_set(error, "cannot check %s: the solver was killed by signal %d (%s)", name,
                         WTERMSIG(status), strsignal(WTERMSIG(status)));
    if (WEXITSTATUS(status)) return error_set(error, "cannot check %s: the solver failed", name);
    return error_set(error, "%s is refused: %s", name, flaw);
}

bool check_stream(CertificateSource *source, void *context, const char *name, CheckScope scope,
                  CheckReport *report, Error *error) {
    int stream[2], causes[2];
    signal(SIGCHLD, SIG_DFL); /* if it is ignored, waitpid() learns nothing */
    pid_t child = pipe(stream) < 0 || pipe(causes) < 0 ? -1 : fork();
    if (child < 0) return error_set(error, "cannot start the solver: %s", strerror(errno));
    close(stream[child > 0]);
    close(causes[child > 0]);
    if (child == 0) be_source(source, context, stream[1], causes[1]);

    FILE *in = fdopen(stream[0], "r");
    if (!in) system_fail("out of memory");
    bool holds = checker_run(in, scope, report), has_ended = feof(in);
    if (!has_ended) kill(child, SIGKILL);
    int status = 0;
    waitpid(child, &status, 0);
    if (!holds) explain_failure(has_ended ? status : 0, causes[0], name, report->flaw, error);
    close(causes[0]);
    fclose(in);
    return holds;
}
