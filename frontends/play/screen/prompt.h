/* Something that the person is asked. */
#ifndef PLAY_SCREEN_PROMPT_H
#define PLAY_SCREEN_PROMPT_H

/* What the arrow keys, and Enter on an empty line, do on the full screen. */
typedef enum {
    ARROWS_SCROLL, /* up and down scroll the text; Enter waits for more */
    ARROWS_AIM,    /* also, left and right pick a column, which Enter answers */
    ARROWS_TURN,   /* up and down scroll; the others answer "left" and "right", and Escape "back" */
    ARROWS_ANSWER, /* all four answer with their names */
} Arrows;

typedef struct {
    const char *text;
    const char *keys; /* a line of help for the full screen, or NULL */
    Arrows arrows;
} Prompt;

#endif
