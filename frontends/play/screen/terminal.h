/* The terminal as a whole screen and single keys. It is given back at exit, on a fatal signal and
 * for as long as the program is suspended. */
#ifndef PLAY_SCREEN_TERMINAL_H
#define PLAY_SCREEN_TERMINAL_H

#include <stdbool.h>

/* A key is one of these or a byte. */
enum { KEY_NONE = 256, KEY_UP, KEY_DOWN, KEY_RIGHT, KEY_LEFT, KEY_ESCAPE, KEY_CLOSED };

#define CONTROL(letter) ((letter) - '@')

typedef struct {
    int rows, columns;
} Size;

/* Whether standard output is a terminal that has colours, and they are wanted. */
bool terminal_has_colour(void);

/* False unless standard input and output are a terminal that can move its cursor. */
bool terminal_take(void);

/* Harmless if it is not taken. */
void terminal_give_back(void);

Size terminal_size(void);

bool terminal_has_key_within(int milliseconds);

/* Every kind of line end is one '\n'. KEY_NONE asks only for the screen to be drawn again. */
int terminal_read_key(void);

#endif
