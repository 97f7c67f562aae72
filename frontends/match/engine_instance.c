#include "match/engine_instance.h"

#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "match/traffic_log.h"

enum { GO_SIZE = 256 };

static void log_line(void *context, char direction, const char *text) {
    const EngineInstance *engine = context;
    traffic_log_write(engine->worker, engine->name, direction, text);
}

/* Copies the option's name, and returns its value. */
static const char *split_option(const char *option, char name[MAX_OPTION_LENGTH + 1]) {
    size_t length = strcspn(option, "=");
    memcpy(name, option, length);
    name[length] = '\0';
    return option + length + (option[length] == '=');
}

static void add_hint(const char *hint, Error *error) {
    if (hint) error_set(error, "%s (%s)", error->text, hint);
}

static Fault shake_hands(EngineInstance *engine, Error *error) {
    const EngineSpec *spec = engine->spec;
    char path[PATH_MAX];
    const char *arguments[MAX_ARGUMENTS + 2] = {engine_spec_program(spec, path)};
    memcpy(arguments + 1, spec->arguments, sizeof spec->arguments);
    ClientSetup setup = {.arguments = arguments,
                         .folder = spec->folder ? spec->full_folder : NULL,
                         .dialect = spec->dialect,
                         .notation =
                             spec->notation == SENDS_LETTERS ? NOTATION_LETTERS : NOTATION_DIGITS,
                         .sends_drops = spec->notation == SENDS_DROPS,
                         .patience = engine_spec_answer_timeout(spec),
                         .trace = {log_line, engine}};
    Fault fault = client_start(&engine->client, &setup, error);
    if (fault == FAULT_START && spec->command && strchr(spec->command, ' '))
        add_hint("cmd= is one program; its arguments go in arg= or args=", error);
    if (fault == FAULT_TIMEOUT) {
        add_hint(process_explain_silence(&engine->client.process), error);
        add_hint("is proto= right?", error);
    }
    return fault;
}

/* Adds to the cause of a fault what the engine's author is likely to have overlooked. */
static Fault explain(const EngineInstance *engine, Fault fault, Error *error) {
    const Client *client = &engine->client;
    if (fault == FAULT_TIMEOUT) add_hint(process_explain_silence(&client->process), error);
    if (fault == FAULT_ILLEGAL_MOVE && client_has_option(client, "UCI_Variant"))
        add_hint("are notation=drops and option.UCI_Variant set?", error);
    return fault;
}

static bool set_options(EngineInstance *engine, Error *error) {
    Client *client = &engine->client;
    if (client_set_board(client, engine->geometry, error)) return false;
    for (int i = 0; i < engine->spec->option_count; i++) {
        char name[MAX_OPTION_LENGTH + 1];
        const char *value = split_option(engine->spec->options[i], name);
        if (client_set_option(client, name, value, error)) return false;
    }
    if (explain(engine, client_synchronise(client, error), error)) return false;
    return !*client->complaint.text ||
           error_set(error, "refused its settings: %s", client->complaint.text);
}

bool engine_instance_start(EngineInstance *engine, const EngineSpec *spec, const char *name,
                           Error *error) {
    if (engine->spec != spec) client_stop(&engine->client);
    engine->spec = spec;
    engine->name = name;
    if (client_is_running(&engine->client)) return true;
    *error->text = '\0';
    if (!shake_hands(engine, error) && set_options(engine, error)) return true;
    client_kill(&engine->client);
    return error_prefix(error, "%s", name);
}

Fault engine_instance_new_game(EngineInstance *engine, Error *error) {
    return explain(engine, client_new_game(&engine->client, error), error);
}

void engine_instance_end_game(EngineInstance *engine) {
    if (engine->spec->restart == RESTART_ON) client_stop(&engine->client);
}

void engine_instance_warn_of_options(const EngineInstance *engine) {
    const char *missing = client_missing_board_option(&engine->client, engine->geometry);
    if (missing && engine->spec->notation != SENDS_DROPS) /* there, the variant is the board */
        fprintf(stderr, "Warning: %s lists no option '%s', so it must know the board by itself.\n",
                engine->name, missing);
    for (int i = 0; i < engine->spec->option_count; i++) {
        char name[MAX_OPTION_LENGTH + 1];
        split_option(engine->spec->options[i], name);
        text_make_printable(name);
        if (!client_has_option(&engine->client, name))
            fprintf(stderr, "Warning: %s lists no option '%s'.\n", engine->name, name);
    }
}

/* Never 0, which some engines take for no limit. */
static long long milliseconds_left(Microseconds time) {
    return time < MILLISECOND ? 1 : time / MILLISECOND;
}

static int format_clocks(char *text, Dialect dialect, const GameClock *first,
                         const GameClock *second) {
    const char *one = dialect == DIALECT_UCI ? "w" : "p1",
               *two = dialect == DIALECT_UCI ? "b" : "p2";
    return sprintf(text, " %stime %lld %stime %lld %sinc %lld %sinc %lld", one,
                   milliseconds_left(first->left), two, milliseconds_left(second->left), one,
                   (long long)(first->control.increment / MILLISECOND), two,
                   (long long)(second->control.increment / MILLISECOND));
}

static void format_go(char text[GO_SIZE], const EngineSpec *spec, const Board *board,
                      const GameClock *own, const GameClock *opponent) {
    text = stpcpy(text, "go");
    if (spec->time.per_move) {
        text += sprintf(text, " movetime %lld", milliseconds_left(spec->time.per_move));
    } else if (spec->time.base && spec->ignores_clock) {
        int moves_left = (geometry_cells(board->geometry) - board->ply + 1) / 2;
        text +=
            sprintf(text, " movetime %lld", milliseconds_left(game_clock_share(own, moves_left)));
    } else if (spec->time.base) {
        if (!opponent->control.base) opponent = own; /* engines expect two clocks */
        bool first = board_side_to_move(board) == PLAYER_FIRST;
        text += format_clocks(text, spec->dialect, first ? own : opponent, first ? opponent : own);
        if (spec->time.moves && spec->dialect == DIALECT_UCI) /* UGI has no such word */
            text += sprintf(text, " movestogo %d", game_clock_moves_to_go(own));
    }
    if (spec->depth) text += sprintf(text, " depth %lld", spec->depth);
    if (spec->nodes) sprintf(text, " nodes %lld", spec->nodes);
}

Fault engine_instance_search(EngineInstance *engine, const Game *game, GameClock *own,
                             const GameClock *opponent, Search *search, bool *out_of_time,
                             Error *error) {
    const EngineSpec *spec = engine->spec;
    Client *client = &engine->client;
    char go[GO_SIZE];
    format_go(go, spec, &game->board, own, opponent);
    *out_of_time = false;

    /* Waiting for `readyok` keeps the set-up off the clock, and drops a stray `bestmove`. */
    Fault fault = client_set_position(client, game, search, error);
    if (!fault) fault = client_synchronise(client, error);
    if (!fault) fault = client_send(client, error, "%s", go);
    if (fault) return explain(engine, fault, error);

    bool timed = time_control_is_limited(&spec->time);
    Microseconds start = clock_now(), allowed = engine_spec_move_timeout(spec);
    if (timed) allowed = own->left + spec->time.per_move + engine_spec_margin(spec);
    fault = client_await_move(client, search, start + allowed, error);
    Microseconds used = client->process.last_read - start;
    if (fault == FAULT_TIMEOUT || (!fault && timed && used > allowed)) {
        *out_of_time = timed;
        error_set(error, "did not move within %.3f s", clock_seconds(allowed));
        /* One that has moved before is only slow. */
        return timed && client->has_moved ? FAULT_TIMEOUT : explain(engine, FAULT_TIMEOUT, error);
    }
    game_clock_spend(own, used > 0 ? used : 0);
    return explain(engine, fault, error);
}
