#include "notation/list_parts.h"

#include <string.h>

#include "notation/notation.h"

enum { MAX_TITLE_LINES = 10 };

ReadStatus list_name_position(PositionList *list, const Game *game, ReadStatus status,
                              const char *form) {
    bool needs_letters = list->dialect.zero_based ||
                         (status == READ_OK && game->board.geometry.width > WIDEST_PACKED_BOARD);
    if (status != READ_OK || game->board.ply + game->length == 0)
        snprintf(list->text, sizeof list->text, "%s", status == READ_OK ? "startpos" : form);
    else if (game->start.ply > 0)
        fen_format(&game->board, list->text);
    else
        moves_format(game, needs_letters ? NOTATION_LETTERS : NOTATION_DIGITS, "", list->text);
    return status;
}

ReadStatus list_tidy_text(PositionList *list, const Game *game, bool is_read, const char *form) {
    if (!*list->text || strchr(list->text, '\n') ||
        (is_read && (strstr(list->text, "\" \"") || strstr(list->text, "\"\""))))
        return list_name_position(list, game, verdict(is_read), form);
    table_copy_bare(list->text, list->text, strlen(list->text));
    return verdict(is_read);
}

FILE *list_open_passage(PositionList *list, Error *error) {
    FILE *out = open_memstream(&list->passage, &list->passage_size);
    if (!out) error_set(error, "out of memory");
    return out;
}

ReadStatus list_close_passage(FILE *out, ReadStatus status, Error *error) {
    bool is_whole = !ferror(out);
    if (fclose(out) == 0 && is_whole) return status;
    error_set(error, "out of memory");
    return READ_FAILED;
}

bool list_comes_soon(PositionList *list, bool (*is_wanted)(const char *line), int milliseconds) {
    Peek peek = {0};
    for (int lines = 0;
         lines < MAX_TITLE_LINES && line_reader_peek(&list->reader, &peek, milliseconds); lines++)
        if (is_wanted(peek.line)) return true;
    return false;
}
