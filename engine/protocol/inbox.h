/* The order of commands. A thread of its own reads stdin, acts on what cannot wait (stop,
 * ponderhit, quit, and isready during a search) and queues the rest for the main thread. */
#ifndef PROTOCOL_INBOX_H
#define PROTOCOL_INBOX_H

#include "base/line_reader.h"
#include "fourfold.h"

typedef struct Inbox Inbox;

typedef struct {
    char line[MAX_LINE_LENGTH + 1];
    Error refusal; /* empty, unless the line could not be read whole */
} Message;

/* Starts reading. There is one inbox, and it lasts as long as the process. */
Inbox *inbox_open(void);

/* Waits for the next command. False after quit or the end of input. */
bool inbox_take(Inbox *inbox, Message *message);

/* The command last taken starts a search. Returns its signals, which already tell of any stop or
 * ponderhit that has followed that command. */
Signals *inbox_begin_search(Inbox *inbox, bool infinite, bool ponder);

/* Waits until an infinite or pondering search has been told to answer. */
void inbox_await_release(Inbox *inbox);

void inbox_end_search(Inbox *inbox);

#endif
