/* Exact scores and best moves of early positions, probed where they lie. */
#ifndef BOOK_BOOK_H
#define BOOK_BOOK_H

#include <stddef.h>

#include "base/text.h"
#include "book/key.h"

/* A position whose game ends within this many plies is left out: a short search finds that. */
enum { SHORT_GAME_PLIES = 6 };

typedef struct {
    Key key;
    int score;
    Move move; /* in the position that the key numbers */
} BookEntry;

/* What a book covers. */
typedef struct {
    Geometry geometry;
    int plies; /* it has every position up to here, unless it is one shard of several */
    Shard shard;
} BookScope;

typedef struct {
    BookScope scope;
    int version;
    int deepest; /* the ply of its last entry */
    size_t entries, size;
    const uint8_t *bytes;
    uint8_t *allocation; /* NULL for the built-in book */
} Book;

void book_built_in(Book *book);

/* Reads and checks the whole file. The error names it. */
bool book_load(Book *book, const char *path, Error *error);
void book_destroy(Book *book);

bool book_is_intact(const Book *book);

/* Whether the book would have the position, unless its game is short. */
bool book_covers(const Book *book, const Board *board);

/* The game must be unfinished. The move is legal on `board` itself. */
bool book_probe(const Book *book, const Board *board, int *score, Move *move);

/* Goes through the entries in the order of their keys. Start with {.book = book}. */
typedef struct {
    const Book *book;
    size_t index, bit;
    BookEntry entry;
} BookCursor;

bool book_next(BookCursor *cursor);

#endif
