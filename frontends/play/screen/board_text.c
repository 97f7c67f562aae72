#include "play/screen/board_text.h"

#include <stdio.h>

#include "play/screen/terminal.h"

/* Parameters of the terminal's "select graphic rendition". Black would not show on a dark
 * background, so that disc is the hollow O in the colour of the text. */
#define BOLD "1"
#define BOLD_RED "1;91"
#define UNDERLINED ";4"
#define REVERSED ";7"

static void print_cell(const Scene *scene, int column, int row, char empty) {
    Player player = scene->game.board.cells[column][row];
    Disc disc = view_disc(&scene->setup.view, player);
    if (player == PLAYER_NONE)
        putchar(empty);
    else if (!terminal_has_colour())
        printf("%s", disc_symbol(disc));
    else
        printf("\033[%s%s%sm%s\033[0m", disc == DISC_RED ? BOLD_RED : BOLD,
               scene_is_last_disc(scene, column, row) ? UNDERLINED : "",
               scene_is_winning_disc(scene, column, row) ? REVERSED : "", disc_symbol(disc));
}

static void print_row_of_notes(const Note *notes, int indent) {
    for (int column = 0, width = 0; column < MAX_SIDE; column++)
        if (*notes[column])
            width +=
                printf("%*s%s", indent + (int)sizeof(Note) * column - width, "", notes[column]);
    printf("\n");
}

static void print_notes(const Scene *scene, int indent) {
    if (scene->has_notes) print_row_of_notes(scene->notes, indent);
    if (scene->has_chances) print_row_of_notes(scene->chances, indent);
}

/* The columns move apart to make room for notes. */
static void print_classic(const Scene *scene) {
    Geometry geometry = scene->game.board.geometry;
    int margin = geometry.height > 9 ? 2 : 1, gap = scene->has_notes ? 3 : 1;
    printf("%*s", margin, "");
    for (int column = 0; column < geometry.width; column++) printf("%*s%c", gap, "", 'A' + column);
    for (int row = geometry.height - 1; row >= 0; row--) {
        printf("\n%*d", margin, row + 1);
        for (int column = 0; column < geometry.width; column++) {
            printf("%*s", gap, "");
            print_cell(scene, column, row, '-');
        }
    }
    printf("\n");
    print_notes(scene, margin + gap);
}

static void print_grid(const Scene *scene) {
    Geometry geometry = scene->game.board.geometry;
    for (int row = geometry.height - 1; row >= 0; row--) {
        for (int column = 0; column < geometry.width; column++) {
            printf("| ");
            print_cell(scene, column, row, ' ');
            printf(" ");
        }
        printf("|\n");
    }
    for (int column = 0; column < geometry.width; column++) printf("%s---", column ? "-" : "|");
    printf("|\n");
    for (int column = 0; column < geometry.width; column++) printf("| %-2d", column + 1);
    printf("|\n");
    print_notes(scene, 2);
}

/* With letters and rows in either style, since reasons name cells by them. */
static void print_marked(const Scene *scene) {
    Geometry geometry = scene->game.board.geometry;
    printf("%6s", "");
    for (int column = 0; column < geometry.width; column++) printf("  %c", 'a' + column);
    for (int row = geometry.height - 1; row >= 0; row--) {
        printf("\n%6d ", row + 1);
        for (int column = 0; column < geometry.width; column++) {
            bool is_marked = scene->marks[column][row];
            putchar(is_marked ? '[' : ' ');
            print_cell(scene, column, row, '-');
            if (is_marked || column + 1 < geometry.width) putchar(is_marked ? ']' : ' ');
        }
    }
    printf("\n");
}

void board_text_print(const Scene *scene) {
    printf("\n");
    if (scene->has_marks)
        print_marked(scene);
    else if (scene->setup.view.style == STYLE_CLASSIC)
        print_classic(scene);
    else
        print_grid(scene);
    printf("\n");
}
