/* fourfold-codingame: Fourfold as a bot for CodinGame's referee. It asks the engine over pipes. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/program.h"
#include "base/random.h"
#include "base/version.h"
#include "codingame/turn.h"
#include "common/children.h"
#include "common/client.h"
#include "common/locate.h"
#include "common/output.h"

#define NAME "fourfold-codingame"
#define PATIENCE (5 * SECOND)

typedef struct {
    int level, threads, seed;
    int movetime, first_movetime; /* milliseconds */
    const char *engine[2];
    bool help, version;
} BotOptions;

static bool parse_options(BotOptions *options, char **argv, Error *error) {
    /* The referee's clock also runs while this program starts, and while it waits for a processor.
     */
    *options =
        (BotOptions){.level = 10,
                     .threads = 1,
                     .seed = 1 + (int)random_below(&(Random){clock_now() ^ getpid()}, INT32_MAX),
                     .movetime = CODINGAME_MILLISECONDS * 7 / 10,
                     .first_movetime = CODINGAME_FIRST_MILLISECONDS * 7 / 10,
                     .engine = {locate_engine(argv[0])}};
    Flag flags[] = {
        {"--level", "1-10", "the strength (default 10)", FLAG_INT(&options->level, 1, 10)},
        {"--seed", "N", "which of equally good moves it picks (default: random)",
         FLAG_INT(&options->seed, 0, INT32_MAX)},
        {"--threads", "N", "default 1", FLAG_INT(&options->threads, 1, 1024)},
        {"--movetime", "MS", "the time that it takes for a turn (default 70)",
         FLAG_INT(&options->movetime, 1, 3600000)},
        {"--first-movetime", "MS", "the same for its first turn (default 700)",
         FLAG_INT(&options->first_movetime, 1, 3600000)},
        {"--engine", "PROGRAM", "another engine than fourfold-engine", FLAG_TEXT(options->engine)},
        {"--help", NULL, "show this text", FLAG_SWITCH(&options->help)},
        {"-h", NULL, NULL, FLAG_SWITCH(&options->help)},
        {"--version", NULL, "show the version", FLAG_SWITCH(&options->version)},
        {0}};
    if (!flags_parse_exact(flags, argv + 1, error)) return false;
    if (options->help) {
        puts("Usage: " NAME " [OPTION...]\n"
             "Play one game of CodinGame's Connect Four, on stdin and stdout.\n");
        flags_print(flags, 24);
        puts("\nExample:\n  " NAME " --level 7");
    } else if (options->version) {
        puts(NAME " " FOURFOLD_VERSION);
    }
    return true;
}

/* A small table is paged in sooner, and no turn could fill a larger one. */
static Fault start_engine(Client *client, const BotOptions *options, Error *error) {
    ClientSetup setup = {options->engine, .dialect = DIALECT_UCI, .patience = PATIENCE};
    const struct {
        const char *name;
        int value;
    } settings[] = {{"Level", options->level},
                    {"Seed", options->seed},
                    {"Threads", options->threads},
                    {"Hash", 32},
                    {"Move Overhead", 0}};
    Fault fault = client_start(client, &setup, error);
    for (size_t i = 0; i < sizeof settings / sizeof *settings && !fault; i++)
        if (client_has_option(client, settings[i].name))
            fault = client_send(client, error, "setoption name %s value %d", settings[i].name,
                                settings[i].value);
    if (!fault) fault = client_set_board(client, CODINGAME_BOARD, error);
    return fault ? fault : client_new_game(client, error);
}

static Fault choose(Client *client, const TurnReader *turn, Microseconds deadline, Move *move,
                    Error *error) {
    Microseconds left = (deadline - clock_now()) / MILLISECOND;
    char limits[128],
        *end = limits + sprintf(limits, "movetime %lld", left < 1 ? 1 : (long long)left);
    /* CodinGame's lowest league offers no steal. */
    MoveSet all = swap_legal_moves(&turn->game);
    if (turn->actions != all) end = stpcpy(end, " searchmoves");
    for (MoveSet rest = turn->actions; rest && turn->actions != all; rest &= rest - 1)
        end += sprintf(end, " %s", column_name(__builtin_ctz(rest), NOTATION_DIGITS));
    Game game = turn->game;
    if (!swap_is_ahead(&game)) game.swap_after = game.is_swapped = false;
    Analysis search;
    Fault fault = client_search(client, &game, limits, deadline + PATIENCE, &search, error);
    *move = search.move;
    return fault;
}

static bool check_engine(Fault fault, Error *error) {
    return !fault || (fault != FAULT_START && error_set(error, "the engine %s", error->text));
}

static bool play(Client *client, const BotOptions *options, Error *error) {
    static TurnReader turn;
    Microseconds start = clock_now();
    line_reader_init(&turn.lines, STDIN_FILENO);
    if (!check_engine(start_engine(client, options, error), error)) return false;
    bool is_late = line_reader_is_ready(&turn.lines, 0); /* the first turn is running already */
    ReadStatus status;
    for (bool is_first = true; (status = turn_read(&turn, error)) == READ_OK; is_first = false) {
        Microseconds deadline =
            is_first ? (is_late ? start : turn.arrival) + options->first_movetime * MILLISECOND
                     : turn.arrival + options->movetime * MILLISECOND;
        Move move;
        if (!check_engine(choose(client, &turn, deadline, &move, error), error)) return false;
        if (move == SWAP_MOVE)
            puts("STEAL");
        else
            printf("%d\n", move);
        if (!output_check(error)) return false;
    }
    return status == READ_END;
}

int main(int argc, char **argv) {
    static Client client;
    BotOptions options;
    Error error;
    if (argc == 0) return EXIT_USAGE;
    if (!parse_options(&options, argv, &error)) {
        fprintf(stderr, NAME ": %s\nTry '" NAME " --help'.\n", error.text);
        return EXIT_USAGE;
    }
    bool ok = options.help || options.version ||
              (children_init(NAME, &error) && play(&client, &options, &error));
    client_stop(&client);
    if (ok && output_check(&error)) return EXIT_SUCCESS;
    fprintf(stderr, NAME ": %s\n", error.text);
    return EXIT_FAILURE;
}
