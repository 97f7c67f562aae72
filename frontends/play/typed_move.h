/* A move as a person types it: a column, or the cell in which the disc would land. */
#ifndef PLAY_TYPED_MOVE_H
#define PLAY_TYPED_MOVE_H

#include "play/view.h"

typedef enum { TYPED_LEGAL_MOVE, TYPED_ILLEGAL_MOVE, TYPED_NO_MOVE } TypedMove;

/* If the text is no legal move, says why. */
TypedMove typed_move_read(const Board *board, const View *view, const char *text, Move *move);

/* Says "A to G or 1 to 7", and returns its width. */
int typed_move_say_columns(Geometry geometry);

#endif
