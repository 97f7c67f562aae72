#include "base/program.h"

#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

#include "base/replacement.h"

static const struct {
    int number;
    const char *message;
} FATAL_SIGNALS[] = {
    {SIGINT, ": interrupted\n"},
    {SIGTERM, ": terminated\n"},
    {SIGHUP, ": hung up\n"},
    {SIGQUIT, ": quit\n"},
};
enum { FATAL_SIGNAL_COUNT = sizeof FATAL_SIGNALS / sizeof *FATAL_SIGNALS };

enum { MAIN_STACK_SIZE = 1 << 20 };

static const char *program_name;
static bool on_terminal;
static char last_words[LAST_WORDS_SIZE];
static void (*_Atomic on_death)(void);

/* A pipe or file must not take the number of a closed standard stream. Its use still fails. */
static void occupy_standard_streams(void) {
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++)
        if (fcntl(stream, F_GETFD) < 0)
            open("/dev/null", stream == STDIN_FILENO ? O_WRONLY : O_RDONLY);
}

/* The main thread's stack grows on demand, and under a cap on memory that kills the program if a
 * table or a thread has taken the room. One write far down claims it first. */
static void claim_stack(void) {
    struct rlimit limit;
    getrlimit(RLIMIT_STACK, &limit);
    volatile char room[limit.rlim_cur / 2 < MAIN_STACK_SIZE ? limit.rlim_cur / 2 : MAIN_STACK_SIZE];
    room[0] = 0;
    (void)room[0];
}

void program_init(const char *name, void (*on_signal)(int)) {
    claim_stack();
    occupy_standard_streams();
    program_name = name;
    on_terminal = isatty(STDERR_FILENO);
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
    struct sigaction action = {.sa_handler = on_signal, .sa_flags = SA_RESTART}, inherited;
    sigfillset(&action.sa_mask);
    for (int i = 0; i < FATAL_SIGNAL_COUNT; i++) {
        sigaction(FATAL_SIGNALS[i].number, NULL, &inherited);
        if (inherited.sa_handler != SIG_IGN) sigaction(FATAL_SIGNALS[i].number, &action, NULL);
    }
}

void program_set_last_words(const char *text) {
    sigset_t all, before;
    sigfillset(&all);
    sigprocmask(SIG_BLOCK, &all, &before);
    snprintf(last_words, sizeof last_words, "%s", text);
    sigprocmask(SIG_SETMASK, &before, NULL);
}

/* A reader that has stopped reading must not keep the program alive. */
static void say_if_there_is_room(const char *text) {
    if (poll(&(struct pollfd){.fd = STDERR_FILENO, .events = POLLOUT}, 1, 0) > 0)
        (void)!write(STDERR_FILENO, text, strlen(text));
}

void program_on_death(void (*restore)(void)) { on_death = restore; }

void program_die_of(int number) {
    void (*restore)(void) = on_death;
    if (restore) restore();
    replacement_abandon();
    if (on_terminal) say_if_there_is_room("\n"); /* after a prompt, a status line or ^C */
    say_if_there_is_room(program_name);
    for (int i = 0; i < FATAL_SIGNAL_COUNT; i++)
        if (FATAL_SIGNALS[i].number == number) say_if_there_is_room(FATAL_SIGNALS[i].message);
    say_if_there_is_room(last_words);
    program_raise(number);
}

void program_raise(int number) {
    sigset_t blocked;
    sigemptyset(&blocked);
    sigaddset(&blocked, number);
    signal(number, SIG_DFL);
    pthread_sigmask(SIG_UNBLOCK, &blocked, NULL);
    raise(number);
    /* Process 1, as in a container, is spared by a signal that it does not handle. */
    _Exit(128 + number);
}

bool stream_takes_escapes(int descriptor) {
    const char *terminal = getenv("TERM");
    return isatty(descriptor) && !(terminal && strcmp(terminal, "dumb") == 0);
}
