#include "play/computer.h"

#include <string.h>

#include "base/text.h"
#include "game/geometry.h"
#include "play/spinner.h"

/* How late an answer may be before the engine counts as hung. A busy machine must not be enough. */
#define PATIENCE (5 * SECOND)

enum {
    SEEDED_NODES_PER_MILLISECOND = 5000, /* a seed's games depend on this number */
    SLOWEST_MACHINE = 50,                /* how many times as long those nodes may take */
    BRIEF_SHARE = 10,                    /* EFFORT_BRIEF is this part of the time for a move */
};

/* Returns whether all went well. If not, ends the engine and makes a sentence of the cause. */
static bool check(Computer *computer, Fault fault, Error *error) {
    if (!fault) return true;
    client_kill(&computer->client);
    if (fault == FAULT_START) return error_set(error, "%s; name one with --engine", error->text);
    const char *complaint = computer->client.complaint.text;
    return error_set(error, "the engine %s%s%s", error->text, *complaint ? "; it said: " : "",
                     complaint);
}

/* Passes over an option that the engine does not list. */
static bool offer(Computer *computer, const char *name, long long value, Error *error) {
    Client *client = &computer->client;
    if (!client_has_option(client, name)) return true;
    return check(computer, client_send(client, error, "setoption name %s value %lld", name, value),
                 error);
}

static bool refuse_for_lack_of(Computer *computer, const char *option, Error *error) {
    computer_stop(computer);
    return error_set(error, "the engine has no option %s, which this game needs", option);
}

static bool launch(Computer *computer, Geometry geometry, Error *error) {
    Client *client = &computer->client;
    ClientSetup setup = {.arguments = computer->options->engine,
                         .dialect = DIALECT_UCI,
                         .notation = NOTATION_DIGITS,
                         .patience = PATIENCE};
    computer_stop(computer);
    computer->geometry = geometry;
    if (!check(computer, client_start(client, &setup, error), error)) return false;
    const char *missing = client_missing_board_option(client, geometry);
    if (missing) return refuse_for_lack_of(computer, missing, error);
    return check(computer, client_set_board(client, geometry, error), error);
}

static bool begin_game(Computer *computer, Error *error) {
    Client *client = &computer->client;
    if (!check(computer, client_new_game(client, error), error)) return false;
    if (!*client->complaint.text) return true;
    computer_stop(computer);
    return error_set(error, "the engine refused its settings: %s", client->complaint.text);
}

/* Counts the waits rather than read the clock, which runs on while the game is suspended. */
static bool keeps_waiting(Fault fault, Microseconds *patience) {
    spinner_turn();
    return fault == FAULT_TIMEOUT && (*patience -= SPINNER_INTERVAL) > 0;
}

static bool think(Computer *computer, const Game *game, bool by_nodes, Search *search,
                  Error *error) {
    Client *client = &computer->client;
    long long movetime = computer->options->movetime;
    Microseconds patience = movetime * MILLISECOND * (by_nodes ? SLOWEST_MACHINE : 1) + PATIENCE;
    *client->complaint.text = '\0';
    Fault fault = client_set_position(client, game, search, error);
    if (!fault)
        fault = client_send(client, error, "go %s %lld", by_nodes ? "nodes" : "movetime",
                            by_nodes ? movetime * SEEDED_NODES_PER_MILLISECOND : movetime);
    if (fault) return check(computer, fault, error);
    do fault = client_await_move(client, search, clock_now() + SPINNER_INTERVAL, error);
    while (keeps_waiting(fault, &patience));
    return check(computer, fault, error);
}

bool computer_start_opponent(Computer *computer, Geometry geometry, int level, long long seed,
                             Error *error) {
    if (!launch(computer, geometry, error)) return false;
    if (level < MAX_LEVEL && !computer_has_levels(computer))
        return refuse_for_lack_of(computer, "Level", error);
    return offer(computer, "Level", level, error) && offer(computer, "Seed", seed, error) &&
           begin_game(computer, error);
}

bool computer_choose_move(Computer *computer, const Game *game, Move *move, Error *error) {
    /* With nothing left of earlier searches, a move repeats after an undo or a load too. */
    bool repeats = computer->options->seed != NO_SEED;
    if (repeats && !begin_game(computer, error)) return false;
    Search search;
    spinner_start("Thinking");
    bool moved = think(computer, game, repeats, &search, error);
    spinner_stop();
    *move = search.move;
    return moved;
}

static bool make_ready(Computer *computer, Geometry geometry, Error *error) {
    return (computer_is_running(computer) && geometry_equals(computer->geometry, geometry)) ||
           (launch(computer, geometry, error) && begin_game(computer, error));
}

bool computer_analyse(Computer *computer, const Game *game, int lines, Search *search,
                      Error *error) {
    return make_ready(computer, game->board.geometry, error) &&
           offer(computer, "MultiPV", lines, error) && think(computer, game, false, search, error);
}

static Fault await_reasons(Computer *computer, const View *view, Reasons *reasons, Error *error) {
    Microseconds deadline = clock_now() + SPINNER_INTERVAL;
    for (char *line;;) {
        Fault fault = process_read_line(&computer->client.process, &line, deadline, error);
        if (fault) return fault;
        const char *word = text_take_word(&line);
        if (strcmp(word, "explainok") == 0) return FAULT_NONE;
        if (strcmp(word, "reason") == 0) reasons_add(reasons, line, computer->geometry, view);
    }
}

bool computer_explain(Computer *computer, const Game *game, Move move, const View *view,
                      Effort effort, Reasons *reasons, Error *error) {
    static const char *const NAMES[] = {"FirstName", "SecondName"};
    Client *client = &computer->client;
    *reasons = (Reasons){0};
    if (!make_ready(computer, game->board.geometry, error)) return false;
    /* An engine without `explain` would not answer it, and has no use for this option. */
    if (!client_has_option(client, NAMES[0])) return true;
    Fault fault = client_set_position(client, game, &(Search){0}, error);
    for (int i = 0; i < 2 && !fault; i++)
        fault = client_set_option(client, NAMES[i],
                                  view_name(view, view_disc(view, PLAYER_FIRST + i)), error);
    long long movetime =
        computer->options->movetime / (effort == EFFORT_FULL ? 1 : BRIEF_SHARE) + 1;
    if (!fault)
        fault = client_send(client, error, "explain move %d movetime %lld%s", move + 1, movetime,
                            effort == EFFORT_GLANCE ? " nodes 1" : "");
    if (fault) return check(computer, fault, error);
    Microseconds patience = movetime * MILLISECOND + PATIENCE;
    do fault = await_reasons(computer, view, reasons, error);
    while (keeps_waiting(fault, &patience));
    return check(computer, fault, error);
}

void computer_stop(Computer *computer) { client_stop(&computer->client); }
