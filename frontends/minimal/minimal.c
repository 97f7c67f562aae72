/* The smallest frontend: a person plays the engine. It knows no rules, since the engine draws the
 * board, refuses illegal moves and says who has won. protocol.md describes the commands.
 *
 *     cc -o fourfold-minimal minimal.c && ./fourfold-minimal path/to/fourfold-engine */
#define _POSIX_C_SOURCE 200809L /* NOLINT(bugprone-reserved-identifier) */

#include <ctype.h>
#include <signal.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/wait.h>
#include <unistd.h>

enum { CELLS = 7 * 6, TEXT_SIZE = 1024, ATTEMPTS = 3 };

static const char *program = "fourfold-engine";
static pid_t engine;
static FILE *to_engine, *from_engine;

/* The game so far, a digit for each move. An engine needs nothing else to carry on. */
static char moves[CELLS + 1];

typedef struct {
    char error[TEXT_SIZE]; /* the engine's first complaint, or empty */
    char board[TEXT_SIZE]; /* as `d` draws it */
    char value[TEXT_SIZE]; /* what follows the first word of the last line */
} EngineAnswer;

static _Noreturn void fail(const char *what) {
    perror(what);
    exit(EXIT_FAILURE);
}

static void start_engine(void) {
    int input[2], output[2];
    if (pipe(input) < 0 || pipe(output) < 0 || (engine = fork()) < 0) fail(program);
    if (engine == 0) {
        dup2(input[0], STDIN_FILENO);
        dup2(output[1], STDOUT_FILENO);
        close(input[0]), close(input[1]), close(output[0]), close(output[1]);
        execlp(program, program, (char *)NULL);
        perror(program);
        _exit(EXIT_FAILURE);
    }
    close(input[0]), close(output[1]);
    if (!(to_engine = fdopen(input[1], "w")) || !(from_engine = fdopen(output[0], "r")))
        fail(program);
}

/* An engine exits at the end of its input, but one that has gone wrong may not. */
static void stop_engine(void) {
    fclose(to_engine), fclose(from_engine);
    kill(engine, SIGKILL);
    waitpid(engine, NULL, 0);
}

static const char *after(const char *prefix, const char *line) {
    return strncmp(line, prefix, strlen(prefix)) == 0 ? line + strlen(prefix) : NULL;
}

/* Reads up to the line that starts with `last`. Returns false if the engine dies first. */
static bool read_answer(const char *last, EngineAnswer *answer) {
    *answer = (EngineAnswer){0};
    for (char line[TEXT_SIZE]; fgets(line, sizeof line, from_engine);) {
        const char *rest;
        if ((rest = after(last, line))) return sscanf(rest, "%1023s", answer->value) == 1;
        if ((rest = after("info string error: ", line)) && !*answer->error)
            snprintf(answer->error, TEXT_SIZE, "%s", rest);
        size_t drawn = strlen(answer->board);
        if (!line[strspn(line, ".ry1234567 \n")])
            snprintf(answer->board + drawn, TEXT_SIZE - drawn, "%s", line);
    }
    return false;
}

static EngineAnswer ask(const char *commands, const char *last) {
    for (int attempt = 1;; attempt++) {
        EngineAnswer answer;
        fprintf(to_engine, "position startpos moves %s\n%s\n", moves, commands);
        fflush(to_engine);
        if (read_answer(last, &answer)) return answer;
        stop_engine();
        if (attempt == ATTEMPTS) break;
        fputs("The engine has died. Starting it again.\n", stderr);
        start_engine();
    }
    fprintf(stderr, "The engine keeps dying. The moves so far: %s\n", *moves ? moves : "none");
    exit(EXIT_FAILURE);
}

/* Prints the board and returns the result: none, p1win, p2win or draw. If the engine refuses the
 * last move, it is taken back. */
static EngineAnswer show_game(void) {
    EngineAnswer answer = ask("d\nquery result", "response ");
    if (*answer.error) {
        printf("Refused: %s", answer.error);
        if (*moves) moves[strlen(moves) - 1] = '\0';
        return answer;
    }
    putchar('\n');
    for (const char *cell = answer.board; *cell; cell++)
        putchar(*cell == 'r' ? 'B' : *cell == 'y' ? 'R' : *cell);
    return answer;
}

/* Returns the line without the white space around it. The end of input, or `quit`, leaves. */
static const char *prompt(const char *question) {
    static char *line;
    static size_t size;
    fputs(question, stdout);
    fflush(stdout);
    ssize_t length = getline(&line, &size, stdin);
    while (length > 0 && isspace((unsigned char)line[length - 1])) line[--length] = '\0';
    const char *typed = length < 0 ? "quit" : line + strspn(line, " \t");
    if (strcasecmp(typed, "quit") != 0) return typed;
    puts("\nGoodbye.");
    stop_engine();
    exit(EXIT_SUCCESS);
}

static bool chooses_black(void) {
    for (;; puts("Type black or red.")) {
        const char *colour = prompt("Black (B) moves first. Do you play black or red? ");
        if (!strcasecmp(colour, "black") || !strcasecmp(colour, "b")) return true;
        if (!strcasecmp(colour, "red") || !strcasecmp(colour, "r")) return false;
    }
}

/* Only one character gets through, since the engine would read "44" as two moves. */
static char move_of_person(void) {
    for (;; puts("Refused: a move is one column, 1 to 7 or a to g.")) {
        const char *typed = prompt("Your move: ");
        int column = strlen(typed) == 1 ? tolower((unsigned char)*typed) : 0;
        if (isdigit(column)) return column;
        if (column >= 'a' && column <= 'g') return column - 'a' + '1';
    }
}

static char move_of_engine(void) {
    EngineAnswer answer = ask("go movetime 1000", "bestmove ");
    printf("\nThe engine plays %s.\n", answer.value);
    return *answer.value;
}

int main(int argc, char **argv) {
    if (argc > 1) program = argv[1];
    signal(SIGPIPE, SIG_IGN); /* writing to a dead engine must not kill us */
    start_engine();
    size_t own_parity = chooses_black() ? 0 : 1;
    EngineAnswer game = show_game();
    while (strcmp(game.value, "none") == 0 && strlen(moves) < CELLS) {
        size_t ply = strlen(moves);
        bool is_persons_turn = ply % 2 == own_parity;
        moves[ply] = is_persons_turn ? move_of_person() : move_of_engine();
        game = show_game();
        if (*game.error && !is_persons_turn) break;
    }
    stop_engine();
    if (*game.error) return EXIT_FAILURE;
    puts(after("p1", game.value)   ? "Black wins."
         : after("p2", game.value) ? "Red wins."
                                   : "A draw.");
    return EXIT_SUCCESS;
}
