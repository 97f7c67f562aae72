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
#include "play/review_view.h"

typedef struct {
    const char *name, *summary;
    bool takes_file;
    Step (*run)(Session *session, const char *path, Error *error);
} Command;

#define GAME_OVER "The game is over. Try review or undo."

static Step say(const char *text) {
    printf("%s\n", text);
    return STEP_ASK_AGAIN;
}

static Step apologise_unless(bool done, const Error *error) {
    if (!done) printf("Sorry, %s.\n", error->text);
    return STEP_ASK_AGAIN;
}

static Step hint(Session *session, const char *path UNUSED, Error *error) {
    if (session->game.board.result != RESULT_NONE) return say(GAME_OVER);
    return apologise_unless(
        advice_print_hint(&session->adviser, &session->setup.view, &session->game, error), error);
}

static Step scores(Session *session, const char *path UNUSED, Error *error) {
    if (session->game.board.result != RESULT_NONE) return say(GAME_OVER);
    return apologise_unless(
        advice_print_scores(&session->adviser, &session->setup.view, &session->game, error), error);
}

static Step undo(Session *session, const char *path UNUSED, Error *error UNUSED) {
    return session_undo(session) ? STEP_GO_ON : say("There is no move of yours to undo.");
}

static Step redo(Session *session, const char *path UNUSED, Error *error UNUSED) {
    return session_redo(session) ? STEP_GO_ON : say("There is no move to redo.");
}

static Step review(Session *session, const char *path UNUSED, Error *error) {
    Review made;
    if (!review_make(&made, &session->adviser, &session->game, error))
        return apologise_unless(false, error);
    review_print(&made, &session->setup.view);
    return STEP_ASK_AGAIN;
}

static Step rematch(Session *session, const char *path UNUSED, Error *error UNUSED) {
    if (session->game.board.result == RESULT_NONE) return say("This game is not over yet.");
    session_rematch(session);
    return STEP_GO_ON;
}

static Step save(Session *session, const char *path, Error *error) {
    Error message; /* printable, whatever the name */
    struct stat file;
    if (stat(path, &file) == 0 && S_ISREG(file.st_mode)) {
        char *answer;
        error_set(&message, "%s exists. Replace it (yes or no)? ", path);
        Step step = console_ask(&session->console, message.text, &answer, error);
        if (step != STEP_GO_ON) return step;
        if (strcasecmp(answer, "yes") != 0 && strcasecmp(answer, "y") != 0)
            return say("Not saved.");
    }
    if (!saved_game_write(path, &session->game, &session->setup, error))
        return apologise_unless(false, error);
    error_set(&message, "Saved as %s.", path);
    return say(message.text);
}

static Step load(Session *session, const char *path, Error *error) {
    SavedGame saved;
    if (!game_file_load(path, &session->options, &saved, error))
        return apologise_unless(false, error);
    session_set_game(session, &saved.game, saved.setup);
    return STEP_GO_ON;
}

static Step help(Session *session, const char *path, Error *error);

static const Command COMMANDS[] = {
    {"hint", "name a best move", false, hint},
    {"scores", "show what each column leads to", false, scores},
    {"undo", "take back your last move", false, undo},
    {"redo", "play it again", false, redo},
    {"review", "compare each move so far with perfect play", false, review},
    {"save", "write the game to a file", true, save},
    {"load", "go on with the game or position in a file", true, load},
    {"rematch", "start again, once the game is over", false, rematch},
    {"help", "show this text", false, help},
};

enum { COMMAND_COUNT = sizeof COMMANDS / sizeof *COMMANDS, USAGE_WIDTH = 19 };

static Step help(Session *session, const char *path UNUSED, Error *error UNUSED) {
    Geometry geometry = session->game.board.geometry;
    printf("Take turns to drop a disc into a column. The first to get %d in a row wins:\n"
           "across, upwards or diagonally.\n  ",
           geometry.connect);
    printf("%*sdrop a disc into that column\n", USAGE_WIDTH - view_print_column_range(geometry),
           "");
    for (const Command *command = COMMANDS; command < COMMANDS + COMMAND_COUNT; command++)
        printf("  %s%-*s%s\n", command->name, USAGE_WIDTH - (int)strlen(command->name),
               command->takes_file ? " FILE" : "", command->summary);
    printf("  %-*sleave the game\n", USAGE_WIDTH, "quit");
    return STEP_ASK_AGAIN;
}

static const Command *find_command(const char *line) {
    size_t length = strcspn(line, TEXT_SPACES);
    for (const Command *command = COMMANDS; command < COMMANDS + COMMAND_COUNT; command++)
        if (strncasecmp(line, command->name, length) == 0 && !command->name[length]) return command;
    return NULL;
}

bool command_is_named(const char *line) { return find_command(line) != NULL; }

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
    if (!expand_path(path, line)) return say("That name is too long.");
    if (command->takes_file == (*path != '\0')) return command->run(session, path, error);
    if (command->takes_file)
        printf("Name the file, as in: %s game.pgn\n", command->name);
    else
        printf("Type %s alone.\n", command->name);
    return STEP_ASK_AGAIN;
}
