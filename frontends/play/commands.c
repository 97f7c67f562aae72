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
#include "play/person.h"
#include "play/retry.h"
#include "play/review_view.h"
#include "play/spelling.h"

typedef enum { TAKES_NOTHING, TAKES_FILE, TAKES_COLUMN } Operand; /* a column may be left out */

typedef struct {
    const char *name, *summary;
    Step (*run)(Session *session, const char *operand, Error *error);
    Operand operand;
    bool only_looks; /* so it can be used during a retry */
} Command;

#define GAME_OVER "The game is over. Try review or undo."

static Step tell(const char *text) {
    say("%s\n", text);
    return STEP_ASK_AGAIN;
}

Step command_apologise(const Error *error) {
    say("Sorry, %s.\n", error->text);
    return STEP_ASK_AGAIN;
}

static Step apologise_unless(bool done, const Error *error) {
    return done ? STEP_ASK_AGAIN : command_apologise(error);
}

static Step hint(Session *session, const char *path UNUSED, Error *error) {
    if (session_is_over(session)) return tell(GAME_OVER);
    return apologise_unless(advice_give_hint(&session->adviser, session_scene(session), error),
                            error);
}

static Step scores(Session *session, const char *path UNUSED, Error *error) {
    if (session_is_over(session)) return tell(GAME_OVER);
    return apologise_unless(advice_give_scores(&session->adviser, session_scene(session), error),
                            error);
}

static Step why(Session *session, const char *column, Error *error) {
    Move move = NO_MOVE;
    if (!*column && session->game.length == 0)
        return tell("There is no last move. Name a column, as in: why c");
    if (*column && session->game.board.result != RESULT_NONE) return tell(GAME_OVER);
    if (*column && !person_read_move(session, column, &move)) return STEP_ASK_AGAIN;
    return apologise_unless(
        advice_give_reasons(&session->adviser, session_scene(session), move, error), error);
}

static Step undo(Session *session, const char *path UNUSED, Error *error UNUSED) {
    return session_undo(session) ? STEP_GO_ON : tell("There is no move of yours to undo.");
}

static Step redo(Session *session, const char *path UNUSED, Error *error UNUSED) {
    return session_redo(session) ? STEP_GO_ON : tell("There is no move to redo.");
}

/* On a board without proofs a review takes long, so the last one is kept. */
static bool update_review(Session *session, Error *error) {
    const View *view = &session->setup.view;
    return review_is_of(&session->review, &session->game, view) ||
           review_make(&session->review, &session->adviser, &session->game, view, error);
}

static Step review(Session *session, const char *path UNUSED, Error *error) {
    if (!update_review(session, error)) return command_apologise(error);
    return review_show(&session->review, session_scene(session).setup, error);
}

static Step retry(Session *session, const char *path UNUSED, Error *error) {
    return update_review(session, error) ? retry_run(session, error) : command_apologise(error);
}

static Step resign(Session *session, const char *path UNUSED, Error *error UNUSED) {
    if (session_is_over(session)) return tell(GAME_OVER);
    session->has_resigned = true;
    return STEP_GO_ON;
}

static Step new_game(Session *session, const char *path UNUSED, Error *error UNUSED) {
    session_rematch(session);
    return STEP_GO_ON;
}

static Step rematch(Session *session, const char *path, Error *error) {
    return session_is_over(session) ? new_game(session, path, error)
                                    : tell("This game is not over yet.");
}

static Step menu(Session *session, const char *path UNUSED, Error *error UNUSED) {
    if (session_is_over(session)) session_rematch(session);
    session->wants_menu = true;
    return STEP_GO_ON;
}

static Step save(Session *session, const char *path, Error *error) {
    Error message; /* printable, whatever the name */
    struct stat file;
    if (stat(path, &file) == 0 && S_ISREG(file.st_mode)) {
        char *answer;
        error_set(&message, "%s exists. Replace it (yes or no)? ", path);
        Step step = console_ask(&(Question){.prompt = message.text}, &answer, error);
        if (step != STEP_GO_ON) return step;
        if (strcasecmp(answer, "yes") != 0 && strcasecmp(answer, "y") != 0)
            return tell("Not saved.");
    }
    if (!saved_game_write(path, &session->game, &session->setup, session->has_resigned, error))
        return command_apologise(error);
    error_set(&message, "Saved as %s.", path);
    return tell(message.text);
}

static Step load(Session *session, const char *path, Error *error) {
    SavedGame saved;
    if (!game_file_load(path, &session->options, &saved, error)) return command_apologise(error);
    session_set_game(session, &saved.game, saved.setup);
    session->has_resigned = saved.has_resigned;
    return STEP_GO_ON;
}

static Step help(Session *session, const char *path, Error *error);

static const Command COMMANDS[] = {
    {"hint", "name a best move", hint, TAKES_NOTHING, true},
    {"why", "explain the last move, or what a column would do", why, TAKES_COLUMN, true},
    {"scores", "show what each column leads to", scores, TAKES_NOTHING, true},
    {"undo", "take back your last move", undo, TAKES_NOTHING, false},
    {"redo", "play it again", redo, TAKES_NOTHING, false},
    {"review", "compare each move so far with perfect play", review, TAKES_NOTHING, false},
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

static Step help(Session *session, const char *path UNUSED, Error *error) {
    static const char *const OPERANDS[] = {"", " FILE", " [COLUMN]"};
    Geometry geometry = session->game.board.geometry;
    console_hide_board();
    say("Take turns to drop a disc into a column. The first to get %d in a row wins:\n"
        "across, upwards or diagonally.\n%s  ",
        geometry.connect, console_is_screen() ? "\n" : "");
    say("%*sdrop a disc into that column\n", USAGE_WIDTH - person_say_columns(geometry), "");
    for (const Command *command = COMMANDS; command < COMMANDS + COMMAND_COUNT; command++)
        say("  %s%-*s%s\n", command->name, USAGE_WIDTH - (int)strlen(command->name),
            OPERANDS[command->operand], command->summary);
    say("  %-*sleave the game\n", USAGE_WIDTH, "quit");
    return console_pause(error);
}

static const Command *find_command(const char *line) {
    if (strcmp(line, "?") == 0) line = "help";
    size_t length = strcspn(line, TEXT_SPACES);
    for (const Command *command = COMMANDS; command < COMMANDS + COMMAND_COUNT; command++)
        if (strncasecmp(line, command->name, length) == 0 && !command->name[length]) return command;
    return NULL;
}

bool command_is_named(const char *line) { return find_command(line) != NULL; }

bool command_is_help(const char *line) {
    const Command *command = find_command(line);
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

Step command_run(Session *session, char *line, Error *error) {
    const Command *command = find_command(text_take_word(&line));
    char path[PATH_MAX];
    if (!expand_path(path, line)) return tell("That name is too long.");
    if (session->is_retrying && !command->only_looks)
        return tell("Type stop first, to get back to the game.");
    if (command->operand == TAKES_COLUMN || (command->operand == TAKES_FILE) == (*path != '\0'))
        return command->run(session, path, error);
    if (command->operand == TAKES_FILE)
        say("Name the file, as in: %s game.pgn\n", command->name);
    else
        say("Type %s alone.\n", command->name);
    return STEP_ASK_AGAIN;
}
