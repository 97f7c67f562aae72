/* The input as a conversation with the real engine. This file takes the place of protocol/inbox.c,
 * so there is one thread, and every search is stopped as it starts. */
#define _GNU_SOURCE /* strcasestr */
#include "protocol/protocol.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/program.h"
#include "base/text.h"
#include "fuzz.h"
#include "protocol/inbox.h"

struct Inbox {
    LineReader reader;
    Signals signals;
    int pings, searches, perfts; /* that were asked for */
};

static Inbox the_inbox;

Inbox *inbox_open(void) { return &the_inbox; }

/* These would take the machine's memory, or read its files. */
static bool is_unsafe(const char *line) {
    return strcasestr(line, "hash") || strcasestr(line, "threads") || strcasestr(line, "bookfile");
}

bool inbox_take(Inbox *inbox, Message *message) {
    do {
        *message->refusal.text = '\0';
        if (line_reader_next(&inbox->reader, &message->refusal) == READ_END) return false;
        stpcpy(message->line, text_trim(inbox->reader.line));
    } while (is_unsafe(message->line));
    inbox->pings += text_starts_with_word(message->line, "isready");
    if (text_starts_with_word(message->line, "go"))
        *(strstr(message->line, "perft") ? &inbox->perfts : &inbox->searches) += 1;
    return true;
}

Signals *inbox_begin_search(Inbox *inbox, bool infinite UNUSED, bool ponder UNUSED) {
    inbox->signals.stop = true;
    return &inbox->signals;
}

void inbox_await_release(Inbox *inbox UNUSED) {}
void inbox_end_search(Inbox *inbox UNUSED) {}

static void check_replies(int descriptor) {
    static LineReader replies;
    line_reader_init(&replies, descriptor);
    int pongs = 0, moves = 0;
    for (ReadStatus status; (status = line_reader_next(&replies, &(Error){0})) != READ_END;) {
        assert(status == READ_OK);
        assert_printable(replies.line);
        pongs += text_starts_with_word(replies.line, "readyok");
        moves += text_starts_with_word(replies.line, "bestmove");
    }
    assert(pongs == the_inbox.pings);
    assert(moves >= the_inbox.searches && moves <= the_inbox.searches + the_inbox.perfts);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    MemoryFile input = memory_file_open(data, size), output = memory_file_open("", 0);
    if (!freopen(output.path, "w", stdout)) abort();
    line_reader_init(&the_inbox.reader, input.descriptor);
    the_inbox.pings = the_inbox.searches = the_inbox.perfts = 0;
    Engine *engine = engine_create();
    engine_set_hash(engine, 1, &(Error){0});
    protocol_run(engine);
    engine_destroy(engine);
    check_replies(output.descriptor);
    close(input.descriptor);
    close(output.descriptor);
    return 0;
}
