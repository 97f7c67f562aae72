#include "cli/book.h"

#include <stdlib.h>
#include <unistd.h>

#include "base/system.h"
#include "cli/usage.h"
#include "game/geometry.h"
#include "jobs/book_builder.h"
#include "jobs/book_check.h"

typedef enum { BUILD, MERGE, VERIFY, INFO } Action;
static const char *const ACTIONS[] = {"build", "merge", "verify", "info", NULL};

enum { PLIES, DEEPEN, SHARD, SIZE, CONNECT, SAMPLE, SEED, THREADS, HASH, FLAG_COUNT };

/* For each flag, a bit for each action that takes it. */
static const unsigned TAKEN_BY[FLAG_COUNT] = {
    [PLIES] = 1 << BUILD,
    [DEEPEN] = 1 << BUILD,
    [SHARD] = 1 << BUILD,
    [SIZE] = 1 << BUILD,
    [CONNECT] = 1 << BUILD,
    [SAMPLE] = 1 << VERIFY,
    [SEED] = 1 << VERIFY,
    [THREADS] = 1 << BUILD | 1 << MERGE | 1 << VERIFY,
    [HASH] = 1 << BUILD | 1 << MERGE | 1 << VERIFY,
};

typedef struct {
    long long plies, deepen, sample, seed, threads, hash;
    BookScope scope;
    bool given[FLAG_COUNT];
} Settings;

static bool apply_flag(void *context, int flag, const char *value, Error *error) {
    Settings *settings = context;
    settings->given[flag] = true;
    switch (flag) {
    case PLIES:
        return text_to_integer(value, "--plies", 0, MAX_BOOK_PLIES, &settings->plies, error);
    case DEEPEN:
        return text_to_integer(value, "--deepen", 1, INT32_MAX, &settings->deepen, error);
    case SHARD:
        return text_to_shard(value, &settings->scope.shard, error);
    case SIZE:
        return geometry_parse_size(&settings->scope.geometry, value, "--size", error);
    case CONNECT:
        return geometry_parse_connect(&settings->scope.geometry, value, "--connect", error);
    case SAMPLE:
        return text_to_integer(value, "--sample", 0, INT32_MAX, &settings->sample, error);
    case SEED:
        return text_to_integer(value, "--seed", 0, INT32_MAX, &settings->seed, error);
    case THREADS:
        return text_to_integer(value, "--threads", 1, MAX_THREADS, &settings->threads, error);
    default:
        return text_to_integer(value, "--hash", 1, MAX_HASH_MIB, &settings->hash, error);
    }
}

static const Usage USAGE = {
    .introduction =
        "Usage: " PROGRAM_NAME " book build [OPTION...] FILE\n"
        "       " PROGRAM_NAME " book merge [OPTION...] FILE BOOK...\n"
        "       " PROGRAM_NAME " book verify [OPTION...] [BOOK]\n"
        "       " PROGRAM_NAME " book info [BOOK]\n"
        "\n"
        "build writes an opening book to FILE, and resumes from FILE.journal if that is\n"
        "there. merge joins shards or books into FILE. verify checks a book by minimax and\n"
        "by search, and info describes one; without BOOK, both take the built-in book.\n",
    .flags =
        {
            [PLIES] = {0, "plies", "N", "build: every position of up to N plies (default 10)"},
            [DEEPEN] = {0, "deepen", "NODES",
                        "build: also the children of all that cost this much"},
            [SHARD] = {0, "shard", "K/N", "build: only the Kth of N parts, for merge"},
            [SIZE] = {0, "size", "WxH", "build: the board (default 7x6)"},
            [CONNECT] = {0, "connect", "N", "build: the length of a line (default 4)"},
            [SAMPLE] = {0, "sample", "N", "verify: solve N entries afresh (default 100)"},
            [SEED] = {0, "seed", "N", "verify: which ones (default 0)"},
            [THREADS] = {0, "threads", "N", "default: one for each processor"},
            [HASH] = {0, "hash", "MIB", "the size of the table (default 1024)"},
        },
    .examples = "  " PROGRAM_NAME " book info\n"
                "  " PROGRAM_NAME " book build --size 5x4 --plies 6 small.book\n"
                "  " PROGRAM_NAME " book build --plies 8 --shard 1/2 part1.book\n"
                "  " PROGRAM_NAME " book merge whole.book part1.book part2.book\n"
                "  " PROGRAM_NAME " book verify --sample 2000 whole.book\n",
    .apply = apply_flag,
};

static bool check_usage(const Settings *settings, int action, int files, Error *error) {
    if (action < 0) return error_set(error, "expected build, merge, verify or info");
    for (int flag = 0; flag < FLAG_COUNT; flag++)
        if (settings->given[flag] && !(TAKEN_BY[flag] >> action & 1))
            return error_set(error, "--%s is not for %s", USAGE.flags[flag].name, ACTIONS[action]);
    if (action == MERGE)
        return files >= 2 || error_set(error, "merge needs a file to write and books to read");
    if (action == BUILD && files == 0) return error_set(error, "build needs a file to write");
    return files <= 1 || error_set(error, "%s takes one file", ACTIONS[action]);
}

static void inspect(Engine *engine, const Settings *settings, Action action, const char *path) {
    Book book;
    Error error;
    if (!path)
        book_built_in(&book);
    else if (!book_load(&book, path, &error))
        system_fail("%s", error.text);
    if (action == INFO)
        book_print_info(&book);
    else
        book_verify(engine, &book, path ? path : "built-in book", settings->sample, settings->seed);
    book_destroy(&book);
}

int book_run(Engine *engine, int argc, char **argv) {
    long processors = sysconf(_SC_NPROCESSORS_ONLN);
    Settings settings = {
        .plies = 10,
        .sample = 100,
        .threads = processors < 1             ? 1
                   : processors > MAX_THREADS ? MAX_THREADS
                                              : processors,
        .hash = 1024,
        .scope = {.geometry = STANDARD_GEOMETRY, .shard = {.index = 0, .count = 1}}};
    int first = usage_parse(&USAGE, &settings, argc, argv);
    int action = first < argc ? text_index(ACTIONS, argv[first]) : -1;
    Error error;
    if (!check_usage(&settings, action, argc - first - 1, &error))
        return usage_refuse(argv[0], &error);
    char *const *files = argv + first + 1;

    /* Neither a new book nor a check may lean on an old one. */
    engine_use_book(engine, false);
    if (action != INFO && (!engine_set_hash(engine, (size_t)settings.hash, &error) ||
                           !engine_set_threads(engine, (int)settings.threads, &error)))
        system_fail("%s", error.text);
    settings.scope.plies = (int)settings.plies;
    if (action == BUILD)
        book_build(engine, files[0], settings.scope, settings.deepen);
    else if (action == MERGE)
        book_merge(engine, files[0], files + 1);
    else
        inspect(engine, &settings, action, files[0]);
    return EXIT_SUCCESS;
}
