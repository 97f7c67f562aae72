#include "play/computer.h"

#include <string.h>

#include "base/text.h"
#include "game/geometry.h"
#include "game/score.h"
#include "play/screen/spinner.h"

/* How late an answer may be before the engine counts as hung. A busy machine must not be enough. */
#define PATIENCE (5 * SECOND)

enum {
    SEEDED_NODES_PER_MILLISECOND = 5000, /* a seed's games depend on this number */
    SLOWEST_MACHINE = 50,                /* how many times as long those nodes may take */
    BRIEF_SHARE = 10, /* EXPLAIN_BRIEFLY takes this part of the time for a move */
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

static bool launch(Computer *computer, const Game *game, Error *error) {
    Geometry geometry = game->board.geometry;
    Client *client = &computer->client;
    ClientSetup setup = {.arguments = computer->options->engine,
                         .dialect = DIALECT_UCI,
                         .notation = NOTATION_DIGITS,
                         .patience = PATIENCE};
    computer_stop(computer);
    computer->geometry = geometry;
    computer->last_graded = (Analysis){0};
    if (!check(computer, client_start(client, &setup, error), error)) return false;
    const char *missing = client_missing_option(client, geometry, game->swap_after);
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

static bool think(Computer *computer, const Game *game, bool by_nodes, Analysis *search,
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

bool computer_start_opponent(Computer *computer, const Game *game, int level, long long seed,
                             Error *error) {
    if (!launch(computer, game, error)) return false;
    if (level < MAX_LEVEL && !computer_has_levels(computer))
        return refuse_for_lack_of(computer, "Level", error);
    return offer(computer, "Level", level, error) && offer(computer, "Seed", seed, error) &&
           begin_game(computer, error);
}

bool computer_choose_move(Computer *computer, const Game *game, Move *move, Error *error) {
    /* With nothing left of earlier searches, a move repeats after an undo or a load too. */
    bool repeats = computer->options->seed != NO_SEED;
    if (repeats && !begin_game(computer, error)) return false;
    Analysis search;
    spinner_start("Thinking");
    bool moved = think(computer, game, repeats, &search, error);
    spinner_stop();
    *move = search.move;
    return moved;
}

static bool make_ready(Computer *computer, const Game *game, Error *error) {
    Geometry geometry = game->board.geometry;
    return (computer_is_running(computer) && geometry_equals(computer->geometry, geometry) &&
            !client_missing_option(&computer->client, geometry, game->swap_after)) ||
           (launch(computer, game, error) && begin_game(computer, error));
}

bool computer_analyse(Computer *computer, const Game *game, int lines, Analysis *search,
                      Error *error) {
    return make_ready(computer, game, error) && offer(computer, "MultiPV", lines, error) &&
           think(computer, game, false, search, error);
}

/* The answer to `grade` or `explain`, as it comes in. */
typedef struct {
    const Board *board;
    Judgement *verdict;
    bool has_verdict;
    Reasons *reasons;
} Teaching;

static Fault read_teaching(Computer *computer, Teaching *teaching, Error *error) {
    Microseconds deadline = clock_now() + SPINNER_INTERVAL;
    for (char *line;;) {
        Fault fault = process_read_line(&computer->client.process, &line, deadline, error);
        if (fault) return fault;
        const char *word = text_take_word(&line);
        if (strcmp(word, teaching->verdict ? "gradeok" : "explainok") == 0) return FAULT_NONE;
        if (teaching->verdict && strcmp(word, "grade") == 0)
            teaching->has_verdict =
                reply_read_verdict(teaching->verdict, line, DIALECT_UCI, teaching->board);
        if (teaching->reasons && strcmp(word, "reason") == 0)
            reasons_add(teaching->reasons, line, computer->geometry);
        if (teaching->reasons && strcmp(word, "lines") == 0)
            reasons_add_lines(teaching->reasons, line);
    }
}

static bool await_teaching(Computer *computer, long long movetime, Teaching *teaching,
                           Error *error) {
    Microseconds patience = movetime * MILLISECOND + PATIENCE;
    Fault fault;
    do fault = read_teaching(computer, teaching, error);
    while (keeps_waiting(fault, &patience));
    return check(computer, fault, error);
}

/* Searches the positions after and before the move. A review goes backwards, so there the first of
 * these is the one that was searched last. */
static bool grade_by_searching(Computer *computer, const Game *game, Move move, Judgement *verdict,
                               Error *error) {
    Analysis *search = &computer->last_graded;
    Game after = *game;
    game_play(&after, move);
    if (after.board.result != RESULT_NONE)
        search->lines[0].score = (Score){SCORE_EXACT, score_of_finished(&after.board)};
    else if (memcmp(search->board.cells, after.board.cells, sizeof after.board.cells) != 0 &&
             !computer_analyse(computer, &after, 1, search, error))
        return false;
    Score played = score_negated(search->lines[0].score);
    if (!computer_analyse(computer, game, 1, search, error)) return false;
    *verdict = grade_move(&game->board, move, played, search->move, search->lines[0].score);
    return true;
}

bool computer_grade(Computer *computer, const Game *game, Move move, Judgement *verdict,
                    Error *error) {
    Client *client = &computer->client;
    if (!make_ready(computer, game, error)) return false;
    /* An engine without `grade` would not answer it, and has no use for this option. */
    if (!client_has_option(client, "Details"))
        return grade_by_searching(computer, game, move, verdict, error);
    long long movetime = computer->options->movetime;
    Fault fault = client_set_position(client, game, &(Analysis){0}, error);
    if (!fault)
        fault = client_send(client, error, "grade move %d movetime %lld", move + 1, movetime);
    Teaching teaching = {&game->board, .verdict = verdict};
    return check(computer, fault, error) && await_teaching(computer, movetime, &teaching, error) &&
           (teaching.has_verdict || error_set(error, "the engine gave no grade"));
}

/* So that the engine's sentences call the players and columns what the board does. */
static Fault set_wording(Client *client, const View *view, Error *error) {
    const char *const settings[][2] = {
        {"Details", "true"},
        {"FirstName", view_name(view, view_disc(view, PLAYER_FIRST))},
        {"SecondName", view_name(view, view_disc(view, PLAYER_SECOND))},
        {"ColumnNames", *view_column(view, 0) == '1' ? "digits" : "letters"}};
    Fault fault = FAULT_NONE;
    for (size_t i = 0; i < sizeof settings / sizeof *settings && !fault; i++)
        if (client_has_option(client, settings[i][0]))
            fault = client_set_option(client, settings[i][0], settings[i][1], error);
    return fault;
}

bool computer_explain(Computer *computer, const Game *game, Move move, const View *view,
                      Thoroughness thoroughness, Reasons *reasons, Error *error) {
    Client *client = &computer->client;
    *reasons = (Reasons){0};
    if (!make_ready(computer, game, error)) return false;
    /* Likewise for `explain`. */
    if (!client_has_option(client, "FirstName")) return true;
    long long movetime =
        computer->options->movetime / (thoroughness == EXPLAIN_FULLY ? 1 : BRIEF_SHARE) + 1;
    Fault fault = client_set_position(client, game, &(Analysis){0}, error);
    if (!fault) fault = set_wording(client, view, error);
    if (!fault)
        fault = client_send(client, error, "explain move %s movetime %lld%s",
                            column_name(move, NOTATION_DIGITS), movetime,
                            thoroughness == EXPLAIN_AT_A_GLANCE ? " nodes 1" : "");
    return check(computer, fault, error) &&
           await_teaching(computer, movetime, &(Teaching){.reasons = reasons}, error);
}

void computer_stop(Computer *computer) { client_stop(&computer->client); }
