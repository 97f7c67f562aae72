#include "cli/book.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/system.h"
#include "cli/progress.h"
#include "cli/usage.h"
#include "game/geometry.h"
#include "jobs/book_builder.h"
#include "jobs/book_check.h"

typedef enum { BUILD, MERGE, VERIFY, INFO } Action;
static const char *const ACTIONS[] = {"build", "merge", "verify", "info", NULL};

typedef struct {
    int sample, seed, threads, hash;
    BookScope scope;
    BookDepth depth;
} Settings;

static const char INTRODUCTION[] =
    "Usage: " PROGRAM_NAME " book build [OPTION...] FILE\n"
    "       " PROGRAM_NAME " book merge [OPTION...] FILE BOOK...\n"
    "       " PROGRAM_NAME " book verify [OPTION...] [BOOK]\n"
    "       " PROGRAM_NAME " book info [BOOK]\n"
    "\n"
    "build writes an opening book to FILE, and resumes from FILE.journal if that is\n"
    "there. merge joins shards or books into FILE. verify checks a book by minimax and\n"
    "by search, and info describes one; without BOOK, both take the built-in book.\n";
static const char EXAMPLES[] = "  " PROGRAM_NAME " book info\n"
                               "  " PROGRAM_NAME " book build --size 5x4 --plies 6 small.book\n"
                               "  " PROGRAM_NAME " book build --plies 8 --shard 1/2 part1.book\n"
                               "  " PROGRAM_NAME " book merge whole.book part1.book part2.book\n"
                               "  " PROGRAM_NAME " book verify --sample 2000 whole.book\n";

/* The help of a flag names the one action that takes it, if there is just one. */
static bool is_for(const Flag *flag, Action action) {
    if (text_starts_with_word(flag->purpose, "build:")) return action == BUILD;
    return text_starts_with_word(flag->purpose, "verify:") ? action == VERIFY : action != INFO;
}

static bool check_usage(const Flag *flags, int action, int files, Error *error) {
    if (action < 0) return error_set(error, "expected build, merge, verify or info");
    for (const Flag *flag = flags; flag->read; flag++)
        if (flag->given && !is_for(flag, action))
            return error_set(error, "%s is not for %s", flag->name, ACTIONS[action]);
    if (action == MERGE)
        return files >= 2 || error_set(error, "merge needs a file to write and books to read");
    if (action == BUILD && files == 0) return error_set(error, "build needs a file to write");
    return files <= 1 || error_set(error, "%s takes one file", ACTIONS[action]);
}

static void print_info(const Book *book) {
    BookScope scope = book->scope;
    printf("format %d\nsize %dx%d\nconnect %d\nplies %d\nshard %d/%d\nbytes %zu\nentries %zu\n",
           book->version, scope.geometry.width, scope.geometry.height, scope.geometry.connect,
           scope.plies, scope.shard.index + 1, scope.shard.count, book->size, book->entries);
    size_t by_ply[MAX_BOOK_PLIES + 1] = {0};
    for (BookCursor cursor = {.book = book}; book_next(&cursor);) {
        Board board;
        if (key_to_board(cursor.entry.key, scope.geometry, &board)) by_ply[board.ply]++;
    }
    for (int ply = 0; ply <= book->deepest; ply++) printf("ply %d %zu\n", ply, by_ply[ply]);
}

static bool verify(Engine *engine, const Settings *settings, const Book *book, const char *name,
                   Error *error) {
    size_t samples =
        (size_t)settings->sample < book->entries ? (size_t)settings->sample : book->entries;
    if (!book_verify(engine, book, samples, settings->seed, progress_follow, error))
        return error_prefix(error, "%s", name);
    char shown[PATH_MAX];
    text_copy_printable(shown, sizeof shown, name);
    printf("%s: %zu entries are consistent, and a search confirms %zu of them\n", shown,
           book->entries, samples);
    return true;
}

static bool act(Engine *engine, const Settings *settings, Action action, char *const *files,
                int count, Error *error) {
    if (action == BUILD)
        return book_build(engine, *files, settings->scope, settings->depth, progress_follow, error);
    if (action == MERGE)
        return book_merge(engine, *files, files + 1, count - 1, progress_follow, error);
    Book book;
    book_built_in(&book);
    if (count > 0 && !book_load(&book, *files, error)) return false;
    if (action == INFO) print_info(&book);
    bool ok = action == INFO ||
              verify(engine, settings, &book, count > 0 ? *files : "built-in book", error);
    book_destroy(&book);
    return ok;
}

int book_run(Engine *engine, int argc, char **argv) {
    int processors = (int)sysconf(_SC_NPROCESSORS_ONLN);
    if (processors > MAX_THREADS) processors = MAX_THREADS;
    Settings set = {.sample = 100,
                    .threads = processors < 1 ? 1 : processors,
                    .hash = 1024,
                    .scope = {.geometry = STANDARD_GEOMETRY, .plies = 10, .shard.count = 1}};
    Usage usage = {
        INTRODUCTION, EXAMPLES,
        .flags = {
            {"--plies", "N", "build: every position of up to N plies (default 10)",
             FLAG_INT(&set.scope.plies, 0, MAX_BOOK_PLIES)},
            {"--deepen", "NODES", "build: also the children of all that cost this much",
             FLAG_INT(&set.depth.deepen_nodes, 1, INT32_MAX)},
            {"--prune", "NODES", "build: but no deeper entry that is this cheap",
             FLAG_INT(&set.depth.prune_nodes, 1, INT32_MAX)},
            {"--extend", "BOOK", "build: trust BOOK, and keep its entries",
             FLAG_TEXT(&set.depth.base)},
            {"--shard", "K/N", "build: only the Kth of N parts, for merge",
             FLAG_SHARD(&set.scope.shard)},
            {"--size", "WxH", "build: the board (default 7x6)", FLAG_SIZE(&set.scope.geometry)},
            {"--connect", "N", "build: the length of a line (default 4)",
             FLAG_CONNECT(&set.scope.geometry)},
            {"--sample", "N", "verify: solve N entries afresh (default 100)",
             FLAG_INT(&set.sample, 0, INT32_MAX)},
            {"--seed", "N", "verify: which ones (default 0)", FLAG_INT(&set.seed, 0, INT32_MAX)},
            {"--threads", "N", "default: one for each processor",
             FLAG_INT(&set.threads, 1, MAX_THREADS)},
            {"--hash", "MIB", "the size of the table (default 1024)",
             FLAG_INT(&set.hash, 1, MAX_HASH_MIB)},
        }};
    char **operands = usage_parse(&usage, argc, argv);
    int action = *operands ? text_index(ACTIONS, *operands) : -1;
    int files = (int)(argv + argc - operands) - 1;
    Error error;
    if (!check_usage(usage.flags, action, files, &error)) return usage_refuse(argv[0], &error);

    /* Neither a new book nor a check may lean on an old one unasked. */
    engine_use_book(engine, false);
    bool ready = action == INFO || (engine_set_hash(engine, (size_t)set.hash, &error) &&
                                    engine_set_threads(engine, set.threads, &error));
    if (ready && act(engine, &set, action, operands + 1, files, &error)) return EXIT_SUCCESS;
    progress_finish();
    system_fail("%s", error.text);
}
