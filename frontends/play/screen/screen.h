/* The full screen: the board, the players and the latest text beside it, and a line to type on. */
#ifndef PLAY_SCREEN_SCREEN_H
#define PLAY_SCREEN_SCREEN_H

#include "play/scene.h"
#include "play/screen/prompt.h"

/* Shows a game, and lets the last disc fall if that is all that is new. */
void screen_set_game(const Scene *scene);

/* Takes the game's place until the next answer. NULL gives the text all the room. */
void screen_set_overlay(const Scene *scene);

void screen_set_aim(Move move);

/* Adds to the text, which lasts until the next answer. */
void screen_add_text(const char *text);

/* The same, set off from what is there. */
void screen_add_paragraph(const char *text);

/* Drops the text and the overlay, as an answer does. */
void screen_clear(void);

/* Draws all that, with `status` in place of a prompt. */
void screen_show_status(const char *status);

/* The typed line, or NULL if the person has left. */
char *screen_ask(const Prompt *question);

#endif
