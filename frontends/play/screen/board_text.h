/* Boards as lines of text, for the scrolling view. */
#ifndef PLAY_SCREEN_BOARD_TEXT_H
#define PLAY_SCREEN_BOARD_TEXT_H

#include "play/scene.h"

/* In the scene's style. One with marks is an indented diagram instead, which a script that looks
 * for the board of the game passes over. */
void board_text_print(const Scene *scene);

#endif
