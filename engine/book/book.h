/* Scores and best moves of early positions, probed where they lie. An exact book has the exact
 * score of every position up to some ply. A repertoire has the positions that good games are likely
 * to reach, each with a proven result or else an estimate. */
#ifndef BOOK_BOOK_H
#define BOOK_BOOK_H

#include <stddef.h>

#include "base/text.h"
#include "book/key.h"
#include "game/score_kind.h"

/* A position whose game ends within this many plies is left out: a short search finds that. */
enum { SHORT_GAME_PLIES = 6 };

/* The versions of the format. */
enum { EXACT_BOOK = 1, REPERTOIRE = 2 };

typedef struct {
    Key key;
    int score;
    Move move;      /* in the position that the key numbers */
    ScoreKind kind; /* a repertoire's only exact score is a draw */
    int effort;     /* in a repertoire, the binary logarithm of the nodes that the score rests on */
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
    uint8_t *allocation; /* NULL for a built-in book */
} Book;

/* The book of that board, or the standard board's if it has none. */
void book_built_in(Book *book, Geometry geometry);

static inline bool book_is_repertoire(const Book *book) { return book->version == REPERTOIRE; }

/* Reads and checks the whole file. The error names it. */
bool book_load(Book *book, const char *path, Error *error);
void book_destroy(Book *book);

/* The same for a command that has no use for a repertoire. */
bool book_load_exact(Book *book, const char *path, Error *error);

bool book_is_intact(const Book *book);

/* Whether the book would have the position, unless its game is short. */
bool book_covers(const Book *book, const Board *board);

/* The game must be unfinished. The entry's move is turned into a legal one on `board` itself. */
bool book_find(const Book *book, const Board *board, BookEntry *entry);

/* The same for exact scores alone. */
bool book_probe(const Book *book, const Board *board, int *score, Move *move);

/* Goes through the entries in the order of their keys. Start with {.book = book}. */
typedef struct {
    const Book *book;
    size_t index, bit;
    BookEntry entry;
} BookCursor;

bool book_next(BookCursor *cursor);

#endif
