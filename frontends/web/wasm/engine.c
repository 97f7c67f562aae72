/* The engine's entry point in a web worker: scripts/worker.js hands it lines, and reads stdout. */
#include <stdio.h>
#include <string.h>

#include "base/system.h"
#include "cli/bench.h"
#include "protocol/session.h"
#include "web/wasm/linkage.h"

/* Lets the worker read its messages, where the browser can suspend WebAssembly. */
bool IMPORT(is_told_to_stop)(void);

static Signals signals;

/* No thread can set `signals` during a search. So the linker sends every check of a budget through
 * here (--wrap), and the search looks for a stop itself. */
bool is_spent(Budget *budget) __asm__("__real_budget_is_spent");
bool listen_then_check(Budget *budget) __asm__("__wrap_budget_is_spent");

bool listen_then_check(Budget *budget) {
    static Microseconds last_listened;
    if (clock_now() - last_listened > 20 * MILLISECOND) {
        signals.stop = is_told_to_stop();
        last_listened = clock_now();
    }
    return is_spent(budget);
}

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
