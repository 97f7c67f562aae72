#include "play/console.h"

#include <stdio.h>
#include <strings.h>
#include <unistd.h>

#include "base/text.h"
#include "common/output.h"

void console_init(Console *console) {
    line_reader_init(&console->input, STDIN_FILENO);
    console->is_terminal = isatty(STDIN_FILENO) && isatty(STDOUT_FILENO);
}

Step console_ask(Console *console, const char *question, char **answer, Error *error) {
    for (;;) {
        printf("%s", question);
        if (!output_check(error)) return STEP_FAILED;
        ReadStatus status = line_reader_next(&console->input, error);
        if (!console->is_terminal || console->input.ended) printf("\n");
        switch (status) {
        case READ_OK:
            *answer = text_trim(console->input.line);
            return strcasecmp(*answer, "quit") == 0 ? STEP_QUIT : STEP_GO_ON;
        case READ_REFUSED:
            printf("Sorry, %s.\n", error->text);
            break;
        case READ_FAILED:
            error_prefix(error, "standard input");
            return STEP_FAILED;
        case READ_END:
            return STEP_QUIT;
        }
    }
}

char *console_take_timely_line(Console *console) {
    Error ignored;
    LineReader *input = &console->input;
    output_flush();
    if (!line_reader_is_ready(input, 1000) || line_reader_next(input, &ignored) != READ_OK)
        return NULL;
    return text_trim(input->line);
}
