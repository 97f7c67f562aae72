#include "protocol/stdio_driver.h"

#include <pthread.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "base/line_reader.h"
#include "base/system.h"
#include "base/text.h"
#include "protocol/dispatch.h"
#include "protocol/reply.h"

/* While more bytes than this wait, the rest of a script stays in its pipe. */
enum { MAX_WAITING = 1 << 20 };

typedef struct {
    char line[MAX_LINE_LENGTH + 1];
    Error refusal; /* empty, unless the line could not be read whole */
} Message;

typedef struct {
    LineReader reader; /* the reading thread's own; the lock guards the rest */

    /* Waiting messages lie from `head` to `tail`, each as two strings: line and refusal. */
    char queue[2 * MAX_WAITING + sizeof(Message)];
    size_t head, tail;
    size_t passed; /* bytes from `head` on that the running search knows to hold no command */

    /* Messages are numbered from 1. A stop or ponderhit applies to all up to its number. */
    uint64_t received, taken, stopped, ponderhit;
    bool ended, quitting;

    uint64_t search; /* the number of the search that runs, or 0 */
    bool infinite;
    bool is_overrun; /* it was stopped because too many commands wait */
    Signals signals;
    Session session; /* the executing thread's own */

    pthread_mutex_t lock;
    pthread_cond_t changed;
} Inbox;

static void print(void *context UNUSED, const char *line) {
    flockfile(stdout);
    puts(line);
    system_flush();
    funlockfile(stdout);
}

static void unlock_changed(Inbox *inbox) {
    pthread_mutex_unlock(&inbox->lock);
    pthread_cond_broadcast(&inbox->changed);
}

static const char *pop_string(Inbox *inbox) {
    const char *text = inbox->queue + inbox->head;
    inbox->head += strlen(text) + 1;
    return text;
}

static void push_string(Inbox *inbox, const char *text) {
    size_t size = strlen(text) + 1;
    memcpy(inbox->queue + inbox->tail, text, size);
    inbox->tail += size;
}

static bool awaits_release(const Inbox *inbox) {
    return inbox->search && !inbox->signals.stop && (inbox->infinite || inbox->signals.pondering);
}

/* Answers each isready that no command waits before. A line of unknown words is no command, but its
 * warning keeps its turn. */
static void answer_pings(Inbox *inbox) {
    while (inbox->head + inbox->passed < inbox->tail) {
        char *line = inbox->queue + inbox->head + inbox->passed;
        char *command = session_find_command(line), *refusal = strchr(line, '\0') + 1;
        size_t size = (size_t)(refusal - line) + strlen(refusal) + 1;
        bool is_ping = text_starts_with_word(command, "isready");
        if (*command && !is_ping) return;
        if (is_ping) print(inbox, "readyok");
        memset(command, ' ', strlen(command));
        if (is_ping && !inbox->passed) {
            inbox->head += size;
            inbox->taken++;
        } else {
            inbox->passed += size;
        }
    }
}

/* Applies all that has arrived to the running search. It makes no difference, then, whether a
 * command comes just before the search starts or just after. */
static void steer_search(Inbox *inbox) {
    if (!inbox->search) return;
    answer_pings(inbox);
    if (inbox->search <= inbox->ponderhit) inbox->signals.pondering = false;
    if (inbox->search <= inbox->stopped || inbox->quitting ||
        (inbox->ended && awaits_release(inbox)))
        inbox->signals.stop = true;
}

static void make_room(Inbox *inbox) {
    while (inbox->tail - inbox->head > MAX_WAITING) {
        if (awaits_release(inbox)) { /* its stop could never be read */
            inbox->is_overrun = true;
            inbox->signals.stop = true;
            pthread_cond_broadcast(&inbox->changed);
        }
        pthread_cond_wait(&inbox->changed, &inbox->lock);
    }
    size_t waiting = inbox->tail - inbox->head;
    if (inbox->head < waiting) return; /* so that moving costs no more than taking did */
    memmove(inbox->queue, inbox->queue + inbox->head, waiting);
    inbox->head = 0;
    inbox->tail = waiting;
}

static void receive(Inbox *inbox, const char *line, const char *refusal) {
    pthread_mutex_lock(&inbox->lock);
    if (text_starts_with_word(line, "stop")) {
        inbox->stopped = inbox->received;
    } else if (text_starts_with_word(line, "ponderhit")) {
        inbox->ponderhit = inbox->received;
    } else if (*refusal || (*line && !text_starts_with_word(line, "debug"))) {
        make_room(inbox);
        push_string(inbox, line);
        push_string(inbox, refusal);
        inbox->received++;
    }
    steer_search(inbox);
    unlock_changed(inbox);
}

static void end_input(Inbox *inbox, bool quit) {
    pthread_mutex_lock(&inbox->lock);
    inbox->ended = true;
    inbox->quitting |= quit;
    steer_search(inbox);
    unlock_changed(inbox);
}

static void quit(void *inbox) { end_input(inbox, true); }

static void *read_input(void *context) {
    Inbox *inbox = context;
    for (;;) {
        Error error;
        ReadStatus status = line_reader_next(&inbox->reader, &error);
        if (status == READ_FAILED) system_fail("stdin: %s", error.text);
        char *line = text_trim(inbox->reader.line), *command = session_find_command(line);
        if (status == READ_OK && *command && command != line) {
            command[-1] = '\0'; /* the unknown words wait their turn, and the command may not */
            receive(inbox, line, "");
            line = command;
        }
        if (status == READ_END || text_starts_with_word(line, "quit")) {
            end_input(inbox, status != READ_END);
            return NULL;
        }
        receive(inbox, line, status == READ_OK ? "" : error.text);
    }
}

/* Waits for the next command. False after quit or the end of input. */
static bool take(Inbox *inbox, Message *message) {
    pthread_mutex_lock(&inbox->lock);
    while (inbox->head == inbox->tail && !inbox->ended)
        pthread_cond_wait(&inbox->changed, &inbox->lock);
    bool found = inbox->head < inbox->tail;
    if (found) {
        stpcpy(message->line, pop_string(inbox));
        stpcpy(message->refusal.text, pop_string(inbox));
        inbox->taken++;
    }
    unlock_changed(inbox);
    return found;
}

static Signals *begin_search(void *context, bool infinite, bool ponder) {
    Inbox *inbox = context;
    pthread_mutex_lock(&inbox->lock);
    inbox->search = inbox->taken;
    inbox->passed = 0;
    inbox->infinite = infinite;
    inbox->signals.stop = false;
    inbox->signals.pondering = ponder;
    steer_search(inbox);
    unlock_changed(inbox);
    return &inbox->signals;
}

static void end_search(void *context, bool hold) {
    Inbox *inbox = context;
    pthread_mutex_lock(&inbox->lock);
    while (hold && awaits_release(inbox)) pthread_cond_wait(&inbox->changed, &inbox->lock);
    if (inbox->is_overrun)
        reply_error(&inbox->session, ERROR_CUT_SHORT,
                    "over 1 MiB of commands wait for this search, so it stops");
    inbox->is_overrun = false;
    inbox->search = 0;
    /* Only a search makes commands wait, so only here does quit drop any. */
    if (inbox->quitting) inbox->head = inbox->tail;
    unlock_changed(inbox);
}

void stdio_driver_run(Engine *engine) {
    /* Static, since its threads may still be blocked in the kernel when the process ends. */
    static Inbox inbox;
    pthread_mutex_init(&inbox.lock, NULL);
    pthread_cond_init(&inbox.changed, NULL);
    line_reader_init(&inbox.reader, STDIN_FILENO);
    pthread_detach(system_start_thread(read_input, &inbox));
    system_watch_output(quit, &inbox);

    Session *session = &inbox.session;
    session_init(session, engine, (Driver){print, begin_search, end_search, &inbox});
    for (Message message; take(&inbox, &message);)
        if (*message.refusal.text)
            session_refuse(session, message.line, message.refusal.text);
        else
            session_execute(session, message.line);
}
