#include "play/typed_move.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "notation/notation.h"
#include "play/screen/console.h"

int typed_move_say_columns(Geometry geometry) {
    return say("A to %c or 1 to %d", 'A' + geometry.width - 1, geometry.width);
}

TypedMove typed_move_read(const Board *board, const View *view, const char *text, Move *move) {
    bool is_cell =
        isalpha((unsigned char)*text) && text[1] && !text[1 + strspn(text + 1, TEXT_DIGITS)];
    const char *column = is_cell ? (char[]){*text, '\0'} : text;
    Error complaint; /* printable, whatever was typed */
    switch (move_parse(board, column, false, move)) {
    case MOVE_LEGAL:
        if (!is_cell || strtol(text + 1, NULL, 10) == board->heights[*move] + 1)
            return TYPED_LEGAL_MOVE;
        say("A disc in column %s lands on %c%d, not %.20s.\n", view_column(view, *move),
            'a' + *move, board->heights[*move] + 1, text);
        return TYPED_ILLEGAL_MOVE;
    case MOVE_COLUMN_FULL:
        say("Column %s is full. Choose another.\n", view_column(view, *move));
        return TYPED_ILLEGAL_MOVE;
    case MOVE_OUT_OF_RANGE:
        error_set(&complaint,
                  is_cell ? "'%.20s' is not a column." : "Column %.20s is out of range.", text);
        break;
    default:
        error_set(&complaint, "'%.20s' is not a column.", text);
        break;
    }
    say("%s%sType ", *text ? complaint.text : "", *text ? " " : "");
    typed_move_say_columns(board->geometry);
    say(", help or quit.\n");
    return TYPED_NO_MOVE;
}
