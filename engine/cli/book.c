#include "cli/book.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/system.h"
#include "cli/progress.h"
#include "cli/usage.h"
#include "game/geometry.h"
#include "jobs/book_builder.h"
#include "jobs/book_check.h"
#include "jobs/book_grower.h"
#include "jobs/book_openings.h"

typedef enum { BUILD, GROW, MERGE, VERIFY, INFO, OPENINGS, TRIM } BookAction;
static const char *const ACTIONS[] = {"build", "grow",     "merge", "verify",
                                      "info",  "openings", "trim",  NULL};
static const char *const FLAGS_OF[] = {
    [BUILD] = "--plies --deepen --prune --pack --extend --shard --size --connect --threads --hash",
    [GROW] = "--positions --nodes --size --connect --threads --hash",
    [MERGE] = "--threads --hash",
    [VERIFY] = "--sample --seed --threads --hash",
    [INFO] = "",
    [OPENINGS] = "--discs --size --connect",
    [TRIM] = "--plies",
};

typedef struct {
    int sample, seed, threads, hash, discs;
    BookOrder order;
    GrowthOrder growth;
} BookSettings;

static const char INTRODUCTION[] =
    "Usage: " PROGRAM_NAME " book build [OPTION...] FILE\n"
    "       " PROGRAM_NAME " book grow [OPTION...] FILE\n"
    "       " PROGRAM_NAME " book merge [OPTION...] FILE BOOK...\n"
    "       " PROGRAM_NAME " book trim [--plies N] FILE [BOOK]\n"
    "       " PROGRAM_NAME " book verify [OPTION...] [BOOK]\n"
    "       " PROGRAM_NAME " book info [BOOK]\n"
    "       " PROGRAM_NAME " book openings [OPTION...] [BOOK]\n"
    "\n"
    "build writes a book of exact scores to FILE, and resumes from FILE.journal if that\n"
    "is there. grow starts or extends a repertoire, a book for a board that is too large\n"
    "for that. merge joins shards or books into FILE. trim copies a packed book with\n"
    "fewer plies, verify checks a book by minimax and by search, info describes one, and\n"
    "openings lists its first moves, the fairest first. Without BOOK, these four take\n"
    "the built-in book.\n";
static const char EXAMPLES[] =
    "  " PROGRAM_NAME " book info\n"
    "  " PROGRAM_NAME " book build --size 5x4 --plies 6 small.book\n"
    "  " PROGRAM_NAME " book build --plies 8 --shard 1/2 part1.book\n"
    "  " PROGRAM_NAME " book grow --size 10x7 --positions 500 10x7.book\n"
    "  " PROGRAM_NAME " book openings --size 9x9 --discs 3\n"
    "  " PROGRAM_NAME " book merge whole.book part1.book part2.book\n"
    "  " PROGRAM_NAME " book verify --sample 2000 whole.book\n";

static bool read_discs(const Flag *flag, const Clause *clause, Error *error) {
    return (swap_read_rule(flag, clause, error) && *(int *)flag->target) ||
           flag_refuse(clause, "1 or 3", error);
}

static bool check_usage(const Flag *flags, int action, int files, Error *error) {
    if (action < 0)
        return error_set(error, "expected build, grow, merge, trim, verify, info or openings");
    for (const Flag *flag = flags; flag->read; flag++)
        if (flag->given && !strstr(FLAGS_OF[action], flag->name))
            return error_set(error, "%s is not for %s", flag->name, ACTIONS[action]);
    if (action == MERGE)
        return files >= 2 || error_set(error, "merge needs a file to write and books to read");
    if ((action <= GROW || action == TRIM) && files == 0)
        return error_set(error, "%s needs a file to write", ACTIONS[action]);
    if (action == TRIM) return files <= 2 || error_set(error, "trim takes one book");
    return files <= 1 || error_set(error, "%s takes one file", ACTIONS[action]);
}

static bool describe(const char *path, Error *error) {
    BookSummary book;
    if (!book_summarise(path, &book, error)) return false;
    printf("format %d\nsize %dx%d\nconnect %d\nplies %d\nshard %d/%d\nbytes %zu\nentries %zu\n",
           book.version, book.geometry.width, book.geometry.height, book.geometry.connect,
           book.plies, book.shard.index + 1, book.shard.count, book.bytes, book.entries);
    for (int ply = 0; ply <= book.deepest; ply++)
        printf("ply %d %zu\n", ply, book.entries_by_ply[ply]);
    return true;
}

static bool list_openings(const BookSettings *settings, const char *path, Error *error) {
    static BookOpenings openings;
    if (!book_list_openings(path, settings->order.geometry, settings->discs, &openings, error))
        return false;
    for (const BookOpening *opening = openings.of; opening < openings.of + openings.count;
         opening++) {
        for (int i = 0; i < settings->discs; i++) putchar('a' + opening->moves[i]);
        if (score_is_proven(opening->score))
            printf(" proven %s\n",
                   (const char *[]){"loss", "draw", "win"}[1 + score_outcome(opening->score)]);
        else
            printf(" estimated %d\n", opening->score.value);
    }
    return true;
}

static bool verify(Engine *engine, const BookSettings *settings, const char *path, Error *error) {
    BookAudit audit;
    if (!book_verify(engine, path, settings->sample, settings->seed, progress_follow, &audit,
                     error))
        return false;
    char shown[PATH_MAX];
    text_copy_printable(shown, sizeof shown, audit.name);
    printf("%s: %zu entries are consistent, and a search confirms %zu of them\n", shown,
           audit.entries, audit.samples);
    return true;
}

/* The list of files ends with NULL. */
static bool act(Engine *engine, const BookSettings *settings, BookAction action, char *const *files,
                int count, Error *error) {
    if (action == BUILD) return book_build(engine, *files, settings->order, progress_follow, error);
    if (action == GROW) return book_grow(engine, *files, settings->growth, progress_follow, error);
    if (action == OPENINGS) return list_openings(settings, *files, error);
    if (action == TRIM) return book_trim(*files, files[1], settings->order.plies, error);
    if (action == MERGE)
        return book_merge(engine, *files, files + 1, count - 1, progress_follow, error);
    return action == INFO ? describe(*files, error) : verify(engine, settings, *files, error);
}

int book_run(Engine *engine, int argc, char **argv) {
    int processors = system_processors();
    if (processors > MAX_THREADS) processors = MAX_THREADS;
    BookSettings set = {.sample = 100,
                        .threads = processors < 1 ? 1 : processors,
                        .hash = 1024,
                        .discs = 1,
                        .growth = {.positions = 2000, .nodes = 500000},
                        .order = {.geometry = STANDARD_GEOMETRY, .plies = 10, .shard.count = 1}};
    Usage usage = {
        INTRODUCTION, EXAMPLES,
        .flags = {
            {"--plies", "N", "build, trim: every position up to ply N (default 10)",
             FLAG_INT(&set.order.plies, 0, MOST_PLIES_TO_BUILD)},
            {"--deepen", "NODES", "build: also the children of all that cost this much",
             FLAG_INT(&set.order.deepen_nodes, 1, INT32_MAX)},
            {"--prune", "NODES", "build: but no deeper entry that is this cheap",
             FLAG_INT(&set.order.prune_nodes, 1, INT32_MAX)},
            {"--pack", "NODES", "build: scores alone, and moves that cost this much",
             FLAG_INT(&set.order.pack_nodes, 1, INT32_MAX)},
            {"--extend", "BOOK", "build: trust BOOK, and keep its entries",
             FLAG_TEXT(&set.order.base)},
            {"--shard", "K/N", "build: only the Kth of N parts, for merge",
             FLAG_SHARD(&set.order.shard)},
            {"--positions", "N", "grow: until it has N positions (default 2000)",
             FLAG_INT(&set.growth.positions, 1, 10000000)},
            {"--nodes", "N", "grow: for each search (default 500000)",
             FLAG_INT(&set.growth.nodes, 1, INT32_MAX)},
            {"--discs", "1|3", "openings: of so many discs (default 1)",
             FLAG_WITH(read_discs, &set.discs)},
            {"--size", "WxH", "the board (default 7x6)", FLAG_SIZE(&set.order.geometry)},
            {"--connect", "N", "the length of a line (default 4)",
             FLAG_CONNECT(&set.order.geometry)},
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

    if (set.order.pack_nodes && set.order.shard.count > 1) {
        error_set(&error,
                  "a shard cannot be packed; merge first, and then use --extend and --pack");
        return usage_refuse(argv[0], &error);
    }

    /* A repertoire remembers its board. */
    for (const Flag *flag = usage.flags; flag->read; flag++)
        if (flag->given && flag->target == &set.order.geometry)
            set.growth.geometry = set.order.geometry;

    /* Neither a new book nor a check may lean on an old one unasked. */
    engine_use_book(engine, false);
    bool ready = action >= INFO || (engine_set_hash(engine, (size_t)set.hash, &error) &&
                                    engine_set_threads(engine, set.threads, &error));
    if (ready && act(engine, &set, action, operands + 1, files, &error)) return EXIT_SUCCESS;
    progress_finish();
    system_fail("%s", error.text);
}
