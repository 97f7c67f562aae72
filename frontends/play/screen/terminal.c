#include "play/screen/terminal.h"

#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/select.h>
#include <termios.h>
#include <unistd.h>

#include "base/program.h"

#define ENTER_SCREEN "\033[?1049h"
/* The cursor goes to the last row for terminals that have no second screen. */
#define LEAVE_SCREEN "\033[0m\033[?25h\033[999H\033[K\033[?1049l"

enum { SEQUENCE_WAIT = 50 }; /* milliseconds, after which an escape is the key itself */

static struct termios found, raw;
static volatile sig_atomic_t is_wanted, is_held;
static sigset_t waiting_mask;

static void send(const char *text) { (void)!write(STDOUT_FILENO, text, strlen(text)); }

static void hold(void) {
    if (!is_wanted) return;
    tcsetattr(STDIN_FILENO, TCSANOW, &raw); /* in the background, this waits for `fg` */
    if (is_held) return;
    is_held = true;
    send(ENTER_SCREEN);
}

/* Under `make play` the shell may have the terminal back first, which must not stop us here. */
static void let_go(void) {
    if (!is_held) return;
    send(LEAVE_SCREEN);
    void (*before)(int) = signal(SIGTTOU, SIG_IGN);
    tcsetattr(STDIN_FILENO, TCSANOW, &found);
    signal(SIGTTOU, before);
    is_held = false;
}

void terminal_give_back(void) {
    is_wanted = false;
    let_go();
}

static void handle(int number, void (*handler)(int)) {
    sigaction(number,
              &(struct sigaction){.sa_handler = handler, .sa_flags = SA_RESTART | SA_NODEFER},
              NULL);
}

static void on_signal(int number) {
    int saved = errno;
    if (number == SIGTSTP) {
        let_go();
        handle(SIGTSTP, SIG_DFL);
        raise(SIGTSTP);
        handle(SIGTSTP, on_signal);
    }
    if (number != SIGWINCH) hold();
    errno = saved;
}

/* The two that call for a new picture arrive only during the wait for a key, so none is missed. */
static void handle_signals(void) {
    sigset_t late;
    sigemptyset(&late);
    sigaddset(&late, SIGWINCH);
    sigaddset(&late, SIGCONT);
    sigprocmask(SIG_BLOCK, &late, &waiting_mask);
    handle(SIGWINCH, on_signal);
    handle(SIGCONT, on_signal);
    if (signal(SIGTSTP, SIG_IGN) != SIG_IGN) handle(SIGTSTP, on_signal);
}

static bool is_set(const char *variable) {
    const char *value = getenv(variable);
    return value && *value;
}

bool terminal_has_colour(void) {
    return stream_takes_escapes(STDOUT_FILENO) && !is_set("NO_COLOR");
}

bool terminal_take(void) {
    /* A job in the background waits in tcdrain(), rather than learn the modes of a shell's editor.
     */
    if (!stream_takes_escapes(STDOUT_FILENO) || !is_set("TERM") || tcdrain(STDIN_FILENO) < 0 ||
        tcgetattr(STDIN_FILENO, &found) < 0)
        return false;
    raw = found;
    raw.c_lflag &= ~(tcflag_t)(ICANON | ECHO);
    raw.c_iflag &= ~(tcflag_t)ICRNL;
    raw.c_cc[VMIN] = 1;
    raw.c_cc[VTIME] = 0;
    program_on_death(terminal_give_back);
    atexit(terminal_give_back);
    handle_signals();
    is_wanted = true;
    hold();
    return true;
}

Size terminal_size(void) {
    struct winsize size = {0};
    ioctl(STDOUT_FILENO, TIOCGWINSZ, &size);
    return size.ws_row && size.ws_col ? (Size){size.ws_row, size.ws_col} : (Size){24, 80};
}

bool terminal_has_key_within(int milliseconds) {
    return poll(&(struct pollfd){.fd = STDIN_FILENO, .events = POLLIN}, 1, milliseconds) > 0;
}

static int read_byte(void) {
    unsigned char byte;
    return read(STDIN_FILENO, &byte, 1) == 1 ? byte : KEY_CLOSED;
}

static int read_next_of_sequence(void) {
    return terminal_has_key_within(SEQUENCE_WAIT) ? read_byte() : KEY_ESCAPE;
}

/* Arrows are "ESC [ A" or "ESC O A" to D, with any parameters before the letter. */
static int read_sequence(void) {
    int key = read_next_of_sequence();
    while (key == CONTROL('[')) key = read_next_of_sequence();
    if (key != '[' && key != 'O') return key;
    do key = read_next_of_sequence();
    while (key < '@');
    return key >= 'A' && key <= 'D' ? KEY_UP + key - 'A' : KEY_NONE;
}

int terminal_read_key(void) {
    static int last;
    fd_set input;
    FD_ZERO(&input);
    FD_SET(STDIN_FILENO, &input);
    if (pselect(STDIN_FILENO + 1, &input, NULL, NULL, NULL, &waiting_mask) < 0)
        return errno == EINTR ? KEY_NONE : KEY_CLOSED;
    int before = last, key = last = read_byte();
    if (key == '\n' && before == '\r') return KEY_NONE;
    return key == '\r' ? '\n' : key == CONTROL('[') ? read_sequence() : key;
}
