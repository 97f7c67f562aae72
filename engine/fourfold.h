/* The engine as a library. It neither reads nor prints. One thread at a time may call it, except
 * that engine_await() may run beside engine_submit(). */
#ifndef FOURFOLD_H
#define FOURFOLD_H

#include <stddef.h>

#include "base/error.h"
#include "game/grade.h"
#include "request/search.h"
#include "request/signals.h"
#include "request/task.h"
#include "request/teaching.h"

enum { DEFAULT_HASH_MIB = 64, MAX_HASH_MIB = 1 << 20 };

typedef struct Engine Engine;

/* Allocates next to nothing. Returns NULL if even that fails. */
Engine *engine_create(void);
void engine_destroy(Engine *engine);

/* A setter that fails leaves everything as it was. None may be called while a task is pending. */
bool engine_set_hash(Engine *engine, size_t mebibytes, Error *error);
bool engine_set_threads(Engine *engine, int threads, Error *error);
/* "auto", "portable", "avx2", "avx512" or "neon", in any case. */
bool engine_set_kernel(Engine *engine, const char *name, Error *error);
const char *engine_kernel_name(const Engine *engine);
/* Books are in use unless this says otherwise. */
void engine_use_book(Engine *engine, bool use);
/* The book takes the place of all built-in ones, which NULL brings back. */
bool engine_load_book(Engine *engine, const char *path, Error *error);

/* Must succeed before a search or a task; costs nothing once it has. With `touch_memory` the table
 * is also paged in, so that no later search pays for that on its clock. */
bool engine_prepare(Engine *engine, bool touch_memory, Error *error);

/* Must succeed before tasks that search, after all settings. Each thread then has tables of its
 * own, with an equal share of the hash, so that no result depends on another task. */
bool engine_prepare_searches(Engine *engine, Error *error);

/* Forgets all earlier searches, at once. */
void engine_clear(Engine *engine);

/* Searches until the position is solved, a limit is reached or `signals` say stop. The listener
 * hears progress on the calling thread, and last the final report of every line, best first.
 * Returns the final report of the best line. The game may be finished. */
Report engine_search(Engine *engine, const Board *board, const Limits *limits, Signals *signals,
                     Listener listener);

/* The next three work at full strength, and of the limits obey only `movetime` and `nodes`. The
 * first two also follow the swap rule. For them the game must not be over, and the move must be
 * legal, or NO_MOVE for the best one. */

/* Compares a move with the best. */
Judgement engine_grade(Engine *engine, const Board *board, Move move, const Limits *limits,
                       Signals *signals);

/* Gives at least one reason, however tight the limits. Fails only for lack of memory. */
bool engine_explain(Engine *engine, const Board *board, const Limits *limits, Signals *signals,
                    Explanation *explanation, Error *error);

/* Fills in the game and the solution, if it finds a puzzle. */
PuzzleStatus engine_make_puzzle(Engine *engine, const Limits *limits, Signals *signals,
                                Puzzle *puzzle);

/* Queues a task, which must stay in place until it has been awaited. Tasks start in order, one per
 * thread; threads that find none waiting help with those that run. All pending tasks must have the
 * same geometry. */
void engine_submit(Engine *engine, Task *task);

/* Waits until the task has ended. */
void engine_await(Engine *engine, Task *task);

/* Solves the task at once, on the calling thread. No other task may be pending. */
void engine_solve(Engine *engine, Task *task);

#endif
