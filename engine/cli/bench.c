#include "cli/bench.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "cli/usage.h"
#include "rules/notation.h"
#include "system/process.h"

/* Random games, three of each length. */
static const char *const POSITIONS[] = {
    "257771",
    "314744",
    "647214",
    "1744577",
    "1643672",
    "5131116",
    "51462471",
    "52744523",
    "26274314",
    "756126673",
    "163665457",
    "233547545",
    "7142674472",
    "3567663146",
    "5172574346",
    "14136755546",
    "22521725752",
    "45375343655",
    "614777657257",
    "524147355254",
    "473431557773",
    "4517262562176",
    "7773176117141",
    "7732317523312",
    "23526366346344",
    "11343472314662",
    "54712142162465",
    "6457267654256147",
    "5736641632213113",
    "3624532157157254",
    "277776551423125645",
    "241643541357431237",
    "375723523617553664",
    "75216112225237355733",
    "33132767742557131525",
    "77272315574155251343",
};

static bool set_kernel(void *engine, int flag UNUSED, const char *value, Error *error) {
    return engine_set_kernel(engine, value, error);
}

static const Usage USAGE = {
    .introduction = "Usage: " PROGRAM_NAME " bench [--kernel NAME]\n"
                    "\n"
                    "Solves a fixed set of positions on one thread and ends with 'N nodes M nps'.\n"
                    "N is the same on every kernel and machine, so it identifies the search.\n",
    .flags = {{0, "kernel", "NAME", "auto (default), portable, avx2, avx512 or neon"}},
    .examples = "  " PROGRAM_NAME " bench --kernel portable\n",
    .apply = set_kernel,
};

/* Returns the number of nodes. */
static uint64_t solve_and_print(Engine *engine, const char *moves) {
    Game game;
    Error error;
    if (!position_parse(&game, STANDARD_GEOMETRY, moves, false, &error))
        process_fail("%s", error.text);
    Task task = {.board = game.board};
    engine_submit(engine, &task);
    engine_await(engine, &task);
    printf("%-20s  score %3d  nodes %8" PRIu64 "\n", moves, task.score, task.nodes);
    process_flush();
    return task.nodes;
}

int bench_run(Engine *engine, int argc, char **argv) {
    Error error;
    int operand = usage_parse(&USAGE, engine, argc, argv);
    if (operand < argc) {
        error_set(&error, "unexpected argument '%.40s'", argv[operand]);
        return usage_refuse(argv[0], &error);
    }
    if (!engine_prepare(engine, true, &error)) process_fail("%s", error.text);
    printf("kernel %s\n", engine_kernel_name(engine));

    uint64_t nodes = 0;
    double start = process_seconds();
    for (size_t i = 0; i < sizeof POSITIONS / sizeof *POSITIONS; i++)
        nodes += solve_and_print(engine, POSITIONS[i]);
    printf("%" PRIu64 " nodes %.0f nps\n", nodes, (double)nodes / (process_seconds() - start));
    return EXIT_SUCCESS;
}
