#include "play/options.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "common/locate.h"
#include "rules/text.h"

enum { DEFAULT_MOVETIME = 1000, MAX_MOVETIME = 24 * 60 * 60 * 1000 };

void options_print_help(void) {
    printf("Usage: fourfold [OPTION...]\n"
           "Play Connect Four against the computer or another person.\n"
           "\n"
           "  --colour black|red    your disc: black is O, red is X (default: ask)\n"
           "  --first O|X           the disc that starts (default O; X for two players)\n"
           "  --two-players         play another person\n"
           "  --style classic|grid  the board (default classic; grid for two players)\n"
           "  --moves GAME          start after these moves, such as 4453, or from a FEN\n"
           "  --movetime MS         the computer's time limit per move (default %d)\n"
           "  --engine PROGRAM      another UCI engine to play against\n"
           "  --engine-arg ARG      an argument for the engine; may be repeated\n"
           "  --help, --version\n"
           "\n"
           "Type a move as a column's letter or number. 'quit' leaves the game.\n"
           "\n"
           "Examples:\n"
           "  fourfold --colour red\n"
           "  fourfold --two-players --first O\n"
           "  fourfold --colour black --moves 4453 --movetime 5000\n",
           DEFAULT_MOVETIME);
}

typedef enum {
    FLAG_COLOUR,
    FLAG_FIRST,
    FLAG_STYLE,
    FLAG_MOVES,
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
    {"--moves", FLAG_MOVES, true},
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

static Style style_parse(const char *text) {
    if (strcasecmp(text, "classic") == 0) return STYLE_CLASSIC;
    return strcasecmp(text, "grid") == 0 ? STYLE_GRID : STYLE_NONE;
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
    switch (flag->kind) {
    case FLAG_COLOUR:
        options->person = disc_parse(value);
        return options->person || refuse(flag, "black or red", value, error);
    case FLAG_FIRST:
        options->view.first = disc_parse(value);
        return options->view.first || refuse(flag, "O or X", value, error);
    case FLAG_STYLE:
        options->view.style = style_parse(value);
        return options->view.style || refuse(flag, "classic or grid", value, error);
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
        options->two_players = true;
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

bool options_parse(Options *options, char **argv, Error *error) {
    *options = (Options){.geometry = STANDARD_GEOMETRY,
                         .moves = "",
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
    if (options->two_players && options->person)
        return error_set(error, "--colour is for a game against the computer; "
                                "with --two-players, --first picks who starts");
    View *view = &options->view;
    if (!view->first) view->first = options->two_players ? DISC_RED : DISC_BLACK;
    if (!view->style) view->style = options->two_players ? STYLE_GRID : STYLE_CLASSIC;
    return true;
}
