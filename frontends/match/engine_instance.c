#include "match/engine_instance.h"

#include <stdio.h>
#include <string.h>

#include "base/embed.h"
#include "base/text.h"
#include "match/codingame_bot.h"
#include "match/traffic_log.h"

enum { GO_SIZE = 256 };

EMBED(kaggle_host, "frontends/match/kaggle_host.py");

static Dialect dialect_of(const EngineSpec *spec) {
    return spec->protocol == SPEAKS_UGI ? DIALECT_UGI : DIALECT_UCI;
}

static void log_line(void *context, char direction, const char *text) {
    const EngineInstance *engine = context;
    traffic_log_write(engine->game, engine->name, direction, text);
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

Fault engine_instance_shake_hands(EngineInstance *engine, Error *error) {
    const EngineSpec *spec = engine->spec;
    char path[PATH_MAX];
    const char *arguments[MAX_ARGUMENTS + 2] = {engine_spec_program(spec, path)};
    memcpy(arguments + 1, spec->arguments, sizeof spec->arguments);
    const char *hosted[] = {spec->python, "-c", (const char *)kaggle_host, spec->command, NULL};
    ClientSetup setup = {.arguments = spec->protocol == SPEAKS_KAGGLE ? hosted : arguments,
                         .folder = spec->folder ? spec->full_folder : NULL,
                         .dialect = dialect_of(spec),
                         .notation =
                             spec->notation == SENDS_LETTERS ? NOTATION_LETTERS : NOTATION_DIGITS,
                         .sends_drops = spec->notation == SENDS_DROPS,
                         .patience = engine_spec_answer_timeout(spec),
                         .trace = {log_line, engine}};
    Fault fault = (spec->protocol == SPEAKS_CODINGAME ? client_launch : client_start)(
        &engine->client, &setup, error);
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

Fault engine_instance_send_options(EngineInstance *engine, Error *error) {
    Fault fault = client_set_board(&engine->client, engine->geometry, error);
    for (int i = 0; i < engine->spec->option_count && !fault; i++) {
        char name[MAX_OPTION_LENGTH + 1];
        const char *value = split_option(engine->spec->options[i], name);
        fault = client_set_option(&engine->client, name, value, error);
    }
    return fault;
}

static bool set_options(EngineInstance *engine, Error *error) {
    Client *client = &engine->client;
    if (engine->spec->protocol == SPEAKS_CODINGAME) return true;
    if (engine_instance_send_options(engine, error) ||
        explain(engine, client_synchronise(client, error), error))
        return false;
    return !*client->complaint.text ||
           error_set(error, "refused its settings: %s", client->complaint.text);
}

bool engine_instance_start(EngineInstance *engine, const EngineSpec *spec, const char *name,
                           Error *error) {
    if (engine->spec != spec) engine_instance_stop(engine);
    engine->spec = spec;
    engine->name = name;
    if (client_is_running(&engine->client)) return true;
    *error->text = '\0';
    if (!engine_instance_shake_hands(engine, error) && set_options(engine, error)) return true;
    client_kill(&engine->client);
    return error_prefix(error, "%s", name);
}

Fault engine_instance_new_game(EngineInstance *engine, Error *error) {
    if (engine->spec->protocol == SPEAKS_CODINGAME) return FAULT_NONE;
    return explain(engine, client_new_game(&engine->client, error), error);
}

/* A CodinGame bot has no word for it, and many would spin at the end of their input. */
void engine_instance_stop(EngineInstance *engine) {
    bool is_mute = engine->spec && engine->spec->protocol == SPEAKS_CODINGAME;
    (is_mute ? client_kill : client_stop)(&engine->client);
}

void engine_instance_end_game(EngineInstance *engine) {
    if (engine->spec->restart == RESTART_ON) engine_instance_stop(engine);
}

void engine_instance_warn_of_options(const EngineInstance *engine, int swap_after) {
    if (engine_spec_is_bot(engine->spec)) return;
    const char *missing = client_missing_option(&engine->client, engine->geometry, swap_after);
    if (missing && engine->spec->notation != SENDS_DROPS) /* there, the variant is the board */
        fprintf(stderr, "Warning: %s lists no option '%s', so it must know the game by itself.\n",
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

/* The time for this move, where the engine is not left to manage its clock. */
static Microseconds time_for_move(const GameClock *own, const Board *board) {
    if (own->control.per_move) return own->control.per_move;
    return game_clock_share(own, (geometry_cells(board->geometry) - board->ply + 1) / 2);
}

/* A `go` in UGI takes one kind of limit. So beside a depth or nodes, we keep the time for the
 * engine and tell it when to stop. */
static bool needs_stop(const EngineSpec *spec, const GameClock *own) {
    return spec->protocol == SPEAKS_UGI && (spec->depth || spec->nodes) &&
           time_control_is_limited(&own->control);
}

static int format_time(char *text, const EngineSpec *spec, const Game *game, const GameClock *own,
                       const GameClock *opponent) {
    int length = 0;
    if (own->control.per_move || spec->ignores_clock)
        length =
            sprintf(text, " movetime %lld", milliseconds_left(time_for_move(own, &game->board)));
    if (spec->ignores_clock || !own->control.base) return length;
    if (!opponent->control.base) opponent = own; /* engines expect two clocks */
    bool first = swap_seat_to_act(game) == PLAYER_FIRST;
    length += format_clocks(text + length, dialect_of(spec), first ? own : opponent,
                            first ? opponent : own);
    if (own->control.moves && spec->protocol != SPEAKS_UGI) /* UGI has no such word */
        length += sprintf(text + length, " movestogo %d", game_clock_moves_to_go(own));
    return length;
}

static void format_go(char text[GO_SIZE], const EngineSpec *spec, const Game *game,
                      const GameClock *own, const GameClock *opponent) {
    char *limits = stpcpy(text, "go"), *end = limits;
    if (time_control_is_limited(&own->control) && !needs_stop(spec, own))
        end += format_time(end, spec, game, own, opponent);
    if (spec->depth) end += sprintf(end, " depth %lld", spec->depth);
    if (spec->nodes) end += sprintf(end, " nodes %lld", spec->nodes);
    if (end == limits && spec->protocol == SPEAKS_UGI) sprintf(end, " infinite");
}

static Fault await_move(Client *client, Analysis *search, Microseconds stop_at,
                        Microseconds deadline, Error *error) {
    Fault fault = client_await_move(client, search, stop_at, error);
    if (fault != FAULT_TIMEOUT || stop_at == deadline) return fault;
    fault = client_send(client, error, "stop");
    return fault ? fault : client_await_move(client, search, deadline, error);
}

/* Waiting for `readyok` keeps the set-up off the clock, and drops a stray `bestmove`. */
static Fault ask_for_move(EngineInstance *engine, const Game *game, const GameClock *own,
                          const GameClock *opponent, Analysis *search, Error *error) {
    Client *client = &engine->client;
    if (engine->spec->protocol == SPEAKS_CODINGAME)
        return codingame_bot_ask(client, game, search, error);
    char go[GO_SIZE];
    format_go(go, engine->spec, game, own, opponent);
    Fault fault = client_set_position(client, game, search, error);
    if (!fault) fault = client_synchronise(client, error);
    return fault ? fault : client_send(client, error, "%s", go);
}

Fault engine_instance_search(EngineInstance *engine, const Game *game, GameClock *own,
                             const GameClock *opponent, EngineAnswer *answer, Error *error) {
    const EngineSpec *spec = engine->spec;
    Client *client = &engine->client;
    GameClock first = game_clock_start((TimeControl){.per_move = spec->first});
    bool is_first = spec->first && own->moves_made == 0;
    const GameClock *clock = is_first ? &first : own;
    answer->is_out_of_time = false;
    Fault fault = ask_for_move(engine, game, clock, opponent, &answer->search, error);
    if (fault) return explain(engine, fault, error);

    bool timed = time_control_is_limited(&clock->control);
    Microseconds start = clock_now(), allowed = engine_spec_move_timeout(spec);
    if (timed)
        allowed = clock->left + clock->control.per_move + engine_spec_margin(spec, clock->control);
    Microseconds until_stop =
        needs_stop(spec, clock) ? time_for_move(clock, &game->board) : allowed;
    fault = spec->protocol == SPEAKS_CODINGAME
                ? codingame_bot_await(client, &answer->search, start + allowed, error)
                : await_move(client, &answer->search, start + until_stop, start + allowed, error);
    answer->time = client->process.last_read > start ? client->process.last_read - start : 0;
    if (fault == FAULT_TIMEOUT || (!fault && timed && answer->time > allowed)) {
        answer->is_out_of_time = timed;
        error_set(error, "did not move within %.3f s", clock_seconds(allowed));
        /* One that has moved before is only slow. */
        bool is_slow = (timed && client->has_moved) || spec->protocol == SPEAKS_KAGGLE;
        return is_slow ? FAULT_TIMEOUT : explain(engine, FAULT_TIMEOUT, error);
    }
    game_clock_spend(own, is_first ? 0 : answer->time);
    return explain(engine, fault, error);
}
