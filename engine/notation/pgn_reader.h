/* Games from a PGN file: ours, or one that has been edited or annotated. */
#ifndef NOTATION_PGN_READER_H
#define NOTATION_PGN_READER_H

#include "base/line_reader.h"
#include "notation/dialect.h"

enum { PGN_WANTED_TAGS = 8, PGN_VALUE_SIZE = 256 };

typedef struct {
    Game game;
    long long line;                               /* of the game's start, or of its fault */
    bool has_result;                              /* after the moves, so none is missing */
    char values[PGN_WANTED_TAGS][PGN_VALUE_SIZE]; /* printable; empty for a missing tag */
} PgnRecord;

bool pgn_is_tag(const char *line);

/* Whether the line starts with a comment or an escape. A brace that opens JSON is none. */
bool pgn_is_comment(const char *line);

/* Reads the next game, and the values of the dialect's wanted tags. The game after a refused one
 * can be read. */
ReadStatus pgn_read(LineReader *lines, TextDialect dialect, PgnRecord *record, Error *error);

#endif
