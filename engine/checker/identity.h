/* A number that stands for one position and its mirror image, and for no other on that board. */
#ifndef CHECKER_IDENTITY_H
#define CHECKER_IDENTITY_H

#include "game/board.h"

/* Never zero. A board has at most 128 bits: width x (height + 1). */
typedef unsigned __int128 Identity;

/* Each column is a 1 and then a bit for each disc, in a field of its own. The lesser of the two
 * orders of the columns counts. */
static inline Identity identity_of(const Board *board) {
    int width = board->geometry.width, field = board->geometry.height + 1;
    Identity rightwards = 0, leftwards = 0;
    for (int column = 0; column < width; column++) {
        unsigned discs = 1;
        for (int row = 0; row < board->heights[column]; row++)
            discs = discs << 1 | (board->cells[column][row] == PLAYER_FIRST);
        rightwards |= (Identity)discs << field * column;
        leftwards = leftwards << field | discs;
    }
    return rightwards < leftwards ? rightwards : leftwards;
}

#endif
