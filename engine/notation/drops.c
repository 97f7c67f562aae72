#include "notation/drops.h"

#include <stdio.h>
#include <string.h>

#include "notation/notation.h"

void drop_format(const Board *before, Move move, char text[DROP_SIZE]) {
    snprintf(text, DROP_SIZE, "P@%c%d", 'a' + move, before->heights[move] + 1);
}

bool drop_parse(const Board *board, const char *word, Move *move, Error *error) {
    size_t length = cell_length(word);
    if (!strchr(word, '@') || word[length])
        return error_set(error, "'%.40s' is not a drop such as P@d1", word);
    return cell_parse(board, word, move, error);
}

void drops_format_fen(const Board *board, char text[DROPS_FEN_SIZE]) {
    fen_format(board, text);
    for (; *text != ' '; text++)
        if (*text == 'r' || *text == 'y') *text = *text == 'r' ? 'P' : 'p';
    *text++ = '[';
    for (int parity = 0; parity < 2; parity++)
        for (int ply = board->ply; ply < geometry_cells(board->geometry); ply++)
            if (ply % 2 == parity) *text++ = "Pp"[parity];
    sprintf(text, "] %c - - 0 %d", "wb"[board->ply % 2], board -> ply / 2 + 1);
}
