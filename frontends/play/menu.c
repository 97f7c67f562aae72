#include "play/menu.h"

#include <string.h>

#include "base/text.h"
#include "play/commands.h"

typedef enum { ROW_OPPONENT, ROW_COLOUR, ROW_LEVEL } MenuRow;

/* The colour is kept while two play, in case the computer is chosen again. */
typedef struct {
    Setup *setup;
    Disc colour;
    bool has_levels;
    MenuRow row;
    bool is_puzzled; /* by the last answer */
} Menu;

static int row_count(const Menu *menu) {
    return menu->setup->two_players ? 1 : 2 + menu->has_levels;
}

static void say_row(const Menu *menu, MenuRow row, const char *name, const char *value) {
    if ((int)row >= row_count(menu)) return;
    say(row == menu->row ? "%-9s< %s >\n" : "%-9s  %s\n", name, value);
}

static void say_rows(const Menu *menu, const GameSession *session) {
    static const char *const LEVELS[MAX_LEVEL] = {"1 easiest", "2 easy",    "3 casual", "4 casual",
                                                  "5 skilled", "6 skilled", "7 strong", "8 strong",
                                                  "9 expert",  "10 perfect"};
    const Setup *setup = menu->setup;
    say("Welcome to Fourfold!\n\n");
    say_row(menu, ROW_OPPONENT, "Opponent", setup->two_players ? "a friend" : "computer");
    say_row(menu, ROW_COLOUR, "Colour", disc_colour(menu->colour));
    say_row(menu, ROW_LEVEL, "Level", LEVELS[setup->level - 1]);
    say("\n%s moves %s.\n", view_player(&setup->view, session_disc_to_move(session)),
        session->game.board.ply > 0 ? "next" : "first");
    if (menu->is_puzzled || !console_is_screen())
        say("\nPlease type computer, friend, black, red%s or just Enter.\n",
            menu->has_levels ? ", a level from 1 to 10" : "");
}

static void change(Menu *menu, int step) {
    Setup *setup = menu->setup;
    if (menu->row == ROW_OPPONENT) setup->two_players = !setup->two_players;
    if (menu->row == ROW_COLOUR) menu->colour = disc_opposite(menu->colour);
    if (menu->row == ROW_LEVEL && setup->level + step >= 1 && setup->level + step <= MAX_LEVEL)
        setup->level += step;
}

static bool obey_arrow(Menu *menu, const char *answer) {
    static const char *const ARROWS[] = {"up", "down", "left", "right", NULL};
    int arrow = text_index(ARROWS, answer), step = arrow % 2 ? 1 : -1, rows = row_count(menu);
    if (arrow >= 2)
        change(menu, step);
    else if (arrow >= 0)
        menu->row = (MenuRow)((menu->row + step + rows) % rows);
    return arrow >= 0;
}

static bool obey_word(Menu *menu, const char *word) {
    static const char *const FILLERS[] = {"a",        "level",   "colour", "color",
                                          "opponent", "players", NULL};
    static const char *const OPPONENTS[] = {"computer", "friend", "person", "human", "two", NULL};
    int opponent = text_index(OPPONENTS, word);
    long long level;
    if (opponent >= 0) {
        menu->row = ROW_OPPONENT;
    } else if (disc_parse(word)) {
        menu->row = ROW_COLOUR;
        menu->colour = disc_parse(word);
    } else if (menu->has_levels && text_to_integer(word, "", 1, MAX_LEVEL, &level, &(Error){0})) {
        menu->row = ROW_LEVEL;
        menu->setup->level = (int)level;
    } else {
        return text_index(FILLERS, word) >= 0;
    }
    menu->setup->two_players = opponent > 0;
    return true;
}

static Flow obey(Menu *menu, GameSession *session, char *answer, Error *error) {
    menu->is_puzzled = false;
    if (obey_arrow(menu, answer)) return FLOW_ASK_AGAIN;
    if (command_is_help(answer)) return command_run(session, answer, error);
    while (*answer) menu->is_puzzled |= !obey_word(menu, text_take_word(&answer));
    return FLOW_ASK_AGAIN;
}

Flow menu_run(GameSession *session, bool has_levels, Error *error) {
    static const Prompt PROMPT = {
        "Press Enter to play: ",
        "Arrows change the choices. Or type friend, red, a level, help or quit.", ARROWS_ANSWER};
    Setup *setup = &session->setup;
    Disc colour = setup->person ? setup->person : session_disc_to_move(session);
    Menu menu = {.setup = setup, .colour = colour, .has_levels = has_levels};
    for (char *answer;;) {
        setup->person = setup->two_players ? DISC_NONE : menu.colour;
        if (console_is_screen()) session_show(session);
        say_rows(&menu, session);
        Flow flow = console_ask(&PROMPT, &answer, error);
        if (flow == FLOW_GO_ON && *answer) flow = obey(&menu, session, answer, error);
        if (flow != FLOW_ASK_AGAIN) return flow;
    }
}
