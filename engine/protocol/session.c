#include "protocol/session.h"

#include <string.h>

#include "base/program.h"
#include "base/text.h"
#include "base/version.h"
#include "protocol/go.h"
#include "protocol/options.h"
#include "protocol/position.h"
#include "protocol/reply.h"

typedef struct {
    const char *name;
    bool (*run)(Session *session, char *arguments, Error *error);
    /* Follows the error line, so that no client waits in vain or plays on a stale board. */
    void (*after_error)(Session *session);
    const char *arguments, *purpose; /* for help */
} Command;

static bool shake_hands(Session *session, Dialect dialect) {
    session->dialect = dialect;
    reply(session, "id name Fourfold " FOURFOLD_VERSION);
    reply(session, "id author the Fourfold developers");
    options_follow_dialect(session);
    options_list(session);
    reply(session, dialect == DIALECT_UGI ? "ugiok" : "uciok");
    return true;
}

static bool start_uci(Session *session, char *arguments UNUSED, Error *error UNUSED) {
    return shake_hands(session, DIALECT_UCI);
}

static bool start_ugi(Session *session, char *arguments UNUSED, Error *error UNUSED) {
    return shake_hands(session, DIALECT_UGI);
}

static void say_ready(Session *session) { reply(session, "readyok"); }

static bool get_ready(Session *session, char *arguments UNUSED, Error *error) {
    if (!engine_prepare(session->engine, true, error)) return false;
    say_ready(session);
    return true;
}

static bool start_game(Session *session, char *arguments UNUSED, Error *error UNUSED) {
    engine_clear(session->engine);
    return true;
}

static bool ignore(Session *session UNUSED, char *arguments UNUSED, Error *error UNUSED) {
    return true;
}

static void forget_position(Session *session) { session->no_position = "the last one was refused"; }

static void say_no_move(Session *session) { reply(session, "bestmove " NULL_MOVE_TEXT); }

static bool print_help(Session *session, char *arguments, Error *error);

/* The driver acts on stop, ponderhit and quit; they are here for help. */
static const Command COMMANDS[] = {
    {"uci", start_uci, NULL, "", "speak UCI, and list the options"},
    {"ugi", start_ugi, NULL, "", "speak UGI, and list the options"},
    {"isready", get_ready, say_ready, "", "allocate memory, and answer when ready"},
    {"setoption", options_set, NULL, "name NAME [value VALUE]", "set an option"},
    {"ucinewgame", start_game, NULL, "", "forget all earlier searches"},
    {"uginewgame", start_game, NULL, "", "the same"},
    {"position", position_set, forget_position, "startpos|fen FEN [moves ...]", "set the position"},
    {"moves", position_play_moves, forget_position, "...", "play on, as in: moves 4 4 5"},
    {"go", go_run, say_no_move, "[movetime MS|depth N|nodes N|...]", "search; by default, solve"},
    {"stop", ignore, NULL, "", "end the search now"},
    {"ponderhit", ignore, NULL, "", "start the clock of a 'go ponder'"},
    {"query", position_query, NULL, "p1turn|gameover|result", "ask about the position"},
    {"d", position_draw, NULL, "", "draw the board, with its FEN"},
    {"debug", ignore, NULL, "on|off", "part of UCI; changes nothing"},
    {"help", print_help, NULL, "", "list the commands"},
    {"quit", ignore, NULL, "", "end the search and exit"},
};
static const Command *const COMMANDS_END = COMMANDS + sizeof COMMANDS / sizeof *COMMANDS;

static bool print_help(Session *session, char *arguments UNUSED, Error *error UNUSED) {
    enum { SYNTAX_WIDTH = 38 };
    /* Indented, so that no client takes one of these lines for a reply. */
    for (const Command *command = COMMANDS; command < COMMANDS_END; command++)
        reply(session, "  %s %-*s%s", command->name, SYNTAX_WIDTH - (int)strlen(command->name),
              command->arguments, command->purpose);
    return true;
}

static const Command *find_command(const char *name) {
    for (const Command *command = COMMANDS; command < COMMANDS_END; command++)
        if (strcmp(command->name, name) == 0) return command;
    return NULL;
}

void session_refuse(Session *session, char *line, const char *cause) {
    const Command *command = find_command(text_take_word(&line));
    reply(session, REPLY_ERROR "%s", cause);
    if (command && command->after_error) command->after_error(session);
}

void session_execute(Session *session, char *line) {
    char *arguments = text_trim(line), *name = text_take_word(&arguments);
    const Command *command = find_command(name);
    Error error;
    if (!*name || (command && command->run(session, arguments, &error))) return;
    if (!command) error_set(&error, "unknown command '%.40s'; try help", name);
    session_refuse(session, name, error.text);
}

void session_init(Session *session, Engine *engine, Driver driver) {
    *session = (Session){.engine = engine, .driver = driver};
    options_init(session);
    game_init(&session->game, session->geometry);
}
