#include "play/screen/screen.h"

#include <limits.h>
#include <stdio.h>
#include <string.h>

#include "notation/notation.h"
#include "play/screen/board_art.h"

enum {
    FOOTER_ROWS = 2, /* the prompt and the keys */
    HEADER_ROWS = 3, /* the players and a gap */
    GUTTER = 2,
    LEAST_PANE_COLUMNS = 23,
    LEAST_PANE_ROWS = HEADER_ROWS + 4,
    FALL_PER_ROW = 30, /* milliseconds */
};

static struct {
    Canvas canvas;
    Scene game, shown;
    bool hides_board;
    Motion motion;
    char text[16384];
    int scroll;
    char line[2 * PATH_MAX]; /* so that a name that is too long is refused, not cut */
} screen;

static void append(char *to, size_t size, const char *text) {
    strncat(to, text, size - strlen(to) - 1);
}

void screen_add_text(const char *text) { append(screen.text, sizeof screen.text, text); }

void screen_add_paragraph(const char *text) {
    if (*screen.text) screen_add_text("\n");
    screen_add_text(text);
    screen_add_text("\n");
}

void screen_clear(void) {
    *screen.text = '\0';
    screen.scroll = 0;
    screen_set_overlay(&screen.game);
}

static void draw_player(Point at, Player player) {
    const Scene *scene = &screen.shown;
    const Setup *setup = &scene->setup;
    const Board *board = &scene->game.board;
    Disc disc = view_disc(&setup->view, player);
    bool is_over = board->result != RESULT_NONE || scene->has_resigned;
    bool stands_out =
        board->result != RESULT_DRAW && (player == board_side_to_move(board)) != is_over;
    char who[32] = "";
    if (setup->person == disc)
        snprintf(who, sizeof who, ": you");
    else if (setup->person)
        snprintf(who, sizeof who, setup->level ? ": level %d" : ": computer", setup->level);
    unsigned paint = stands_out ? PAINT_BOLD : PAINT_PLAIN;
    at = board_art_draw_disc(&screen.canvas, at, disc, PAINT_PLAIN);
    at.column++;
    at = canvas_write(&screen.canvas, at, paint, view_name(&setup->view, disc));
    at = canvas_write(&screen.canvas, at, paint, who);
    if (stands_out && is_over) canvas_write(&screen.canvas, at, paint | PAINT_YELLOW, " - won");
}

/* Returns what is left for the text: beside the board if it can be, and otherwise below. */
static Area draw_scene(Size room, Move held) {
    Geometry geometry = screen.shown.game.board.geometry;
    int widest = room.columns - GUTTER - LEAST_PANE_COLUMNS;
    Size cell = board_art_choose_cell(geometry, (Size){room.rows, widest});
    Size board = board_art_size(geometry, cell);
    Point corner = {1, board.columns + GUTTER};
    if (board.columns > widest) {
        cell = board_art_choose_cell(geometry, (Size){room.rows - LEAST_PANE_ROWS, room.columns});
        corner = (Point){board_art_size(geometry, cell).rows, 0};
    }
    board_art_draw(&screen.canvas, &screen.shown, cell, (Motion){held, screen.motion.descent});
    draw_player(corner, PLAYER_FIRST);
    draw_player((Point){corner.row + 1, corner.column}, PLAYER_SECOND);
    corner.row += HEADER_ROWS;
    return (Area){corner, {room.rows - corner.row, room.columns - corner.column}};
}

static void draw_text(Area area) {
    if (area.size.rows < 1 || area.size.columns < 1) return;
    Area nowhere = {.size.columns = area.size.columns};
    int lines = canvas_write_wrapped(&screen.canvas, nowhere, 0, screen.text);
    if (lines > area.size.rows && area.size.rows > 1) area.size.rows--;
    int excess = lines > area.size.rows ? lines - area.size.rows : 0;
    screen.scroll = screen.scroll < 0 ? 0 : screen.scroll > excess ? excess : screen.scroll;
    canvas_write_wrapped(&screen.canvas, area, screen.scroll, screen.text);
    if (excess && area.size.rows > 1)
        canvas_write(&screen.canvas, (Point){area.corner.row + area.size.rows, area.corner.column},
                     PAINT_REVERSED, screen.scroll < excess ? " Down for more " : " Up for more ");
}

/* Of a line that is too long, the end shows. Returns the cursor. */
static Point draw_prompt(const char *prompt, int row) {
    Canvas *canvas = &screen.canvas;
    Point unseen = canvas_write(canvas, (Point){-1, 0}, PAINT_PLAIN, prompt);
    unseen = canvas_write(canvas, unseen, PAINT_PLAIN, screen.line);
    int excess = unseen.column + 1 - canvas->size.columns;
    Point at = canvas_write(canvas, (Point){row, excess > 0 ? -excess : 0}, PAINT_BOLD, prompt);
    return canvas_write(canvas, at, PAINT_PLAIN, screen.line);
}

static void draw(const Prompt *question, bool has_cursor) {
    canvas_clear(&screen.canvas);
    Size room = {screen.canvas.size.rows - FOOTER_ROWS, screen.canvas.size.columns};
    Move held = question->arrows == ARROWS_AIM ? screen.motion.aim : NO_MOVE;
    Area text = screen.hides_board ? (Area){.size = room} : draw_scene(room, held);
    draw_text(text);
    canvas_erase_from(&screen.canvas, room.rows); /* in case the board did not fit */
    const char *keys = text.size.rows > 1 ? question->keys : "Enlarge the window.";
    if (keys) canvas_write(&screen.canvas, (Point){room.rows + 1, 0}, PAINT_DIM, keys);
    Point cursor = draw_prompt(question->text, room.rows);
    canvas_show(&screen.canvas, has_cursor ? cursor : (Point){-1, -1});
}

void screen_show_status(const char *status) { draw(&(Prompt){.text = status}, false); }

void screen_set_overlay(const Scene *scene) {
    screen.hides_board = !scene;
    if (scene) screen.shown = *scene;
}

void screen_set_aim(Move move) { screen.motion.aim = move; }

static bool adds_one_disc(const Game *game, const Board *before) {
    if (game->length == 0) return false;
    Board board = game->board;
    board_undo(&board, game->moves[game->length - 1]);
    return memcmp(board.cells, before->cells, sizeof board.cells) == 0;
}

/* Whoever has typed ahead does not want to wait for it. */
static void let_last_disc_fall(const Game *game) {
    int *descent = &screen.motion.descent;
    *descent = game->board.geometry.height - game->board.heights[game->moves[game->length - 1]];
    for (; *descent > 0 && !terminal_has_key_within(0); --*descent) {
        screen_show_status("");
        terminal_has_key_within(FALL_PER_ROW);
    }
    *descent = 0;
}

void screen_set_game(const Scene *scene) {
    const Board *board = &scene->game.board;
    bool falls = adds_one_disc(&scene->game, &screen.game.game.board);
    if (board->ply == 0 || board->geometry.width != screen.game.game.board.geometry.width)
        screen.motion.aim = (Move)(board->geometry.width / 2);
    screen.game = *scene;
    screen_set_overlay(scene);
    if (falls) let_last_disc_fall(&scene->game);
}

/* The disc in hand follows a typed column, until an arrow takes over. That goes round the ends, and
 * passes over full columns. */
static void aim(int key) {
    const Board *board = &screen.shown.game.board;
    Move typed, *held = &screen.motion.aim;
    bool is_column = move_parse(board, screen.line, false, &typed) == MOVE_LEGAL;
    if (is_column) *held = typed;
    int width = board->geometry.width, step = (key == KEY_RIGHT) - (key == KEY_LEFT);
    if (!step || (*screen.line && !is_column)) return;
    *screen.line = '\0';
    do *held = (Move)((*held + step + width) % width);
    while (!board_can_play(board, *held));
}

static void edit_line(int key) {
    char *end = strchr(screen.line, '\0');
    if (key == CONTROL('H') || key == 127) {
        while (end > screen.line && (*--end & 0xC0) == 0x80) continue;
        *end = '\0';
    } else if (key == CONTROL('U') || key == CONTROL('W') || key == KEY_ESCAPE) {
        char *space = key == CONTROL('W') ? strrchr(screen.line, ' ') : NULL;
        *(space ? space : screen.line) = '\0';
    } else if (key >= ' ' && key <= UCHAR_MAX) {
        append(screen.line, sizeof screen.line, (char[]){(char)key, '\0'});
    }
}

/* The answer that a key gives by itself, or NULL. */
static const char *shortcut(int key, Arrows arrows) {
    static const char *const NAMES[] = {"up", "down", "right", "left", "back"};
    if (*screen.line) return NULL;
    if (key == '\n' && arrows == ARROWS_AIM)
        return view_column(&screen.shown.setup.view, screen.motion.aim);
    bool turns = arrows == ARROWS_TURN && key >= KEY_RIGHT && key <= KEY_ESCAPE;
    bool answers = arrows == ARROWS_ANSWER && key >= KEY_UP && key <= KEY_LEFT;
    return turns || answers ? NAMES[key - KEY_UP] : NULL;
}

/* Returns whether the line is complete. */
static bool obey_key(int key, Arrows arrows) {
    const char *answer = shortcut(key, arrows);
    if (answer) append(screen.line, sizeof screen.line, answer);
    if (answer || key == '\n') return *screen.line || arrows != ARROWS_SCROLL;
    screen.scroll += (key == KEY_DOWN) - (key == KEY_UP);
    edit_line(key);
    if (arrows == ARROWS_AIM) aim(key);
    return false;
}

char *screen_ask(const Prompt *question) {
    static char answer[sizeof screen.line];
    int key;
    do {
        if (!terminal_has_key_within(0)) draw(question, true);
        key = terminal_read_key();
        if (key == KEY_CLOSED || (key == CONTROL('D') && !*screen.line)) return NULL;
    } while (!obey_key(key, question->arrows));
    memcpy(answer, screen.line, sizeof answer);
    *screen.line = '\0';
    screen_clear();
    return answer;
}
