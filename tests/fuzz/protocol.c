/* The input as a conversation with the real engine. Every search is stopped as it starts. */
#define _GNU_SOURCE /* strcasestr */
#include <string.h>
#include <unistd.h>

#include "base/line_reader.h"
#include "base/program.h"
#include "base/text.h"
#include "fuzz.h"
#include "protocol/dispatch.h"

/* Of the answer to one line. */
typedef struct {
    int pongs, moves;
} Counts;

static void check_line(void *context, const char *line) {
    Counts *counts = context;
    assert_printable(line);
    counts->pongs += text_starts_with_word(line, "readyok");
    counts->moves += text_starts_with_word(line, "bestmove");
}

static Signals *begin_search(void *context UNUSED, bool infinite UNUSED, bool ponder UNUSED) {
    static Signals stopped = {.stop = true};
    return &stopped;
}

static void end_search(void *context UNUSED, bool hold UNUSED) {}

/* These would take the machine's memory, or read its files. */
static bool is_unsafe(const char *line) {
    return strcasestr(line, "hash") || strcasestr(line, "threads") || strcasestr(line, "bookfile");
}

static void converse(Session *session, char *line, const char *refusal) {
    Counts *counts = session->driver.context;
    *counts = (Counts){0};
    const char *command = session_find_command(line);
    bool pings = text_starts_with_word(command, "isready");
    bool goes = text_starts_with_word(command, "go");
    bool may_be_perft = strstr(line, "perft");
    if (refusal)
        session_refuse(session, line, refusal);
    else
        session_execute(session, line);
    assert(counts->pongs == pings);
    assert(counts->moves == goes || (may_be_perft && !counts->moves));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static LineReader reader;
    MemoryFile input = memory_file_open(data, size);
    line_reader_init(&reader, input.descriptor);
    Error error;
    Engine *engine = engine_create();
    engine_set_hash(engine, 1, &error);
    Session session;
    session_init(&session, engine, (Driver){check_line, begin_search, end_search, &(Counts){0}});
    for (ReadStatus status; (status = line_reader_next(&reader, &error)) != READ_END;)
        if (!is_unsafe(reader.line))
            converse(&session, text_trim(reader.line), status == READ_OK ? NULL : error.text);
    engine_destroy(engine);
    close(input.descriptor);
    return 0;
}
