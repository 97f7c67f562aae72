#include "protocol/inbox.h"

#include <pthread.h>
#include <string.h>
#include <unistd.h>

#include "base/system.h"
#include "base/text.h"
#include "protocol/reply.h"

/* While more bytes than this wait, the rest of a script stays in its pipe. */
enum { MAX_WAITING = 1 << 20 };

struct Inbox {
    LineReader reader; /* the reading thread's own; the lock guards the rest */

    /* Waiting messages lie from `head` to `tail`, each as two strings: line and refusal. */
    char queue[2 * MAX_WAITING + sizeof(Message)];
    size_t head, tail;

    /* Messages are numbered from 1. A stop or ponderhit applies to all up to its number. */
    uint64_t received, taken, stopped, ponderhit;
    bool ended, quitting;

    uint64_t search; /* the number of the go that runs, or 0 */
    bool infinite;
    Signals signals;

    pthread_mutex_t lock;
    pthread_cond_t changed;
};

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

/* Applies all that has arrived to the running search. It makes no difference, then, whether a
 * command comes just before the search starts or just after. */
static void steer_search(Inbox *inbox) {
    if (!inbox->search) return;
    while (inbox->head < inbox->tail &&
           text_starts_with_word(inbox->queue + inbox->head, "isready")) {
        pop_string(inbox);
        pop_string(inbox);
        inbox->taken++;
        reply("readyok");
    }
    if (inbox->search <= inbox->ponderhit) inbox->signals.pondering = false;
    if (inbox->search <= inbox->stopped || inbox->quitting ||
        (inbox->ended && awaits_release(inbox)))
        inbox->signals.stop = true;
}

static void make_room(Inbox *inbox) {
    while (inbox->tail - inbox->head > MAX_WAITING) {
        if (awaits_release(inbox)) { /* its stop could never be read */
            reply_error("over 1 MiB of commands wait for this search, so it stops");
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
    } else if (*line || *refusal) {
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
        const char *line = text_trim(inbox->reader.line);
        if (status == READ_END || text_starts_with_word(line, "quit")) {
            end_input(inbox, status != READ_END);
            return NULL;
        }
        receive(inbox, line, status == READ_OK ? "" : error.text);
    }
}

Inbox *inbox_open(void) {
    /* Static, since its threads may still be blocked in the kernel when the process ends. */
    static Inbox inbox;
    pthread_mutex_init(&inbox.lock, NULL);
    pthread_cond_init(&inbox.changed, NULL);
    line_reader_init(&inbox.reader, STDIN_FILENO);
    pthread_detach(system_start_thread(read_input, &inbox));
    system_watch_output(quit, &inbox);
    return &inbox;
}

bool inbox_take(Inbox *inbox, Message *message) {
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

Signals *inbox_begin_search(Inbox *inbox, bool infinite, bool ponder) {
    pthread_mutex_lock(&inbox->lock);
    inbox->search = inbox->taken;
    inbox->infinite = infinite;
    inbox->signals.stop = false;
    inbox->signals.pondering = ponder;
    steer_search(inbox);
    unlock_changed(inbox);
    return &inbox->signals;
}

void inbox_await_release(Inbox *inbox) {
    pthread_mutex_lock(&inbox->lock);
    while (awaits_release(inbox)) pthread_cond_wait(&inbox->changed, &inbox->lock);
    pthread_mutex_unlock(&inbox->lock);
}

void inbox_end_search(Inbox *inbox) {
    pthread_mutex_lock(&inbox->lock);
    inbox->search = 0;
    /* Only a search makes commands wait, so only here does quit drop any. */
    if (inbox->quitting) inbox->head = inbox->tail;
    unlock_changed(inbox);
}
