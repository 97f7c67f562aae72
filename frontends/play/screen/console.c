#include "play/screen/console.h"

#include <locale.h>
#include <stdio.h>
#include <unistd.h>

#include "base/line_reader.h"
#include "base/text.h"
#include "common/output.h"
#include "play/screen/board_text.h"
#include "play/screen/screen.h"
#include "play/screen/terminal.h"
#include "play/screen/wrap.h"

enum { LINE_WIDTH = 79 };

static struct {
    LineReader input;
    bool is_terminal, is_screen;
    char *early_answer; /* typed before its question, or NULL */
} console;

void console_open(bool wants_screen) {
    line_reader_init(&console.input, STDIN_FILENO);
    console.is_terminal = isatty(STDIN_FILENO) && isatty(STDOUT_FILENO);
    console.is_screen = wants_screen && terminal_take();
    if (console.is_screen) setlocale(LC_CTYPE, "");
}

void console_close(void) {
    terminal_give_back();
    console.is_screen = false;
}

bool console_is_screen(void) { return console.is_screen; }

bool console_is_terminal(void) { return console.is_terminal; }

int say(const char *format, ...) {
    char text[4096];
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    if (console.is_screen)
        screen_add_text(text);
    else
        fputs(text, stdout);
    return length;
}

void say_paragraph(const char *text) {
    if (console.is_screen) screen_add_paragraph(text);
    for (const char *line = text; !console.is_screen && *line; line = text)
        printf("%.*s\n", wrap_take_line(&text, LINE_WIDTH), line);
}

Flow console_apologise(const Error *error) {
    say("Sorry, %s.\n", error->text);
    return FLOW_ASK_AGAIN;
}

void console_show_game(const Scene *scene) {
    if (console.is_screen)
        screen_set_game(scene);
    else
        board_text_print(scene);
}

void console_show_advice(const Scene *scene) {
    if (console.is_screen)
        screen_set_overlay(scene);
    else if (scene->has_notes || scene->has_marks)
        board_text_print(scene);
}

void console_hide_board(void) { screen_set_overlay(NULL); }

void console_aim_at(Move move) { screen_set_aim(move); }

static Flow ask_for_line(const char *prompt, char **answer, Error *error) {
    for (;;) {
        printf("%s", prompt);
        if (!output_check(error)) return FLOW_FAILED;
        ReadStatus status = line_reader_next(&console.input, error);
        /* On a terminal the person's Enter has ended the line. */
        if (!console.is_terminal || console.input.ended) printf("\n");
        switch (status) {
        case READ_OK:
            *answer = console.input.line;
            return FLOW_GO_ON;
        case READ_REFUSED:
            printf("Sorry, %s.\n", error->text);
            break;
        case READ_FAILED:
            error_prefix(error, "standard input");
            return FLOW_FAILED;
        case READ_END:
            return FLOW_QUIT;
        }
    }
}

Flow console_ask(const Prompt *question, char **answer, Error *error) {
    static const char *const FAREWELLS[] = {"quit", "exit", "q", NULL};
    if (!console.is_screen) {
        Flow flow = ask_for_line(question->text, answer, error);
        if (flow != FLOW_GO_ON) return flow;
    } else if (console.early_answer) {
        *answer = console.early_answer;
        console.early_answer = NULL;
        screen_clear();
    } else if (!(*answer = screen_ask(question))) {
        return FLOW_QUIT;
    }
    *answer = text_trim(*answer);
    return text_index(FAREWELLS, *answer) < 0 ? FLOW_GO_ON : FLOW_QUIT;
}

Flow console_turn_page(const Prompt *question, int *page, Error *error) {
    enum { ENTER, RIGHT, LEFT, BACK };
    static const char *const TURNS[] = {
        [ENTER] = "", [RIGHT] = "right", [LEFT] = "left", [BACK] = "back", NULL};
    char *answer = "";
    Flow flow = console.is_screen ? console_ask(question, &answer, error) : FLOW_GO_ON;
    if (flow != FLOW_GO_ON) return flow;
    int turn = text_index(TURNS, answer);
    if (turn < 0) console.early_answer = answer;
    *page = turn < 0 || turn == BACK ? -1 : turn == LEFT ? *page - (*page > 0) : *page + 1;
    return FLOW_ASK_AGAIN;
}

Flow console_pause(Error *error) {
    return console_turn_page(&(Prompt){"Press Enter to go on: ", NULL, ARROWS_TURN}, &(int){0},
                             error);
}

char *console_take_timely_line(void) {
    Error ignored;
    LineReader *input = &console.input;
    output_flush();
    if (!line_reader_is_ready(input, 1000) || line_reader_next(input, &ignored) != READ_OK)
        return NULL;
    return text_trim(input->line);
}
