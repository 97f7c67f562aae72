#include "protocol/dispatch.h"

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
    ErrorCode error_code; /* unless the command sets another */
    bool needs_position;
} ProtocolCommand;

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
static const ProtocolCommand COMMANDS[] = {
    {"uci", "", "speak UCI, and list the options", .run = start_uci},
    {"ugi", "", "speak UGI, and list the options", .run = start_ugi},
    {"isready", "", "allocate memory, and answer when ready", get_ready, .last_line = "readyok",
     .error_code = ERROR_NO_MEMORY},
    {"setoption", "name NAME [value VALUE]", "set an option", .run = options_set,
     .error_code = ERROR_BAD_OPTION},
    {"ucinewgame", "", "forget all earlier searches", .run = start_game},
    {"uginewgame", "", "the same", .run = start_game},
    {"position", "startpos|fen FEN [moves ...]", "set the position", position_set,
     .after_error = forget_position, .error_code = ERROR_BAD_POSITION},
    {"moves", "...", "play on, as in: moves 4 4 5", position_play_moves, .needs_position = true,
     .after_error = forget_position, .error_code = ERROR_BAD_POSITION},
    {"go", "[movetime MS|depth N|nodes N|...]", "search; by default, solve", go_run,
     .needs_position = true, .after_error = say_no_move},
    {"grade", "[move M] [movetime MS|nodes N]", "compare a move with the best", teach_grade,
     .needs_position = true, .last_line = "gradeok"},
    {"explain", "[move M] [movetime MS|nodes N]", "say why a move is good or bad", teach_explain,
     .needs_position = true, .last_line = "explainok"},
    {"puzzle", "[seed S] [length N]", "make up a win in N moves", teach_puzzle,
     .last_line = "puzzleok"},
    {"stop", "", "end the search now", .run = ignore},
    {"ponderhit", "", "start the clock of a 'go ponder'", .run = ignore},
    {"query", "p1turn|gameover|result", "ask about the position", .run = position_query},
    {"d", "", "draw the board, with its FEN", .run = position_draw, .needs_position = true},
    {"debug", "on|off", "part of UCI; changes nothing", .run = ignore},
    {"help", "", "list the commands", .run = print_help},
    {"quit", "", "end the search and exit", .run = ignore},
};
static const ProtocolCommand *const COMMANDS_END = COMMANDS + sizeof COMMANDS / sizeof *COMMANDS;

static bool print_help(Session *session, char *arguments UNUSED, Error *error UNUSED) {
    enum { SYNTAX_WIDTH = 38 };
    /* Indented, so that no client takes one of these lines for a reply. */
    for (const ProtocolCommand *command = COMMANDS; command < COMMANDS_END; command++)
        reply(session, "  %s %-*s%s", command->name, SYNTAX_WIDTH - (int)strlen(command->name),
              command->arguments, command->purpose);
    return true;
}

static const ProtocolCommand *command_at(const char *text) {
    for (const ProtocolCommand *command = COMMANDS; command < COMMANDS_END; command++)
        if (text_starts_with_word(text, command->name)) return command;
    return NULL;
}

/* "positon startpos moves d" must not play on from a stale board, nor draw it. */
static bool may_follow_unknown_words(const ProtocolCommand *command) {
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

static void finish(Session *session, const ProtocolCommand *command, const char *cause) {
    if (cause) reply_error(session, session->error_code, cause);
    if (cause && command && command->after_error) command->after_error(session);
    if (command && command->last_line) reply(session, "%s", command->last_line);
}

void session_refuse(Session *session, char *line, const char *cause) {
    session->error_code = ERROR_BAD_LINE;
    finish(session, command_at(session_find_command(line)), cause);
}

static bool run(Session *session, const ProtocolCommand *command, char *arguments, Error *error) {
    if (command->needs_position && !position_require(session, error))
        return session_fail(session, ERROR_NO_POSITION);
    session->error_code = command->error_code;
    return command->run(session, arguments, error);
}

void session_execute(Session *session, char *line) {
    line = text_trim(line);
    char *arguments = session_find_command(line);
    const ProtocolCommand *command = command_at(arguments);
    Error error;
    if (arguments != line) {
        error_set(&error, "unknown command '%.40s'; try help", text_take_word(&line));
        reply_error(session, ERROR_SKIPPED, error.text);
    }
    if (!command) return;
    text_take_word(&arguments);
    finish(session, command, run(session, command, arguments, &error) ? NULL : error.text);
}

void session_init(Session *session, Engine *engine, Driver driver) {
    *session = (Session){.engine = engine, .driver = driver};
    options_init(session);
    game_init(&session->game, session->geometry);
}
