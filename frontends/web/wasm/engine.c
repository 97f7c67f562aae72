/* The engine's entry point in a web worker: scripts/engine/worker.js hands it lines, and reads
 * stdout. */
#include <stdio.h>
#include <string.h>

#include "base/clock.h"
#include "base/system.h"
#include "cli/bench.h"
#include "protocol/dispatch.h"
#include "web/wasm/linkage.h"

/* Lets the worker read its messages, where the browser can suspend WebAssembly. */
bool IMPORT(is_told_to_stop)(void);

/* No other thread can set the signals during a search, so the search looks for a stop itself. */
static void listen_for_stop(Signals *signals) {
    static Microseconds last_listened;
    if (clock_now() - last_listened < 20 * MILLISECOND) return;
    signals->stop = is_told_to_stop();
    last_listened = clock_now();
}

static Signals signals = {.listen = listen_for_stop};

static void print(void *context UNUSED, const char *line) {
    puts(line);
    system_flush();
}

static Signals *begin_search(void *context UNUSED, bool infinite UNUSED, bool ponder UNUSED) {
    return &signals;
}

static void end_search(void *context UNUSED, bool hold UNUSED) {}

static Engine *new_engine(void) {
    Engine *engine = engine_create();
    if (!engine) system_fail("out of memory");
    return engine;
}

/* On an engine of its own, so that no option or earlier search changes the count. */
static void bench(void) {
    Engine *engine = new_engine();
    bench_run(engine, 1, (char *[]){"bench", NULL});
    system_flush();
    engine_destroy(engine);
}

/* Executes a line of the protocol, or `bench`. */
void EXPORT(execute)(char *line) {
    static Session session;
    if (!session.engine)
        session_init(&session, new_engine(), (Driver){print, begin_search, end_search, NULL});
    signals.stop = false;
    if (strcmp(line, "bench") == 0)
        bench();
    else
        session_execute(&session, line);
}
