#include "play/commands.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>

#include "base/program.h"
#include "base/text.h"
#include "play/advice.h"
#include "play/game_file.h"
#include "play/review/retry.h"
#include "play/review/review_view.h"
#include "play/spelling.h"
#include "play/typed_move.h"

/* The last two may be left out. */
typedef enum { TAKES_NOTHING, TAKES_FILE, TAKES_COLUMN, TAKES_ALL } Operand;

typedef struct {
    const char *name, *summary;
    Flow (*run)(GameSession *session, const char *operand, Error *error);
    Operand operand;
    bool only_looks; /* so it can be used during a retry */
} PromptCommand;

#define GAME_OVER "The game is over. Try review or undo."

static Flow tell(const char *text) {
    say("%s\n", text);
    return FLOW_ASK_AGAIN;
}

static bool read_move(const GameSession *session, const char *text, Move *move) {
    if (strcasecmp(text, SWAP_TEXT) == 0) {
        Error cause;
        if (move_parse_in_game(&session->game, text, move, &cause)) return true;
        say("You cannot swap: %s.\n", cause.text);
        return false;
    }
    TypedMove typed = typed_move_read(&session->game.board, &session->setup.view, text, move);
    if (typed == TYPED_NO_MOVE) command_suggest(text);
    return typed == TYPED_LEGAL_MOVE;
}

static Flow apologise_unless(bool done, const Error *error) {
    return done ? FLOW_ASK_AGAIN : console_apologise(error);
}

static Flow hint(GameSession *session, const char *path UNUSED, Error *error) {
    if (session_is_over(session)) return tell(GAME_OVER);
    return apologise_unless(advice_give_hint(&session->adviser, session_scene(session), error),
                            error);
}

static Flow scores(GameSession *session, const char *path UNUSED, Error *error) {
    if (session_is_over(session)) return tell(GAME_OVER);
    return apologise_unless(advice_give_scores(&session->adviser, session_scene(session), error),
                            error);
}

static Flow why(GameSession *session, const char *column, Error *error) {
    Move move = NO_MOVE;
    if (!*column && session->game.length == 0 && !session->game.is_swapped)
        return tell("There is no last move. Name a column, as in: why c");
    if (*column && session->game.board.result != RESULT_NONE) return tell(GAME_OVER);
    if (*column && !read_move(session, column, &move)) return FLOW_ASK_AGAIN;
    return apologise_unless(
        advice_give_reasons(&session->adviser, session_scene(session), move, error), error);
}

static Flow undo(GameSession *session, const char *path UNUSED, Error *error UNUSED) {
    return session_undo(session) ? FLOW_GO_ON : tell("There is no move of yours to undo.");
}

static Flow redo(GameSession *session, const char *path UNUSED, Error *error UNUSED) {
    return session_redo(session) ? FLOW_GO_ON : tell("There is no move to redo.");
}

/* On a board without proofs a review takes long, so the last one is kept. */
static bool update_review(GameSession *session, Error *error) {
    const View *view = &session->setup.view;
    int opening = session_opening_length(session);
    return review_is_of(&session->review, &session->game, opening, view) ||
           review_make(&session->review, &session->adviser, &session->game, opening, view, error);
}

static Flow review(GameSession *session, const char *extent, Error *error) {
    if (*extent && strcasecmp(extent, "all") != 0) {
        say("Type 'review', or 'review all' for every remark.\n");
        return FLOW_ASK_AGAIN;
    }
    if (!update_review(session, error)) return console_apologise(error);
    return review_show(&session->review, session_scene(session).setup, *extent, error);
}

static Flow retry(GameSession *session, const char *path UNUSED, Error *error) {
    return update_review(session, error) ? retry_run(session, command_interpret, error)
                                         : console_apologise(error);
}

static Flow resign(GameSession *session, const char *path UNUSED, Error *error UNUSED) {
    if (session_is_over(session)) return tell(GAME_OVER);
    session->has_resigned = true;
    return FLOW_GO_ON;
}

static Flow new_game(GameSession *session, const char *path UNUSED, Error *error UNUSED) {
    session_rematch(session);
    return FLOW_GO_ON;
}

static Flow rematch(GameSession *session, const char *path, Error *error) {
    return session_is_over(session) ? new_game(session, path, error)
                                    : tell("This game is not over yet.");
}

static Flow menu(GameSession *session, const char *path UNUSED, Error *error UNUSED) {
    if (session_is_over(session)) session_rematch(session);
    session->wants_menu = true;
    return FLOW_GO_ON;
}

static Flow save(GameSession *session, const char *path, Error *error) {
    Error message; /* printable, whatever the name */
    struct stat file;
    if (stat(path, &file) == 0 && S_ISREG(file.st_mode)) {
        char *answer;
        error_set(&message, "%s exists. Replace it (yes or no)? ", path);
        Flow flow = console_ask(&(Prompt){.text = message.text}, &answer, error);
        if (flow != FLOW_GO_ON) return flow;
        if (strcasecmp(answer, "yes") != 0 && strcasecmp(answer, "y") != 0)
            return tell("Not saved.");
    }
    if (!saved_game_write(path, &session->game, &session->setup, session->has_resigned,
                          session_opening_length(session), error))
        return console_apologise(error);
    error_set(&message, "Saved as %s.", path);
    return tell(message.text);
}

static Flow load(GameSession *session, const char *path, Error *error) {
    SavedGame saved;
    if (!game_file_load(path, &session->options, &saved, error)) return console_apologise(error);
    session_set_game(session, &saved.game, saved.setup);
    session->has_resigned = saved.has_resigned;
    session->opening_length = saved.opening_plies;
    return FLOW_GO_ON;
}

static Flow help(GameSession *session, const char *path, Error *error);

static const PromptCommand COMMANDS[] = {
    {"hint", "name a best move", hint, TAKES_NOTHING, true},
    {"why", "explain the last move, or what a column would do", why, TAKES_COLUMN, true},
    {"scores", "show what each column leads to", scores, TAKES_NOTHING, true},
    {"undo", "take back your last move", undo, TAKES_NOTHING, false},
    {"redo", "play it again", redo, TAKES_NOTHING, false},
    {"review", "compare each move so far with perfect play", review, TAKES_ALL, false},
    {"retry", "go back to each of your mistakes, and do better", retry, TAKES_NOTHING, false},
    {"save", "write the game to a file", save, TAKES_FILE, false},
    {"load", "go on with the game or position in a file", load, TAKES_FILE, false},
    {"resign", "give up this game", resign, TAKES_NOTHING, false},
    {"rematch", "start again, once the game is over", rematch, TAKES_NOTHING, false},
    {"new", "start again now", new_game, TAKES_NOTHING, false},
    {"menu", "change the opponent, your colour or the level", menu, TAKES_NOTHING, false},
    {"help", "show this text", help, TAKES_NOTHING, true},
};

enum { COMMAND_COUNT = sizeof COMMANDS / sizeof *COMMANDS, USAGE_WIDTH = 19 };

static Flow help(GameSession *session, const char *path UNUSED, Error *error) {
    static const char *const OPERANDS[] = {"", " FILE", " [COLUMN]", " [all]"};
    Geometry geometry = session->game.board.geometry;
    console_hide_board();
    say("Take turns to drop a disc into a column. The first to get %d in a row wins:\n"
        "across, upwards or diagonally.\n%s  ",
        geometry.connect, console_is_screen() ? "\n" : "");
    say("%*sdrop a disc into that column\n", USAGE_WIDTH - typed_move_say_columns(geometry), "");
    if (session->game.swap_after)
        say("  %-*stake the other colour, right after disc %d\n", USAGE_WIDTH, SWAP_TEXT,
            session->game.swap_after);
    for (const PromptCommand *command = COMMANDS; command < COMMANDS + COMMAND_COUNT; command++)
        say("  %s%-*s%s\n", command->name, USAGE_WIDTH - (int)strlen(command->name),
            OPERANDS[command->operand], command->summary);
    say("  %-*sleave the game\n", USAGE_WIDTH, "quit");
    return console_pause(error);
}

static const PromptCommand *find_command(const char *line) {
    if (strcmp(line, "?") == 0) line = "help";
    size_t length = strcspn(line, TEXT_SPACES);
    for (const PromptCommand *command = COMMANDS; command < COMMANDS + COMMAND_COUNT; command++)
        if (strncasecmp(line, command->name, length) == 0 && !command->name[length]) return command;
    return NULL;
}

bool command_is_named(const char *line) { return find_command(line) != NULL; }

bool command_is_help(const char *line) {
    const PromptCommand *command = find_command(line);
    return command && command->run == help;
}

void command_suggest(const char *line) {
    /* Words that the console takes, and those that other games have for ours. */
    static const struct {
        const char *word, *meaning;
    } OTHERS[] = {{"quit", "quit"},  {"exit", "quit"},   {"restart", "new"}, {"back", "undo"},
                  {"level", "menu"}, {"explain", "why"}, {"open", "load"}};
    size_t length = strcspn(line, TEXT_SPACES),
           count = COMMAND_COUNT + sizeof OTHERS / sizeof *OTHERS;
    char guesses[256] = "", *end = guesses;
    for (size_t i = 0; i < count; i++) {
        const char *word = i < COMMAND_COUNT ? COMMANDS[i].name : OTHERS[i - COMMAND_COUNT].word;
        const char *meaning = i < COMMAND_COUNT ? word : OTHERS[i - COMMAND_COUNT].meaning;
        if (spelling_is_near(line, length, word) && !strstr(guesses, meaning))
            end = stpcpy(stpcpy(end, *guesses ? ", " : ""), meaning);
    }
    const char *comma = strrchr(guesses, ',');
    if (comma)
        say("Did you mean %.*s or%s?\n", (int)(comma - guesses), guesses, comma + 1);
    else if (*guesses)
        say("Did you mean %s?\n", guesses);
}

/* People type a name as they would in a shell: in quotes, or from ~. False if it is too long. */
static bool expand_path(char path[PATH_MAX], char *typed) {
    size_t length = strlen(typed);
    if (length > 1 && strchr("\"'", *typed) && typed[length - 1] == *typed) {
        typed[length - 1] = '\0';
        typed++;
    }
    const char *home = strncmp(typed, "~/", 2) == 0 ? getenv("HOME") : NULL;
    return snprintf(path, PATH_MAX, "%s%s", home ? home : "", typed + (home != NULL)) < PATH_MAX;
}

Flow command_run(GameSession *session, char *line, Error *error) {
    const PromptCommand *command = find_command(text_take_word(&line));
    char path[PATH_MAX];
    if (!expand_path(path, line)) return tell("That name is too long.");
    if (session->is_retrying && !command->only_looks)
        return tell("Type stop first, to get back to the game.");
    if (command->operand >= TAKES_COLUMN || (command->operand == TAKES_FILE) == (*path != '\0'))
        return command->run(session, path, error);
    if (command->operand == TAKES_FILE)
        say("Name the file, as in: %s game.pgn\n", command->name);
    else
        say("Type %s alone.\n", command->name);
    return FLOW_ASK_AGAIN;
}

Flow command_interpret(GameSession *session, char *line, Move *move, Error *error) {
    *move = NO_MOVE;
    if (command_is_named(line)) return command_run(session, line, error);
    if (read_move(session, line, move)) return FLOW_GO_ON;
    *move = NO_MOVE;
    return FLOW_ASK_AGAIN;
}
