/* Moves and positions as text. */
#ifndef NOTATION_NOTATION_H
#define NOTATION_NOTATION_H

#include <stddef.h>

#include "base/error.h"
#include "game/game.h"

typedef enum { NOTATION_DIGITS, NOTATION_LETTERS } Notation;

typedef enum {
    MOVE_LEGAL,
    MOVE_NOT_A_COLUMN,
    MOVE_OUT_OF_RANGE,
    MOVE_COLUMN_FULL,
    MOVE_AFTER_THE_END,
} MoveVerdict;

enum { MOVES_TEXT_SIZE = 3 * MAX_CELLS + 1 };

/* On a wider board a run of digits is one column, so only letters can be packed. */
enum { WIDEST_PACKED_BOARD = 9 };

#define SWAP_TEXT "swap"

/* The move may be a swap. */
const char *column_name(Move move, Notation notation);

/* The length of the swap that starts `text`, in any case, or 0. It is packed like a move. */
size_t swap_length(const char *text);

/* Reads all of `text` as one move: a letter, or a number from 1 (from 0 if `zero_based`). */
MoveVerdict move_parse(const Board *board, const char *text, bool zero_based, Move *move);

/* The same, with any verdict but MOVE_LEGAL put into words. */
bool move_parse_legal(const Board *board, const char *text, bool zero_based, Move *move,
                      Error *error);

/* The same for columns that count from 1, or else a swap that the game offers. */
bool move_parse_in_game(const Game *game, const char *text, Move *move, Error *error);

/* The length of the cell that starts `text`: "d1", or as a drop "P@d1". 0 if there is none. */
size_t cell_length(const char *text);

/* Reads that cell as a legal move. It must be where the disc lands. */
bool cell_parse(const Board *board, const char *text, Move *move, Error *error);

/* Plays on with moves that are packed, or parted by spaces or commas. After an error, which names
 * the move at fault, `game` holds the moves before that one. In a game without a swap rule, a swap
 * brings in the rule that allows it. */
bool moves_parse(Game *game, const char *text, bool zero_based, Error *error);

/* Writes the game's moves, and any swap, with `separator`, which is one character or none, between
 * them. */
void moves_format(const Game *game, Notation notation, const char *separator,
                  char text[MOVES_TEXT_SIZE]);

/* Reads a whole position: "startpos", a FEN or moves. Empty text is the empty board. */
bool position_parse(Game *game, Geometry geometry, const char *text, bool zero_based, Error *error);

#endif
