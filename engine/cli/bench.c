#include "cli/bench.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/system.h"
#include "cli/usage.h"
#include "notation/notation.h"

/* Random games, three of each length, that neither side can win quickly. */
static const char *const POSITIONS[] = {
    "2577713147",         "4464721415",           "4577164367",           "251311165146",
    "246152744523",       "262743147561",         "2667316366545",        "7623354754571",
    "1413675554622",      "54473431555753",       "23175233122352",       "63663463441134",
    "654256146573664",    "532157157254277",      "776551423125645",      "3735573333142775",
    "2557131414324155",   "4214262267144757",     "173757657622345217",   "641256261466353252",
    "216627545625446222", "21175172614667755367", "31562124245432234554", "12222611324714662116",
};

static const char INTRODUCTION[] =
    "Usage: " PROGRAM_NAME " bench [--kernel NAME]\n"
    "\n"
    "Solves a fixed set of positions on one thread and ends with 'N nodes M nps'.\n"
    "N is the same on every kernel and machine, so it identifies the search.\n";
static const char EXAMPLES[] = "  " PROGRAM_NAME " bench --kernel portable\n";

/* Returns the number of nodes. */
static uint64_t solve_and_print(Engine *engine, const char *moves) {
    Game game;
    Error error;
    if (!position_parse(&game, STANDARD_GEOMETRY, moves, false, &error))
        system_fail("%s", error.text);
    Task task = {.board = game.board};
    engine_solve(engine, &task);
    printf("%-20s  score %3d  nodes %8" PRIu64 "\n", moves, task.lower, task.nodes);
    system_flush();
    return task.nodes;
}

int bench_run(Engine *engine, int argc, char **argv) {
    Error error;
    Usage usage = {INTRODUCTION, EXAMPLES, {usage_kernel_flag(engine)}};
    const char *operand = *usage_parse(&usage, argc, argv);
    if (operand) {
        error_set(&error, "unexpected argument '%.40s'", operand);
        return usage_refuse(argv[0], &error);
    }
    engine_use_book(engine, false);
    if (!engine_prepare(engine, true, &error)) system_fail("%s", error.text);
    printf("kernel %s\n", engine_kernel_name(engine));

    uint64_t nodes = 0;
    Microseconds start = clock_now();
    for (size_t i = 0; i < sizeof POSITIONS / sizeof *POSITIONS; i++)
        nodes += solve_and_print(engine, POSITIONS[i]);
    printf("%" PRIu64 " nodes %.0f nps\n", nodes,
           (double)nodes / clock_seconds(clock_now() - start));
    return EXIT_SUCCESS;
}
