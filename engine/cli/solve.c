#include "cli/solve.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/system.h"
#include "base/text.h"
#include "cli/batch.h"
#include "cli/usage.h"
#include "game/geometry.h"
#include "notation/position_list.h"

typedef struct {
    Engine *engine;
    long long threads, hash;
    bool weak, all_columns, names_pons_book;
    Format format;
    Shard shard;
    ListDialect dialect;
} Settings;

enum {
    WEAK,
    ALL,
    FORMAT,
    THREADS,
    HASH,
    NO_BOOK,
    KERNEL,
    SIZE,
    CONNECT,
    SHARD,
    ZERO_BASED,
    FIRST,
    PONS,
    PONS_BOOK
};

static bool apply_flag(void *context, int flag, const char *value, Error *error) {
    static const char *const FORMATS[] = {
        [FORMAT_TEXT] = "text", [FORMAT_CSV] = "csv", [FORMAT_JSONL] = "jsonl", NULL};
    static const char *const DISCS[] = {"O", "X", NULL};
    Settings *settings = context;
    switch (flag) {
    case FORMAT:
        if (text_index(FORMATS, value) < 0)
            return error_set(error, "--format must be text, csv or jsonl, not '%.40s'", value);
        settings->format = (Format)text_index(FORMATS, value);
        break;
    case THREADS:
        return text_to_integer(value, "--threads", 1, MAX_THREADS, &settings->threads, error);
    case HASH:
        return text_to_integer(value, "--hash", 1, MAX_HASH_MIB, &settings->hash, error);
    case KERNEL:
        return engine_set_kernel(settings->engine, value, error);
    case SIZE:
        return geometry_parse_size(&settings->dialect.geometry, value, "--size", error);
    case CONNECT:
        return geometry_parse_connect(&settings->dialect.geometry, value, "--connect", error);
    case SHARD:
        return text_to_shard(value, &settings->shard, error);
    case FIRST:
        settings->dialect.first_disc = text_index(DISCS, value) == 0 ? 'O' : 'X';
        return text_index(DISCS, value) >= 0 ||
               error_set(error, "--first must be O or X, not '%.40s'", value);
    case NO_BOOK:
        engine_use_book(settings->engine, false);
        break;
    case WEAK:
        settings->weak = true;
        break;
    case ALL:
        settings->all_columns = true;
        break;
    case ZERO_BASED:
        settings->dialect.zero_based = true;
        break;
    case PONS:
        settings->dialect.blank_is_startpos = true;
        break;
    case PONS_BOOK:
        settings->names_pons_book = true;
        break;
    }
    return true;
}

static const Usage USAGE = {
    .introduction =
        "Usage: " PROGRAM_NAME " solve [OPTION...] [FILE...]\n"
        "\n"
        "Reads a position a line (moves, a FEN or 'startpos') from the files or stdin,\n"
        "and prints each with its exact score for the side to move: 0 is a draw, and the\n"
        "sooner a win comes, the higher it scores.\n",
    .flags =
        {
            [WEAK] = {'w', "weak", NULL, "only win, draw or loss: 1, 0 or -1"},
            [ALL] = {'a', "all", NULL, "a score for each column, -1000 for a full one"},
            [FORMAT] = {0, "format", "FORMAT", "text (default), csv or jsonl"},
            [THREADS] = {0, "threads", "N", "solve on N threads (default 1)"},
            [HASH] = {0, "hash", "MIB", "the size of the table (default 64)"},
            [NO_BOOK] = {0, "no-book", NULL, "search without the opening book"},
            [KERNEL] = {0, "kernel", "NAME", "auto (default), portable, avx2, avx512 or neon"},
            [SIZE] = {0, "size", "WxH", "the board's columns and rows (default 7x6)"},
            [CONNECT] = {0, "connect", "N", "the length of a winning line (default 4)"},
            [SHARD] = {0, "shard", "K/N", "take every Nth position, starting with the Kth"},
            [ZERO_BASED] = {0, "zero-based", NULL, "columns count from 0"},
            [FIRST] = {0, "first", "O|X", "the disc that started the game in a diagram"},
            [PONS] = {0, "pons", NULL, "a blank line is the empty board, as for c4solver"},
            [PONS_BOOK] = {'b', NULL, "FILE", "with --pons: accepted and ignored"},
        },
    .examples = "  echo 4453 | " PROGRAM_NAME " solve -a\n"
                "  " PROGRAM_NAME " solve --threads 8 --format csv games.txt > scores.csv\n"
                "  echo startpos | " PROGRAM_NAME " solve --size 6x4\n"
                "  " PROGRAM_NAME " solve --shard 2/4 games.txt\n",
    .apply = apply_flag,
};

/* The way through all the files. */
typedef struct {
    const Settings *settings;
    Batch *batch;
    long long positions;               /* read so far, bad ones and those of other shards too */
    long long done_bytes, total_bytes; /* of earlier files, and of all; 0 if that is unknown */
} Input;

static bool is_stdin(const char *path) { return strcmp(path, "-") == 0; }

static long long total_size(char *const *paths) {
    long long total = 0;
    for (struct stat file; *paths; paths++) {
        if (is_stdin(*paths) ? fstat(STDIN_FILENO, &file) : stat(*paths, &file)) continue;
        if (!S_ISREG(file.st_mode)) return 0;
        total += file.st_size;
    }
    return total;
}

static bool is_typed(char *const *paths) {
    for (; *paths; paths++)
        if (is_stdin(*paths)) return isatty(STDIN_FILENO);
    return false;
}

static void read_positions(Input *input, int descriptor, const char *name) {
    Shard shard = input->settings->shard;
    PositionList list;
    position_list_init(&list, descriptor, name, input->settings->dialect);
    Game game;
    Error error;
    for (ReadStatus status; (status = position_list_next(&list, &game, &error)) != READ_END;) {
        double bytes = (double)(input->done_bytes + list.reader.bytes);
        double share = input->total_bytes ? bytes / (double)input->total_bytes : 0;
        if (status == READ_FAILED)
            batch_add_error(input->batch, NULL, &error, share);
        else if (input->positions++ % shard.count != shard.index)
            continue;
        else if (status == READ_OK)
            batch_add_position(input->batch, list.text, &game.board, share);
        else
            batch_add_error(input->batch, list.text, &error, share);
    }
    input->done_bytes += list.reader.bytes;
}

static void read_file(Input *input, const char *path) {
    if (is_stdin(path)) {
        read_positions(input, STDIN_FILENO, "stdin");
        return;
    }
    int descriptor = open(path, O_RDONLY);
    if (descriptor < 0) {
        Error error;
        error_set(&error, "%s: cannot open: %s", path, strerror(errno));
        batch_add_error(input->batch, NULL, &error, 0);
        return;
    }
    read_positions(input, descriptor, path);
    close(descriptor);
}

static bool solve_files(const Settings *settings, char *const *paths) {
    Layout layout = {.format = settings->format,
                     .columns = settings->all_columns ? settings->dialect.geometry.width : 0,
                     .first_column = settings->dialect.zero_based ? 0 : 1};
    answer_print_header(layout);
    system_flush();

    /* A status line would get in the way of typing. */
    Progress *progress = is_typed(paths) ? NULL : progress_start("position");
    Batch *batch = batch_open((BatchSettings){.engine = settings->engine,
                                              .threads = (int)settings->threads,
                                              .weak = settings->weak,
                                              .layout = layout,
                                              .progress = progress});
    Input input = {.settings = settings, .batch = batch, .total_bytes = total_size(paths)};
    for (; *paths; paths++) read_file(&input, *paths);
    bool all_good = batch_close(batch);
    progress_finish(progress);
    return all_good;
}

int solve_run(Engine *engine, int argc, char **argv) {
    Settings settings = {
        .engine = engine,
        .threads = 1,
        .hash = DEFAULT_HASH_MIB,
        .shard = {.index = 0, .count = 1},
        .dialect = {.geometry = STANDARD_GEOMETRY, .zero_based_flag = "--zero-based"}};
    char *const *paths = argv + usage_parse(&USAGE, &settings, argc, argv);
    Error error;
    if (settings.names_pons_book && !settings.dialect.blank_is_startpos) {
        error_set(&error, "-b is only for --pons");
        return usage_refuse(argv[0], &error);
    }
    if (!engine_set_hash(engine, (size_t)settings.hash, &error) ||
        !engine_set_threads(engine, (int)settings.threads, &error) ||
        !engine_prepare(engine, false, &error))
        system_fail("%s", error.text);
    static char *const ONLY_STDIN[] = {"-", NULL};
    return solve_files(&settings, *paths ? paths : ONLY_STDIN) ? EXIT_SUCCESS : EXIT_FAILURE;
}
