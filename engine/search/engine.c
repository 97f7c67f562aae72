#include "search/engine.h"

#include <stdalign.h>
#include <stdlib.h>
#include <string.h>

#include "rules/geometry.h"
#include "search/root.h"
#include "search/solver.h"

struct Engine {
    Means means;
    Team *team;
    int threads;
    Book book;
    Geometry geometry; /* of what the tables hold */
};

Engine *engine_create(void) {
    Error error;
    Engine *engine = aligned_alloc(alignof(Engine), sizeof *engine);
    if (!engine) return NULL;
    memset(engine, 0, sizeof *engine);
    engine->geometry = STANDARD_GEOMETRY;
    book_built_in(&engine->book);
    engine_use_book(engine, true);
    weights_spread(&FITTED_WEIGHTS, engine->means.orderings);
    if (engine_set_kernel(engine, "auto", &error) && engine_set_threads(engine, 1, &error))
        return engine;
    free(engine);
    return NULL;
}

void engine_destroy(Engine *engine) {
    if (!engine) return;
    team_destroy(engine->team);
    table_destroy(engine->means.table);
    book_destroy(&engine->book);
    free(engine);
}

bool engine_set_hash(Engine *engine, size_t mebibytes, Error *error) {
    Table *table = table_create(mebibytes, error);
    if (!table) return false;
    table_destroy(engine->means.table);
    engine->means.table = table;
    table->is_wide = board_kind(engine->geometry) >= WIDE_BOARD;
    team_forget(engine->team);
    return true;
}

bool engine_set_threads(Engine *engine, int threads, Error *error) {
    if (threads == engine->threads) return true;
    Team *team = team_create(threads, &engine->means, solver_run_task, error);
    if (!team) return false;
    team_destroy(engine->team);
    engine->team = team;
    engine->threads = threads;
    return true;
}

bool engine_set_kernel(Engine *engine, const char *name, Error *error) {
    const Kernel *kernel = kernel_find(name, error);
    if (kernel) engine->means.kernel = kernel;
    return kernel;
}

const char *engine_kernel_name(const Engine *engine) { return engine->means.kernel->name; }

void engine_use_book(Engine *engine, bool use) { engine->means.book = use ? &engine->book : NULL; }

bool engine_load_book(Engine *engine, const char *path, Error *error) {
    Book book;
    if (!path)
        book_built_in(&book);
    else if (!book_load(&book, path, error))
        return false;
    book_destroy(&engine->book);
    engine->book = book;
    return true;
}

bool engine_prepare(Engine *engine, bool touch_memory, Error *error) {
    if (!engine->means.table && !engine_set_hash(engine, DEFAULT_HASH_MIB, error)) return false;
    if (touch_memory) table_page_in(engine->means.table);
    return true;
}

void engine_clear(Engine *engine) {
    if (engine->means.table) table_clear(engine->means.table);
    team_forget(engine->team);
}

/* A key stands for a position only on one board. */
static void turn_to(Engine *engine, Geometry geometry) {
    if (geometry_equals(engine->geometry, geometry)) return;
    engine->geometry = geometry;
    engine_clear(engine);
    engine->means.table->is_wide = board_kind(geometry) >= WIDE_BOARD;
}

Report engine_search(Engine *engine, const Board *board, const Limits *limits, Signals *signals,
                     Listener listener) {
    turn_to(engine, board->geometry);
    return root_search(team_caller(engine->team), board, limits, signals, listener);
}

void engine_solve(Engine *engine, Task *task) {
    turn_to(engine, task->board.geometry);
    solver_run_task(team_caller(engine->team), task);
}

void engine_submit(Engine *engine, Task *task) {
    turn_to(engine, task->board.geometry);
    team_submit(engine->team, task);
}

void engine_await(Engine *engine, Task *task) { team_await(engine->team, task); }
