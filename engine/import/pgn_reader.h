/* Games in PGN's import format, and numbered moves that run over several lines. */
#ifndef IMPORT_PGN_READER_H
#define IMPORT_PGN_READER_H

#include "base/line_reader.h"
#include "import/dialect.h"

enum { PGN_WANTED_TAGS = 9, PGN_VALUE_SIZE = 256 };

typedef struct {
    Game game;
    long long line;                               /* of the game's start, or of its fault */
    bool has_result;                              /* after the moves, so none is missing */
    char values[PGN_WANTED_TAGS][PGN_VALUE_SIZE]; /* printable; empty for a missing tag */
} PgnRecord;

bool pgn_is_tag(const char *line);

/* Whether the line is a comment or an escape, and neither JSON nor a row of CSV. */
bool pgn_is_comment(const char *line);

/* Whether the text starts with the move number 1. */
bool pgn_starts_moves(const char *text);

/* Whether a line carries on a game: with a later move number, a result, or one move if that
 * `may_be_reply` to the last. */
bool pgn_continues_game(const char *text, bool may_be_reply);

/* Reads the game that starts with the reader's next line, and the values of the dialect's wanted
 * tags. It ends with its result, or before the next tag. One without tags also ends before a line
 * that does not continue it; unless `is_pgn`, its columns count as the dialect says. The game after
 * a refused one can be read. */
ReadStatus pgn_read(LineReader *lines, TextDialect dialect, bool is_pgn, PgnRecord *record,
                    Error *error);

#endif
