#include "play/options.h"

#include <stdio.h>

#include "base/version.h"
#include "common/locate.h"
#include "game/geometry.h"
#include "game/swap.h"

enum { DEFAULT_MOVETIME = 1000, MAX_MOVETIME = 24 * 60 * 60 * 1000, PURPOSE_COLUMN = 24 };

static void print_help(const Flag *flags) {
    puts("Usage: fourfold [OPTION...]\n"
         "Play Connect Four against the computer or another person.\n");
    flags_print(flags, PURPOSE_COLUMN);
    puts("  --help, --version\n"
         "\n"
         "Pick a column with the arrow keys and Enter, or type its letter or number. The\n"
         "prompt also takes hint, why, scores, undo, redo, review, retry, resign, new,\n"
         "menu, save FILE, load FILE, help and quit.\n"
         "\n"
         "Examples:\n"
         "  fourfold --colour red --level 3\n"
         "  fourfold --two-players --size 9x7 --connect 5\n"
         "  fourfold --review --moves 445332657");
}

static bool read_colour(const Flag *flag, const Clause *clause, Error *error) {
    Disc *disc = flag->target;
    return (*disc = disc_parse(*clause->words)) || flag_refuse(clause, "black or red", error);
}

static bool read_first(const Flag *flag, const Clause *clause, Error *error) {
    return read_colour(flag, clause, error) || flag_refuse(clause, "O or X", error);
}

static bool read_style(const Flag *flag, const Clause *clause, Error *error) {
    BoardStyle *style = flag->target;
    return (*style = style_parse(*clause->words)) || flag_refuse(clause, "classic or grid", error);
}

static bool add_engine_argument(const Flag *flag, const Clause *clause, Error *error) {
    const char **engine = flag->target;
    for (int i = 1; i <= MAX_ENGINE_ARGUMENTS; i++) {
        if (engine[i]) continue;
        engine[i] = *clause->words;
        return true;
    }
    return error_set(error, "the engine can have at most %d arguments", MAX_ENGINE_ARGUMENTS);
}

static bool check_combination(const Options *options, Error *error) {
    if (options->setup.two_players && options->setup.person)
        return error_set(error, "--colour is for a game against the computer; "
                                "with --two-players, --first picks who starts");
    if (options->game && !options->load) return error_set(error, "--game picks a game of --load");
    if (options->moves && options->load)
        return error_set(error, "give --moves or --load, not both");
    return !options->review || options->moves || options->load ||
           error_set(error, "--review needs a game, from --moves or --load");
}

bool options_parse(Options *options, char **argv, Error *error) {
    *options = (Options){.paste = {.geometry = STANDARD_GEOMETRY},
                         .swap_after = -1,
                         .seed = NO_SEED,
                         .movetime = DEFAULT_MOVETIME,
                         .engine = {locate_engine(argv[0])}};
    Setup *setup = &options->setup;
    Geometry *geometry = &options->paste.geometry;
    bool help = false, version = false;
    Flag flags[] = {
        {"--colour", "black|red", "your disc: black is O, red is X (default: ask)",
         FLAG_WITH(read_colour, &setup->person)},
        {"--color", "black|red", NULL, FLAG_WITH(read_colour, &setup->person)},
        {"--first", "O|X", "the disc that starts (default O; X for two players)",
         FLAG_WITH(read_first, &setup->view.first)},
        {"--two-players", NULL, "play another person", FLAG_SWITCH(&setup->two_players)},
        {"--level", "1-10",
         "from a first opponent to perfect play (default 10;\nthe menu offers 2)",
         FLAG_INT(&setup->level, 1, MAX_LEVEL)},
        {"--size", "WxH", "columns and rows (default 7x6)", FLAG_SIZE(geometry)},
        {"--connect", "N", "the length of a winning line (default 4)", FLAG_CONNECT(geometry)},
        {"--swap", "1|3",
         "the first player places so many discs, and the\nsecond may then swap colours",
         FLAG_SWAP(&options->swap_after)},
        {"--plain", NULL, "a scrolling view in place of the full screen",
         FLAG_SWITCH(&options->is_plain)},
        {"--style", "classic|grid",
         "the board of the scrolling view, which this implies\n(default classic; grid for two "
         "players)",
         FLAG_WITH(read_style, &setup->view.style)},
        {"--moves", "GAME",
         "start from moves (4453, '1. d1 d2'), a web solver's\naddress, a FEN or a Kaggle board",
         FLAG_TEXT(&options->moves)},
        {"--load", "FILE", "start from a saved game, a diagram or any of those",
         FLAG_TEXT(&options->load)},
        {"--game", "N", "only the Nth game of that file, counting from 1",
         FLAG_LONG(&options->game, 1, INT32_MAX)},
        {"--input", "FORM", "what the file is: auto (default), lines, csv, json,\npgn or grid",
         FLAG_INPUT(&options->paste.input)},
        {"--column", "NAME", "the file's column or key that holds the position",
         FLAG_TEXT(&options->paste.column)},
        {"--zero-based", NULL, "in --moves and in files, columns count from 0",
         FLAG_SWITCH(&options->paste.zero_based)},
        {"--review", NULL, "review --moves, or each game of --load, and exit",
         FLAG_SWITCH(&options->review)},
        {"--movetime", "MS", "the limit for a move, a hint or a reviewed position\n(default 1000)",
         FLAG_LONG(&options->movetime, 1, MAX_MOVETIME)},
        {"--seed", "N", "repeat the computer's moves exactly",
         FLAG_LONG(&options->seed, 0, MAX_SEED)},
        {"--engine", "PROGRAM", "another UCI engine to play against", FLAG_TEXT(options->engine)},
        {"--engine-arg", "ARG", "an argument for the engine; may be repeated",
         FLAG_WITH(add_engine_argument, options->engine)},
        {"--help", NULL, NULL, FLAG_SWITCH(&help)},
        {"-h", NULL, NULL, FLAG_SWITCH(&help)},
        {"--version", NULL, NULL, FLAG_SWITCH(&version)},
        {0}};
    if (!flags_parse_exact(flags, argv + 1, error) || !check_combination(options, error))
        return false;
    if (help)
        print_help(flags);
    else if (version)
        puts("fourfold " FOURFOLD_VERSION);
    options->is_answered = help || version;
    return true;
}

TextDialect options_dialect(const Options *options) {
    TextDialect dialect = options->paste;
    Disc first = options->setup.view.first;
    dialect.first_disc = first ? *disc_symbol(first) : '\0';
    dialect.any_board = true;
    return dialect;
}
