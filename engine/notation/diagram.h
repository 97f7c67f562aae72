/* A board as the game draws it, in either style, read from the lines of a file. */
#ifndef NOTATION_DIAGRAM_H
#define NOTATION_DIAGRAM_H

#include "base/line_reader.h"
#include "game/board.h"

/* Whether the line is a row of discs, such as "2 - - O X" or "|   | X | O |". */
bool diagram_is_row(const char *line);

/* Whether it is one of the two lines under the grid style. */
bool diagram_is_footer(const char *line);

/* Whether it is the "A B C D" over the classic style, which is also a game of four moves. */
bool diagram_is_heading(const char *line);

/* Reads on from the top row, which is the reader's current line. `first` is the disc that started
 * the game, 'O' or 'X'. If it is 0, the diagram must tell, and sets it unless the board is empty.
 * A bad diagram is still read to its end. */
bool diagram_read(Board *board, Geometry geometry, LineReader *reader, char *first, Error *error);

#endif
