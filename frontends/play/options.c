#include "play/options.h"

#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "common/locate.h"
#include "game/geometry.h"

enum { DEFAULT_MOVETIME = 1000, MAX_MOVETIME = 24 * 60 * 60 * 1000 };

void options_print_help(void) {
    printf("Usage: fourfold [OPTION...]\n"
           "Play Connect Four against the computer or another person.\n"
           "\n"
           "  --colour black|red    your disc: black is O, red is X (default: ask)\n"
           "  --first O|X           the disc that starts (default O; X for two players)\n"
           "  --two-players         play another person\n"
           "  --level 1-10          from a first opponent to perfect play (default 10)\n"
           "  --size WxH            columns and rows (default 7x6)\n"
           "  --connect N           the length of a winning line (default 4)\n"
           "  --style classic|grid  the board (default classic; grid for two players)\n"
           "  --moves GAME          start from moves (4453, '1. d1 d2'), a web solver's\n"
           "                        address, a FEN or a Kaggle board\n"
           "  --load FILE           start from a saved game, a diagram or any of those\n"
           "  --zero-based          in --moves and in files, columns count from 0\n"
           "  --review              review --moves, or each game of --load, and exit\n"
           "  --movetime MS         the limit for a move, a hint or a reviewed position\n"
           "                        (default %d)\n"
           "  --seed N              repeat the computer's moves exactly\n"
           "  --engine PROGRAM      another UCI engine to play against\n"
           "  --engine-arg ARG      an argument for the engine; may be repeated\n"
           "  --help, --version\n"
           "\n"
           "Type a move as a column's letter or number. The prompt also takes hint, scores,\n"
           "undo, redo, review, save FILE, load FILE, help and quit.\n"
           "\n"
           "Examples:\n"
           "  fourfold --colour red --level 3\n"
           "  fourfold --two-players --size 9x7 --connect 5\n"
           "  fourfold --review --moves 445332657\n",
           DEFAULT_MOVETIME);
}

typedef enum {
    FLAG_COLOUR,
    FLAG_FIRST,
    FLAG_STYLE,
    FLAG_LEVEL,
    FLAG_SEED,
    FLAG_SIZE,
    FLAG_CONNECT,
    FLAG_MOVES,
    FLAG_LOAD,
    FLAG_ZERO_BASED,
    FLAG_REVIEW,
    FLAG_MOVETIME,
    FLAG_ENGINE,
    FLAG_ENGINE_ARG,
    FLAG_TWO_PLAYERS,
    FLAG_HELP,
    FLAG_VERSION,
} FlagKind;

typedef struct {
    const char *name;
    FlagKind kind;
    bool has_value;
} Flag;

/* Not getopt_long: it takes abbreviations, which each new flag could make ambiguous. */
static const Flag FLAGS[] = {
    {"--colour", FLAG_COLOUR, true},
    {"--color", FLAG_COLOUR, true},
    {"--first", FLAG_FIRST, true},
    {"--style", FLAG_STYLE, true},
    {"--level", FLAG_LEVEL, true},
    {"--seed", FLAG_SEED, true},
    {"--size", FLAG_SIZE, true},
    {"--connect", FLAG_CONNECT, true},
    {"--moves", FLAG_MOVES, true},
    {"--load", FLAG_LOAD, true},
    {"--zero-based", FLAG_ZERO_BASED, false},
    {"--review", FLAG_REVIEW, false},
    {"--movetime", FLAG_MOVETIME, true},
    {"--engine", FLAG_ENGINE, true},
    {"--engine-arg", FLAG_ENGINE_ARG, true},
    {"--two-players", FLAG_TWO_PLAYERS, false},
    {"--help", FLAG_HELP, false},
    {"-h", FLAG_HELP, false},
    {"--version", FLAG_VERSION, false},
};

static const Flag *find_flag(const char *name, size_t length) {
    for (size_t i = 0; i < sizeof FLAGS / sizeof *FLAGS; i++)
        if (strncmp(name, FLAGS[i].name, length) == 0 && !FLAGS[i].name[length]) return &FLAGS[i];
    return NULL;
}

static bool add_engine_argument(Options *options, const char *argument, Error *error) {
    for (int i = 1; i <= MAX_ENGINE_ARGUMENTS; i++) {
        if (options->engine[i]) continue;
        options->engine[i] = argument;
        return true;
    }
    return error_set(error, "the engine can have at most %d arguments", MAX_ENGINE_ARGUMENTS);
}

static bool refuse(const Flag *flag, const char *choices, const char *value, Error *error) {
    return error_set(error, "%s must be %s, not '%.40s'", flag->name, choices, value);
}

static bool apply(Options *options, const Flag *flag, const char *value, Error *error) {
    Setup *setup = &options->setup;
    long long level;
    switch (flag->kind) {
    case FLAG_COLOUR:
        setup->person = disc_parse(value);
        return setup->person || refuse(flag, "black or red", value, error);
    case FLAG_FIRST:
        setup->view.first = disc_parse(value);
        return setup->view.first || refuse(flag, "O or X", value, error);
    case FLAG_STYLE:
        setup->view.style = style_parse(value);
        return setup->view.style || refuse(flag, "classic or grid", value, error);
    case FLAG_LEVEL:
        if (!text_to_integer(value, flag->name, 1, MAX_LEVEL, &level, error)) return false;
        setup->level = (int)level;
        break;
    case FLAG_SEED:
        options->has_seed = true;
        return text_to_integer(value, flag->name, 0, MAX_SEED, &options->seed, error);
    case FLAG_SIZE:
        return geometry_parse_size(&options->paste.geometry, value, flag->name, error);
    case FLAG_CONNECT:
        return geometry_parse_connect(&options->paste.geometry, value, flag->name, error);
    case FLAG_LOAD:
        options->load = value;
        break;
    case FLAG_ZERO_BASED:
        options->paste.zero_based = true;
        break;
    case FLAG_REVIEW:
        options->review = true;
        break;
    case FLAG_MOVES:
        options->moves = value;
        break;
    case FLAG_MOVETIME:
        return text_to_integer(value, flag->name, 1, MAX_MOVETIME, &options->movetime, error);
    case FLAG_ENGINE:
        options->engine[0] = value;
        break;
    case FLAG_ENGINE_ARG:
        return add_engine_argument(options, value, error);
    case FLAG_TWO_PLAYERS:
        setup->two_players = true;
        break;
    case FLAG_HELP:
        options->help = true;
        break;
    case FLAG_VERSION:
        options->version = true;
        break;
    }
    return true;
}

static bool check_combination(const Options *options, Error *error) {
    if (options->setup.two_players && options->setup.person)
        return error_set(error, "--colour is for a game against the computer; "
                                "with --two-players, --first picks who starts");
    if (options->moves && options->load)
        return error_set(error, "give --moves or --load, not both");
    return !options->review || options->moves || options->load ||
           error_set(error, "--review needs a game, from --moves or --load");
}

bool options_parse(Options *options, char **argv, Error *error) {
    *options =
        (Options){.paste = {.geometry = STANDARD_GEOMETRY, .zero_based_flag = "--zero-based"},
                  .movetime = DEFAULT_MOVETIME,
                  .engine = {locate_engine(argv[0])}};
    while (*++argv) {
        const char *equals = *argv + strcspn(*argv, "=");
        const Flag *flag = find_flag(*argv, (size_t)(equals - *argv));
        if (!flag) return error_set(error, "unknown option '%.40s'", *argv);
        if (*equals && !flag->has_value) return error_set(error, "%s takes no value", flag->name);
        const char *value = *equals ? equals + 1 : flag->has_value ? *++argv : "";
        if (!value) return error_set(error, "%s needs a value", flag->name);
        if (!apply(options, flag, value, error)) return false;
    }
    return check_combination(options, error);
}
