#include "match/compliance.h"

#include <stdio.h>

#include "base/random.h"
#include "common/output.h"
#include "game/geometry.h"
#include "match/engine_instance.h"
#include "match/traffic_log.h"

#define PATIENCE (3 * SECOND)
#define QUIET (100 * MILLISECOND)

enum { LATE_MILLISECONDS = 400, CLOCK_MILLISECONDS = 1000 };

typedef struct {
    EngineSpec spec;
    EngineInstance engine;
    Game empty;
} Trial;

typedef struct {
    const char *demand;
    bool (*try)(Trial *trial, Error *error);
    bool (*applies)(const Trial *trial); /* NULL for every engine, and every bot */
} CompliancePoint;

static Client *client_of(Trial *trial) { return &trial->engine.client; }

static bool explain_silence(Trial *trial, Fault fault, Error *error) {
    const char *hint =
        fault == FAULT_TIMEOUT ? process_explain_silence(&client_of(trial)->process) : NULL;
    return hint ? error_set(error, "%s (%s)", error->text, hint) : !fault;
}

static bool ask(Trial *trial, const Game *game, const char *limits, Microseconds time, Move *move,
                Error *error) {
    Analysis search;
    Fault fault = client_search(client_of(trial), game, limits, clock_now() + time, &search, error);
    if (fault == FAULT_TIMEOUT)
        error_set(error, "gave no bestmove within %g s of 'go %s'", clock_seconds(time), limits);
    *move = search.move;
    return explain_silence(trial, fault, error);
}

static bool ask_briefly(Trial *trial, const Game *game, Move *move, Error *error) {
    return ask(trial, game, "movetime 100", trial->spec.timeout, move, error);
}

static bool shakes_hands(Trial *trial, Error *error) {
    if (client_is_running(client_of(trial))) return true;
    return !engine_instance_shake_hands(&trial->engine, error) &&
           !engine_instance_send_options(&trial->engine, error);
}

static bool gets_ready(Trial *trial, Error *error) {
    Client *client = client_of(trial);
    return explain_silence(trial, client_synchronise(client, error), error) &&
           (!*client->complaint.text ||
            error_set(error, "refused its settings: %s", client->complaint.text));
}

static bool lists_options(Trial *trial, Error *error) {
    const char *missing =
        client_missing_option(client_of(trial), trial->engine.geometry, trial->empty.swap_after);
    return !missing || error_set(error, "lists no option %s", missing);
}

static bool opens(Trial *trial, Error *error) {
    return ask_briefly(trial, &trial->empty, &(Move){0}, error);
}

/* An engine that ignores the position, or counts from 0, goes on choosing a column that is full. */
static bool avoids_full_columns(Trial *trial, bool as_fen, Error *error) {
    Game game, sent;
    game_init(&game, trial->engine.geometry);
    Move move;
    for (int full = 0;; full++) {
        game_init_from(&sent, &game.board);
        if (!ask_briefly(trial, as_fen ? &sent : &game, &move, error)) return false;
        if (full == 2) return true;
        while (board_can_play(&game.board, move)) game_play(&game, move);
    }
}

static bool follows_moves(Trial *trial, Error *error) {
    return avoids_full_columns(trial, false, error);
}
static bool reads_fen(Trial *trial, Error *error) {
    return avoids_full_columns(trial, true, error);
}

static bool keeps_movetime(Trial *trial, Error *error) {
    return ask(trial, &trial->empty, "movetime 100", LATE_MILLISECONDS * MILLISECOND, &(Move){0},
               error);
}

static bool keeps_clock(Trial *trial, Error *error) {
    const char *clocks = trial->spec.protocol == SPEAKS_UGI
                             ? "p1time 1000 p2time 1000 p1inc 0 p2inc 0"
                             : "wtime 1000 btime 1000 winc 0 binc 0";
    return ask(trial, &trial->empty, clocks, CLOCK_MILLISECONDS * MILLISECOND, &(Move){0}, error);
}

static bool answers_once(Trial *trial, Error *error) {
    if (!opens(trial, error)) return false;
    Analysis search = {.board = trial->empty.board};
    Fault fault = client_await_move(client_of(trial), &search, clock_now() + QUIET, error);
    return fault == FAULT_TIMEOUT ||
           ((!fault || fault == FAULT_ILLEGAL_MOVE) && error_set(error, "gave a second bestmove"));
}

static bool stops(Trial *trial, Error *error) {
    Client *client = client_of(trial);
    Analysis search;
    Fault fault =
        client_search(client, &trial->empty, "infinite", clock_now() + QUIET, &search, error);
    if (fault == FAULT_TIMEOUT && !(fault = client_send(client, error, "stop")))
        fault = client_await_move(client, &search, clock_now() + SECOND, error);
    return fault == FAULT_TIMEOUT ? error_set(error, "gave no bestmove within 1 s of 'stop'")
                                  : !fault;
}

static bool ignores_unknown(Trial *trial, Error *error) {
    return !client_send(client_of(trial), error, "xyzzy 1 2") && opens(trial, error);
}

static bool quits(Trial *trial, Error *error) {
    Process *process = &client_of(trial)->process;
    Fault fault = client_send(client_of(trial), error, "quit");
    Microseconds deadline = clock_now() + trial->spec.timeout;
    for (char *line; !fault;) fault = process_read_line(process, &line, deadline, error);
    return fault == FAULT_DISCONNECT ||
           error_set(error, "still runs %g s after 'quit'", clock_seconds(trial->spec.timeout));
}

/* It puts off its own win, so that the game goes on until columns fill. */
static Move sparring_move(Game *game, Random *random) {
    Move move = NO_MOVE;
    for (int tries = 0; move == NO_MOVE; tries++) {
        Move tried = (Move)random_below(random, game->board.geometry.width);
        if (!board_can_play(&game->board, tried)) continue;
        if (tries > 64 || !board_completes_line(&game->board, board_side_to_move(&game->board),
                                                tried, game->board.heights[tried]))
            move = tried;
    }
    return swap_is_offered(game) ? SWAP_MOVE : move;
}

static bool plays_as(Trial *trial, Player seat, Error *error) {
    EngineInstance *engine = &trial->engine;
    engine_instance_stop(engine);
    if (!shakes_hands(trial, error) || engine_instance_new_game(engine, error)) return false;
    GameClock clock = game_clock_start(trial->spec.time);
    Random random = {seat};
    for (Game game = trial->empty; game.board.result == RESULT_NONE;) {
        EngineAnswer answer = {.search.move = sparring_move(&game, &random)};
        if (swap_seat_to_act(&game) == seat &&
            engine_instance_search(engine, &game, &clock, &clock, &answer, error)) {
            char moves[MOVES_TEXT_SIZE];
            moves_format(&game, NOTATION_DIGITS, " ", moves);
            return error_set(error, "%s, %s%s", error->text,
                             *moves ? "after " : "on the empty board", moves);
        }
        game_play(&game, answer.search.move);
    }
    return true;
}

static bool plays_first(Trial *trial, Error *error) { return plays_as(trial, PLAYER_FIRST, error); }
static bool plays_second(Trial *trial, Error *error) {
    return plays_as(trial, PLAYER_SECOND, error);
}

static bool is_engine(const Trial *trial) { return !engine_spec_is_bot(&trial->spec); }
static bool is_given_fen(const Trial *trial) { return is_engine(trial) && trial->spec.reads_fen; }
static bool is_given_clock(const Trial *trial) {
    return is_engine(trial) && !trial->spec.ignores_clock;
}

static bool needs_options(const Trial *trial) {
    return is_engine(trial) &&
           (trial->empty.swap_after || !geometry_equals(trial->engine.geometry, STANDARD_GEOMETRY));
}

static const CompliancePoint POINTS[] = {
    {"starts, and answers any handshake", shakes_hands, NULL},
    {"answers isready with readyok", gets_ready, is_engine},
    {"lists the options that this game needs", lists_options, needs_options},
    {"answers go with a legal bestmove", opens, is_engine},
    {"follows position startpos moves", follows_moves, is_engine},
    {"follows position fen (or give fen=no)", reads_fen, is_given_fen},
    {"keeps to go movetime", keeps_movetime, is_engine},
    {"keeps to its clock (or give clock=movetime)", keeps_clock, is_given_clock},
    {"gives one bestmove for each go", answers_once, is_engine},
    {"ends go infinite on stop", stops, is_engine},
    {"ignores an unknown command", ignores_unknown, is_engine},
    {"plays a whole game as the first player", plays_first, NULL},
    {"plays a whole game as the second player", plays_second, NULL},
    {"exits on quit", quits, is_engine},
};

/* Returns how many points fail. An engine is started anew after each, so that one fault is one. */
static int try_engine(Trial *trial) {
    int failures = 0;
    for (const CompliancePoint *point = POINTS; point < POINTS + sizeof POINTS / sizeof *POINTS;
         point++) {
        if (point->applies && !point->applies(trial)) continue;
        Error cause;
        bool holds = shakes_hands(trial, &cause) && point->try(trial, &cause);
        printf("%s: %s %s%s%s\n", trial->engine.name, holds ? "ok    " : "FAILED", point->demand,
               holds ? "" : ": ", holds ? "" : cause.text);
        output_flush();
        if (holds) continue;
        failures++;
        client_kill(client_of(trial));
        if (point == POINTS) break;
    }
    engine_instance_stop(&trial->engine);
    return failures;
}

bool compliance_run(const MatchOptions *options, Error *error) {
    static Trial trial; /* too large for the stack */
    if (options->log_path && !traffic_log_open(options->log_path, error)) return false;
    int failures = 0;
    for (int i = 0; i < options->plan.entrant_count; i++) {
        const EngineSpec *spec = &options->engines[i];
        char name[ENGINE_NAME_SIZE];
        text_copy_printable(name, sizeof name,
                            spec->name ? spec->name : engine_spec_file_name(spec));
        trial = (Trial){
            *spec,
            .engine = {.geometry = options->plan.geometry, .spec = &trial.spec, .name = name}};
        if (!spec->timeout) trial.spec.timeout = PATIENCE;
        game_init(&trial.empty, options->plan.geometry);
        trial.empty.swap_after = options->plan.swap_after;
        failures += try_engine(&trial);
    }
    bool is_logged = traffic_log_check(error);
    traffic_log_close();
    return failures ? error_set(error, "%d point%s failed", failures, failures == 1 ? "" : "s")
                    : is_logged;
}
