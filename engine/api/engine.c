#include "api/engine.h"

#include <assert.h>
#include <stdalign.h>
#include <stdlib.h>
#include <string.h>

#include "explain/explain.h"
#include "explain/judge.h"
#include "explain/puzzle.h"
#include "game/geometry.h"
#include "search/level.h"
#include "search/search.h"
#include "solver/tasks.h"

/* The alpha-beta's table is a sixteenth of the hash. The solver's gives up all of that but the
 * first few MiB, which come out of the 16 that the engine may use beside the hash. */
enum { SEARCH_SHARE = 16, SPARE_MIB = 4 };

/* Only a book of exact scores is shown to the solver. */
static void choose_book(Engine *engine) {
    Book *book = &engine->book;
    if (!book->allocation) book_built_in(book, engine->geometry);
    engine->context.book = engine->uses_books && !book_is_repertoire(book) ? book : NULL;
    engine->search.repertoire = engine->uses_books && book_is_repertoire(book) ? book : NULL;
}

Engine *engine_create(void) {
    Error error;
    Engine *engine = aligned_alloc(alignof(Engine), sizeof *engine);
    if (!engine) return NULL;
    memset(engine, 0, sizeof *engine);
    engine->geometry = STANDARD_GEOMETRY;
    engine_use_book(engine, true);
    weights_spread(&STANDARD_WEIGHTS, engine->geometry, &engine->context.orderings);
    if (engine_set_kernel(engine, "auto", &error) && engine_set_threads(engine, 1, &error))
        return engine;
    free(engine);
    return NULL;
}

void engine_destroy(Engine *engine) {
    if (!engine) return;
    int threads = thread_pool_size(engine->pool);
    workers_destroy(engine->workers);
    for (int i = 0; engine->searchers && i < threads; i++) engine_destroy(engine->searchers[i]);
    free(engine->searchers);
    tt_destroy(engine->context.tt);
    search_tt_destroy(&engine->search.tt);
    book_destroy(&engine->book);
    free(engine);
}

bool engine_set_hash(Engine *engine, size_t mebibytes, Error *error) {
    size_t share = (mebibytes + SEARCH_SHARE - 1) / SEARCH_SHARE;
    SolverTT *tt = tt_create(mebibytes - (share > SPARE_MIB ? share - SPARE_MIB : 0), error);
    if (!tt || !search_tt_resize(&engine->search.tt, share)) {
        tt_destroy(tt);
        return error_set(error, "not enough memory for a table of %zu MiB", mebibytes);
    }
    tt_destroy(engine->context.tt);
    engine->context.tt = tt;
    engine->hash_mebibytes = mebibytes;
    workers_forget(engine->workers);
    return true;
}

bool engine_set_threads(Engine *engine, int threads, Error *error) {
    if (engine->pool && threads == thread_pool_size(engine->pool)) return true;
    Worker *workers = workers_create(threads, &engine->context, error);
    if (!workers) return false;
    workers_destroy(engine->workers);
    engine->workers = workers;
    engine->pool = workers->pool;
    return true;
}

bool engine_set_kernel(Engine *engine, const char *name, Error *error) {
    const Kernel *kernel = kernel_find(name, error);
    if (!kernel) return false;
    engine->context.kernel = kernel;
    engine->context.guide = guide_built_in(kernel->name);
    return true;
}

const char *engine_kernel_name(const Engine *engine) { return engine->context.kernel->name; }

void engine_use_book(Engine *engine, bool use) {
    engine->uses_books = use;
    choose_book(engine);
}

bool engine_load_book(Engine *engine, const char *path, Error *error) {
    Book book = {0};
    if (path && !book_load(&book, path, error)) return false;
    book_destroy(&engine->book);
    engine->book = book;
    choose_book(engine);
    return true;
}

bool engine_prepare(Engine *engine, bool touch_memory, Error *error) {
    if (!engine->context.tt && !engine_set_hash(engine, DEFAULT_HASH_MIB, error)) return false;
    if (!touch_memory) return true;
    tt_page_in(engine->context.tt);
    evaluator_prepare(&engine->search.evaluator, engine->geometry, engine->context.kernel->name);
    return true;
}

bool engine_prepare_searches(Engine *engine, Error *error) {
    assert(!engine->searchers && !engine->book.allocation);
    int threads = thread_pool_size(engine->pool);
    size_t share = engine->hash_mebibytes / threads;
    if (!(engine->searchers = calloc(threads, sizeof(Engine *))))
        return error_set(error, "out of memory");
    for (int i = 0; i < threads; i++) {
        Engine *searcher = engine->searchers[i] = engine_create();
        if (!searcher) return error_set(error, "out of memory");
        engine_use_book(searcher, engine->uses_books);
        if (!engine_set_kernel(searcher, engine_kernel_name(engine), error) ||
            !engine_set_hash(searcher, share ? share : 1, error))
            return false;
    }
    return true;
}

void engine_clear(Engine *engine) {
    if (engine->context.tt) tt_clear(engine->context.tt);
    search_tt_clear(&engine->search.tt);
    workers_forget(engine->workers);
}

/* A key stands for a position only on one board. */
void engine_turn_to(Engine *engine, Geometry geometry) {
    if (geometry_equals(engine->geometry, geometry)) return;
    engine->geometry = geometry;
    engine_clear(engine);
    choose_book(engine);
    weights_spread(weights_for(geometry), geometry, &engine->context.orderings);
}

Report engine_search(Engine *engine, const Board *board, const Limits *limits, Signals *signals,
                     Listener listener) {
    engine_turn_to(engine, board->geometry);
    return search_position(&engine->search, &engine->workers[CALLING_THREAD], board, limits,
                           signals, listener);
}

static Budget start_budget(const Limits *limits, Signals *signals) {
    Budget budget = budget_start(signals, limits->nodes);
    if (limits->has_movetime) budget.allowed = limits->movetime * MILLISECOND;
    return budget;
}

Judgement engine_grade(Engine *engine, const Board *board, Move move, const Limits *limits,
                       Signals *signals) {
    Budget budget = start_budget(limits, signals);
    engine_turn_to(engine, board->geometry);
    return judge_move(&engine->search, &engine->workers[CALLING_THREAD], board, limits->swap_after,
                      move, &budget);
}

bool engine_explain(Engine *engine, const Board *board, const Limits *limits, Signals *signals,
                    Explanation *explanation, Error *error) {
    Budget budget = start_budget(limits, signals);
    engine_turn_to(engine, board->geometry);
    return explain_move(&engine->search, &engine->workers[CALLING_THREAD], board,
                        limits->swap_after, &budget, explanation, error);
}

PuzzleStatus engine_make_puzzle(Engine *engine, const Limits *limits, Signals *signals,
                                Puzzle *puzzle) {
    Budget budget = start_budget(limits, signals);
    engine_turn_to(engine, puzzle->geometry);
    return puzzle_make(&engine->workers[CALLING_THREAD], &budget, puzzle);
}

void engine_solve(Engine *engine, Task *task) {
    engine_turn_to(engine, task->board.geometry);
    solver_run_task(&engine->workers[CALLING_THREAD], task);
}

static void run_search(Engine *searcher, Task *task) {
    /* A level leaves nothing in the tables, and to clear them would take as long as its move. */
    if (!level_of(&task->limits)) engine_clear(searcher);
    Report report =
        engine_search(searcher, &task->board, &task->limits, task->signals, (Listener){0});
    task->move = report.length ? report.variation[0] : NO_MOVE;
    task->score = report.score;
    task->nodes = report.nodes;
}

static void run_task(Job *job, int thread) {
    const Engine *engine = job->context;
    Task *task = (Task *)((char *)job - offsetof(Task, job));
    /* The calling thread works only in a pool of one, which has no other. */
    if (task->is_search)
        run_search(engine->searchers[thread == CALLING_THREAD ? 0 : thread - 1], task);
    else
        solver_run_task(&engine->workers[thread], task);
}

void engine_submit(Engine *engine, Task *task) {
    engine_turn_to(engine, task->board.geometry);
    task->job = (Job){.run = run_task, .context = engine};
    thread_pool_submit(engine->pool, &task->job);
}

void engine_await(Engine *engine, Task *task) { thread_pool_await(engine->pool, &task->job); }
