#include "common/children.h"

#include <errno.h>
#include <fcntl.h>
#include <pthread.h>
#include <signal.h>
#include <spawn.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/program.h"

extern char **environ;

static _Atomic pid_t children[MAX_CHILDREN]; /* 0 in a free slot; the signal handler reads them */
static atomic_int caught_signal;
static atomic_bool defers_signal;
static int interrupt_pipe[2] = {-1, -1};

/* Between pipe() and FD_CLOEXEC, another thread's child would inherit the pipe and hold it open. */
static pthread_mutex_t spawn_lock = PTHREAD_MUTEX_INITIALIZER;

static _Atomic pid_t *find_slot(pid_t pid) {
    for (int i = 0; i < MAX_CHILDREN; i++)
        if (children[i] == pid) return &children[i];
    return NULL;
}

int children_end(pid_t pid) {
    kill(-pid, SIGKILL);
    kill(pid, SIGKILL); /* it may have left its group */
    _Atomic pid_t *slot = find_slot(pid);
    if (slot) *slot = 0;
    int status = 0;
    while (waitpid(pid, &status, 0) < 0 && errno == EINTR) continue;
    return status;
}

static void end_all(void) {
    for (int i = 0; i < MAX_CHILDREN; i++) {
        pid_t pid = children[i];
        if (pid) children_end(pid);
    }
}

bool children_has_exited(pid_t pid) {
    /* WNOWAIT keeps the number reserved, so children_end cannot hit a stranger. */
    siginfo_t info = {0};
    return waitid(P_PID, (id_t)pid, &info, WEXITED | WNOHANG | WNOWAIT) < 0 || info.si_pid != 0;
}

void children_interrupt(void) {
    int saved = errno;
    if (write(interrupt_pipe[1], "", 1) < 0) errno = saved; /* full: readable already */
}

int children_interrupt_descriptor(void) { return interrupt_pipe[0]; }

void children_defer_signal(void) { defers_signal = true; }

int children_caught_signal(void) { return caught_signal; }

static void on_fatal_signal(int number) {
    if (defers_signal && !atomic_exchange(&caught_signal, number)) {
        children_interrupt();
        return;
    }
    end_all();
    program_die_of(number);
}

static bool open_pipe(int ends[2], int non_blocking_end) {
    if (pipe(ends) < 0) return false;
    fcntl(ends[0], F_SETFD, FD_CLOEXEC);
    fcntl(ends[1], F_SETFD, FD_CLOEXEC);
    fcntl(ends[non_blocking_end], F_SETFL, O_NONBLOCK);
    return true;
}

bool children_init(const char *name, Error *error) {
    program_init(name, on_fatal_signal);
    if (!open_pipe(interrupt_pipe, 1))
        return error_set(error, "cannot make a pipe: %s", strerror(errno));
    signal(SIGCHLD, SIG_DFL); /* if ignored, exit statuses would be lost */
    atexit(end_all);
    return true;
}

/* Returns 0 or an error number. */
static int spawn_with_streams(const char *const arguments[], const int streams[3], pid_t *pid) {
    posix_spawn_file_actions_t actions;
    posix_spawnattr_t attributes;
    int failure = posix_spawn_file_actions_init(&actions);
    if (failure) return failure;
    for (int i = 0; i < 3 && !failure; i++)
        failure = posix_spawn_file_actions_adddup2(&actions, streams[i], i);
    if (!failure && !(failure = posix_spawnattr_init(&attributes))) {
        sigset_t signals;
        sigemptyset(&signals);
        posix_spawnattr_setsigmask(&attributes, &signals);
        sigaddset(&signals, SIGPIPE);
        sigaddset(&signals, SIGXFSZ);
        posix_spawnattr_setsigdefault(&attributes, &signals);
        posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGMASK |
                                                  POSIX_SPAWN_SETSIGDEF);
        failure = posix_spawnp(pid, arguments[0], &actions, &attributes, (char *const *)arguments,
                               environ);
        posix_spawnattr_destroy(&attributes);
    }
    posix_spawn_file_actions_destroy(&actions);
    return failure;
}

/* Returns 0 or an error number. */
static int spawn_with_pipes(const char *const arguments[], pid_t *pid, int ours[3]) {
    int theirs[3], opened = 0;
    for (; opened < 3; opened++) {
        int ends[2], our_end = opened == STDIN_FILENO;
        if (!open_pipe(ends, our_end)) break;
        ours[opened] = ends[our_end];
        theirs[opened] = ends[!our_end];
    }
    int failure = opened < 3 ? errno : spawn_with_streams(arguments, theirs, pid);
    for (int i = 0; i < opened; i++) {
        close(theirs[i]);
        if (failure) close(ours[i]);
    }
    return failure;
}

/* Returns 0 or an error number. posix_spawn() has no portable way to set the child's folder. */
static int spawn_in_folder(const char *const arguments[], const char *folder, pid_t *pid,
                           int pipes[3]) {
    if (!folder) return spawn_with_pipes(arguments, pid, pipes);
    int here = open(".", O_RDONLY | O_CLOEXEC);
    if (here < 0) return errno;
    int failure = chdir(folder) < 0 ? errno : spawn_with_pipes(arguments, pid, pipes);
    if (fchdir(here) < 0 && !failure) failure = errno;
    close(here);
    return failure;
}

bool children_spawn(const char *const arguments[], const char *folder, pid_t *pid, int pipes[3],
                    Error *error) {
    /* A signal must not come between the child's start and its entry in the list. */
    sigset_t all, before;
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, &before);
    pthread_mutex_lock(&spawn_lock);
    _Atomic pid_t *slot = find_slot(0);
    int failure = slot ? spawn_in_folder(arguments, folder, pid, pipes) : EAGAIN;
    if (!failure) *slot = *pid;
    pthread_mutex_unlock(&spawn_lock);
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    if (failure == ENOENT && !strchr(arguments[0], '/'))
        return error_set(error, "cannot start '%s': not found on PATH", arguments[0]);
    return !failure || error_set(error, "cannot start '%s': %s", arguments[0], strerror(failure));
}
