#include "protocol/session.h"

#include <string.h>

#include "base/program.h"
#include "base/text.h"
#include "base/version.h"
#include "protocol/go.h"
#include "protocol/options.h"
#include "protocol/position.h"
#include "protocol/reply.h"
#include "protocol/teach.h"

typedef struct {
    const char *name;
    const char *arguments, *purpose; /* for help */
    bool (*run)(Session *session, char *arguments, Error *error);
    const char *last_line; /* follows even an error, so that no client waits in vain */
    void (*after_error)(Session *session);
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

static bool get_ready(Session *session, char *arguments UNUSED, Error *error) {
    return engine_prepare(session->engine, true, error);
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
    {"uci", "", "speak UCI, and list the options", .run = start_uci},
    {"ugi", "", "speak UGI, and list the options", .run = start_ugi},
    {"isready", "", "allocate memory, and answer when ready", get_ready, .last_line = "readyok"},
    {"setoption", "name NAME [value VALUE]", "set an option", .run = options_set},
    {"ucinewgame", "", "forget all earlier searches", .run = start_game},
    {"uginewgame", "", "the same", .run = start_game},
    {"position", "startpos|fen FEN [moves ...]", "set the position", position_set,
     .after_error = forget_position},
    {"moves", "...", "play on, as in: moves 4 4 5", position_play_moves,
     .after_error = forget_position},
    {"go", "[movetime MS|depth N|nodes N|...]", "search; by default, solve", go_run,
     .after_error = say_no_move},
    {"explain", "[move M] [movetime MS|nodes N]", "say why a move is good or bad", teach_explain,
     .last_line = "explainok"},
    {"puzzle", "[seed S] [length N]", "make up a win in N moves", teach_puzzle,
     .last_line = "puzzleok"},
    {"stop", "", "end the search now", .run = ignore},
    {"ponderhit", "", "start the clock of a 'go ponder'", .run = ignore},
    {"query", "p1turn|gameover|result", "ask about the position", .run = position_query},
    {"d", "", "draw the board, with its FEN", .run = position_draw},
    {"debug", "on|off", "part of UCI; changes nothing", .run = ignore},
    {"help", "", "list the commands", .run = print_help},
    {"quit", "", "end the search and exit", .run = ignore},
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

static const Command *command_at(const char *text) {
    for (const Command *command = COMMANDS; command < COMMANDS_END; command++)
        if (text_starts_with_word(text, command->name)) return command;
    return NULL;
}

/* "positon startpos moves d" must not play on from a stale board, nor draw it. */
static bool may_follow_unknown_words(const Command *command) {
    return command && command->run != position_play_moves && command->run != position_draw;
}

char *session_find_command(char *line) {
    line += strspn(line, TEXT_SPACES);
    if (command_at(line)) return line;
    while (*line && !may_follow_unknown_words(command_at(line))) {
        line += strcspn(line, TEXT_SPACES);
        line += strspn(line, TEXT_SPACES);
    }
    return line;
}

static void finish(Session *session, const Command *command, const char *cause) {
    if (cause) reply(session, REPLY_ERROR "%s", cause);
    if (cause && command && command->after_error) command->after_error(session);
    if (command && command->last_line) reply(session, "%s", command->last_line);
}

void session_refuse(Session *session, char *line, const char *cause) {
    finish(session, command_at(session_find_command(line)), cause);
}

void session_execute(Session *session, char *line) {
    line = text_trim(line);
    char *arguments = session_find_command(line);
    const Command *command = command_at(arguments);
    Error error;
    if (arguments != line) {
        error_set(&error, "unknown command '%.40s'; try help", text_take_word(&line));
        finish(session, NULL, error.text);
    }
    if (!command) return;
    text_take_word(&arguments);
    finish(session, command, command->run(session, arguments, &error) ? NULL : error.text);
}

void session_init(Session *session, Engine *engine, Driver driver) {
    *session = (Session){.engine = engine, .driver = driver};
    options_init(session);
    game_init(&session->game, session->geometry);
}
