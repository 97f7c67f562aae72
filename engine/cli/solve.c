#include "cli/solve.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/random.h"
#include "base/system.h"
#include "cli/printer.h"
#include "cli/progress.h"
#include "cli/usage.h"
#include "game/geometry.h"
#include "game/swap.h"
#include "import/position_list.h"
#include "notation/fen.h"
#include "notation/notation.h"

typedef struct {
    int threads, hash;
    long long nodes;
    long long movetime;
    int level, seed, swap_after;
    bool best, estimate, vary;
    bool weak, all_columns, no_book, records, as_fen;
    const char *pons_book;
    SolveFormat format;
    Shard shard;
    TextDialect dialect;
} SolveSettings;

/* What a search gets if it is given no limit. */
enum { BEST_MOVETIME = 1000, ESTIMATE_NODES = 1000 };

static const char INTRODUCTION[] =
    "Usage: " PROGRAM_NAME " solve [OPTION...] [FILE...]\n"
    "\n"
    "Reads positions from the files or stdin, and prints each with its exact score\n"
    "for the side to move: 0 is a draw, and the sooner a win comes, the higher it\n"
    "scores. A file may be a list, CSV, JSON, JSON Lines or PGN. A position may be\n"
    "moves (4453, ddec, 1. d1 d2, P@d1), 'startpos', a FEN or EPD, a web address,\n"
    "Kaggle's observation or episode, a line of connect-4.data, or a board as a grid\n"
    "with the top row first: a numpy array or nested lists (0, 1, and 2 or -1), X and\n"
    "O with dots, OpenSpiel's text, emoji, or any of our own diagrams. What could be\n"
    "read in two ways is refused, with the flag that would settle it.\n";
static const char EXAMPLES[] =
    "  echo 4453 | " PROGRAM_NAME " solve -a\n"
    "  " PROGRAM_NAME " solve --threads 8 --format csv games.txt > scores.csv\n"
    "  echo startpos | " PROGRAM_NAME " solve --size 6x4\n"
    "  " PROGRAM_NAME " solve --best --level 3 --seed 1 games.txt\n"
    "  " PROGRAM_NAME " solve --shard 2/4 games.txt\n";

static bool read_format(const Flag *flag, const Clause *clause, Error *error) {
    int format = text_index((const char *[]){"text", "csv", "jsonl", NULL}, *clause->words);
    *(SolveFormat *)flag->target = (SolveFormat)format;
    return format >= 0 || flag_refuse(clause, "text, csv or jsonl", error);
}

static bool read_disc(const Flag *flag, const Clause *clause, Error *error) {
    int disc = text_index((const char *[]){"O", "X", NULL}, *clause->words);
    *(char *)flag->target = disc == 0 ? 'O' : 'X';
    return disc >= 0 || flag_refuse(clause, "O or X", error);
}

/* Returns the paths. */
static char **parse_flags(SolveSettings *set, Engine *engine, int argc, char **argv) {
    TextDialect *dialect = &set->dialect;
    Usage usage = {
        INTRODUCTION, EXAMPLES,
        .flags = {
            {"--weak", NULL, "only win, draw or loss: 1, 0 or -1", FLAG_SWITCH(&set->weak),
             .letter = 'w'},
            {"--all", NULL, "a score for each column, -1000 for a full one",
             FLAG_SWITCH(&set->all_columns), .letter = 'a'},
            {"--best", NULL, "the engine's move, in place of the score", FLAG_SWITCH(&set->best)},
            {"--estimate", NULL, "the expected result, from 0 to 1, in its place",
             FLAG_SWITCH(&set->estimate)},
            {"--movetime", "MS", "with these two: the time for each position",
             FLAG_LONG(&set->movetime, 1, INT64_MAX / MILLISECOND / 1000)},
            {"--level", "N", "with --best: from 1 to 10 (default)",
             FLAG_INT(&set->level, 1, FULL_LEVEL)},
            {"--seed", "N", "with --best: varies the play, unless it is 0",
             FLAG_INT(&set->seed, 0, INT32_MAX)},
            {"--vary", NULL, "with --best: a random seed for each position",
             FLAG_SWITCH(&set->vary)},
            {"--swap", "N", "with --best or --estimate: the swap rule",
             FLAG_SWAP(&set->swap_after)},
            {"--format", "FORMAT", "text (default), csv or jsonl",
             FLAG_WITH(read_format, &set->format)},
            {"--fen", NULL, "print each position as its FEN, not as it was given",
             FLAG_SWITCH(&set->as_fen)},
            {"--nodes", "N", "give up on a position after N nodes, with 'unknown'",
             FLAG_LONG(&set->nodes, 1, INT64_MAX)},
            {"--threads", "N", "solve on N threads (default 1)",
             FLAG_INT(&set->threads, 1, MAX_THREADS)},
            {"--hash", "MIB", "the size of the table (default 64)",
             FLAG_INT(&set->hash, 1, MAX_HASH_MIB)},
            {"--no-book", NULL, "search without the opening book", FLAG_SWITCH(&set->no_book)},
            usage_kernel_flag(engine),
            {"--size", "WxH", "the board's columns and rows (default 7x6)",
             FLAG_SIZE(&dialect->geometry)},
            {"--connect", "N", "the length of a winning line (default 4)",
             FLAG_CONNECT(&dialect->geometry)},
            {"--shard", "K/N", "take every Nth position, starting with the Kth",
             FLAG_SHARD(&set->shard)},
            {"--input", "FORM", "auto (default), lines, csv, json, pgn or grid",
             FLAG_INPUT(&dialect->input)},
            {"--column", "NAME", "the column or key that holds the position",
             FLAG_TEXT(&dialect->column)},
            {"--zero-based", NULL, "columns count from 0", FLAG_SWITCH(&dialect->zero_based)},
            {"--first", "O|X", "the disc that started the game in a grid; red is X",
             FLAG_WITH(read_disc, &dialect->first_disc)},
            {"--null", NULL, "a zero byte ends each position, which may have lines",
             FLAG_SWITCH(&set->records), .letter = 'z'},
            {"--pons", NULL, "treat blank, illegal and won games as c4solver does",
             FLAG_SWITCH(&dialect->blank_is_startpos)},
            {"-b", "FILE", "with --pons: accepted and ignored", FLAG_TEXT(&set->pons_book),
             .letter = 'b'},
        }};
    return usage_parse(&usage, argc, argv);
}

/* The way through all the files. */
typedef struct {
    const SolveSettings *settings;
    Task task; /* what is asked about each position */
    Random seeds;
    long long positions;               /* read so far, bad ones and those of other shards too */
    long long done_bytes, total_bytes; /* of earlier files, and of all; 0 if that is unknown */
    bool has_errors;
} SolveInput;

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

static bool is_won(const Board *board) {
    return board->result != RESULT_NONE && board->result != RESULT_DRAW;
}

static void add_error(SolveInput *input, const char *text, const Error *error, const Error *bare,
                      double share) {
    input->has_errors = true;
    printer_add_error(text, error, bare, share);
}

/* c4solver takes a winning move for an illegal one. It answers either on stderr alone, and does not
 * count it as a failure. */
static void refuse_as_pons(const PositionList *list, double share) {
    const char *line = list->line == list->reader.number ? list->reader.line : list->text;
    Board board;
    board_init(&board, list->dialect.geometry);
    int length = 0;
    for (; board_can_play(&board, line[length] - '1'); length++)
        board_play(&board, line[length] - '1');
    Error error;
    error_set(&error, "Line %lld: Invalid move %d \"%s\"", list->line, length + !is_won(&board),
              line);
    printer_add_error(NULL, &error, NULL, share);
}

/* Hands on what has just been read, after `bytes` of its file. */
static void add(SolveInput *input, PositionList *list, ReadStatus status, const Game *game,
                const Error *error, const Error *bare, long long bytes) {
    const SolveSettings *settings = input->settings;
    double share =
        input->total_bytes ? (double)(input->done_bytes + bytes) / (double)input->total_bytes : 0;
    if (status == READ_FAILED) {
        add_error(input, NULL, error, NULL, share);
    } else if (input->positions++ % settings->shard.count != settings->shard.index) {
        return;
    } else if (settings->format == FORMAT_PONS && (status != READ_OK || is_won(&game->board))) {
        refuse_as_pons(list, share);
    } else if (status != READ_OK) {
        add_error(input, list->text, error, bare, share);
    } else {
        if (settings->as_fen)
            fen_format(&game->board, list->text);
        else if (settings->format == FORMAT_TEXT)
            position_list_make_room_for_score(list);
        Limits *limits = &input->task.limits;
        limits->swap_after = swap_is_ahead(game) ? game->swap_after : 0;
        if (settings->vary) limits->seed = 1 + (uint32_t)random_below(&input->seeds, INT32_MAX);
        printer_add_position(list->text, game, &input->task, share);
    }
}

/* Gives the game the swap rule, unless it has its own. Refuses one that has no move to find. */
static bool admit(const SolveSettings *settings, Game *game, Error *error) {
    if (!game->swap_after) game->swap_after = settings->swap_after;
    return !settings->best || game->board.result == RESULT_NONE ||
           error_set(error, "the game is over");
}

static void read_list(SolveInput *input, int descriptor, const char *name) {
    PositionList list;
    position_list_init(&list, descriptor, name, input->settings->dialect);
    list.reader.before_reading = printer_release;
    Game game;
    Error error;
    for (ReadStatus status; (status = position_list_next(&list, &game, &error)) != READ_END;) {
        if (status == READ_OK && !admit(input->settings, &game, &error)) {
            status = READ_REFUSED;
            error_prefix(&error, "%s:%lld", name, list.line);
        }
        add(input, &list, status, &game, &error, NULL, list.reader.bytes);
    }
    input->done_bytes += list.reader.bytes;
    position_list_destroy(&list);
}

/* Each record is a list of its own, and gets just one answer, whatever it holds. */
static void read_records(SolveInput *input, int descriptor, const char *name) {
    LineReader records;
    line_reader_init(&records, descriptor);
    records.terminator = '\0';
    records.before_reading = printer_release;
    TextDialect dialect = input->settings->dialect;
    PositionList list;
    Game game;
    Error error, bare;
    for (ReadStatus status; (status = line_reader_next(&records, &bare)) != READ_END;) {
        const char *text = *text_skip_spaces(records.line) ? records.line : "startpos";
        position_list_init_text(&list, text, strlen(text), NULL, dialect);
        if (status == READ_OK &&
            !(position_list_only(&list, &game, &bare) && admit(input->settings, &game, &bare)))
            status = READ_REFUSED;
        if (status != READ_OK) {
            error = bare;
            dialect_add_advice(&error);
            error_prefix(&error, "%s:%lld", name, records.number);
        }
        add(input, &list, status, &game, &error, &bare, records.bytes);
    }
    input->done_bytes += records.bytes;
}

static void read_file(SolveInput *input, const char *path) {
    printer_release(); /* a named pipe opens only when it has a writer */
    int descriptor = is_stdin(path) ? STDIN_FILENO : open(path, O_RDONLY);
    if (descriptor < 0) {
        Error error;
        error_set(&error, "%s: cannot open: %s", path, strerror(errno));
        add_error(input, NULL, &error, NULL, 0);
        return;
    }
    (input->settings->records ? read_records : read_list)(input, descriptor,
                                                          is_stdin(path) ? "stdin" : path);
    if (!is_stdin(path)) close(descriptor);
}

static Task task_of(const SolveSettings *settings) {
    Limits limits = {.nodes = (uint64_t)settings->nodes,
                     .movetime = settings->movetime,
                     .level = settings->level,
                     .seed = (uint32_t)settings->seed,
                     .is_terse = true};
    if (!limits.nodes && !limits.movetime) {
        if (settings->estimate)
            limits.nodes = ESTIMATE_NODES;
        else if (!limits.level || limits.level == FULL_LEVEL)
            limits.movetime = BEST_MOVETIME;
    }
    limits.has_movetime = limits.movetime > 0;
    return (Task){.weak = settings->weak,
                  .by_column = settings->all_columns,
                  .max_nodes = (uint64_t)settings->nodes,
                  .is_search = settings->best || settings->estimate,
                  .limits = limits};
}

static bool solve_files(Engine *engine, const SolveSettings *settings, char *const *paths) {
    SolveLayout layout = {.format = settings->format,
                          .kind = settings->best       ? ANSWER_MOVE
                                  : settings->estimate ? ANSWER_ESTIMATE
                                                       : ANSWER_SCORE,
                          .columns = settings->all_columns ? settings->dialect.geometry.width : 0,
                          .first_column = settings->dialect.zero_based ? 0 : 1,
                          .move_digits =
                              settings->dialect.geometry.width > WIDEST_PACKED_BOARD ? 2 : 1};
    printer_open(engine, settings->threads, layout);
    /* A status line would get in the way of typing. */
    if (!is_typed(paths)) progress_start("position");
    SolveInput input = {settings,
                        task_of(settings),
                        {(uint64_t)clock_now() ^ (uint64_t)getpid() << 40},
                        .total_bytes = total_size(paths)};
    for (; *paths; paths++) read_file(&input, *paths);
    printer_close();
    progress_finish();
    return !input.has_errors;
}

static bool check_usage(const SolveSettings *set, Error *error) {
    bool is_pons = set->dialect.blank_is_startpos, is_search = set->best || set->estimate;
    if (set->pons_book && !is_pons) return error_set(error, "-b is only for --pons");
    if (set->best && set->estimate) return error_set(error, "give --best or --estimate, not both");
    if (is_search && (set->weak || set->all_columns || is_pons))
        return error_set(error, "--weak, --all and --pons are only for exact scores");
    if (!set->best && (set->level || set->seed || set->vary))
        return error_set(error, "--level, --seed and --vary are only for --best");
    if (!is_search && (set->movetime || set->swap_after))
        return error_set(error, "--movetime and --swap are only for --best and --estimate");
    return !set->seed || !set->vary || error_set(error, "give --seed or --vary, not both");
}

int solve_run(Engine *engine, int argc, char **argv) {
    SolveSettings settings = {.threads = 1,
                              .hash = DEFAULT_HASH_MIB,
                              .shard = {.index = 0, .count = 1},
                              .dialect = {.geometry = STANDARD_GEOMETRY}};
    char *const *paths = parse_flags(&settings, engine, argc, argv);
    Error error;
    if (!check_usage(&settings, &error)) return usage_refuse(argv[0], &error);
    if (settings.dialect.blank_is_startpos && settings.format == FORMAT_TEXT)
        settings.format = FORMAT_PONS;
    engine_use_book(engine, !settings.no_book);
    if (!engine_set_hash(engine, (size_t)settings.hash, &error) ||
        !engine_set_threads(engine, settings.threads, &error) ||
        ((settings.best || settings.estimate) && !engine_prepare_searches(engine, &error)))
        system_fail("%s", error.text);
    static char *const ONLY_STDIN[] = {"-", NULL};
    return solve_files(engine, &settings, *paths ? paths : ONLY_STDIN) ? EXIT_SUCCESS
                                                                       : EXIT_FAILURE;
}
