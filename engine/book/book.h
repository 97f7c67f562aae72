/* A book of early positions, and its file. An exact book has the exact score of every position up
 * to some ply. It lists each with its move, or else it is packed: then those scores are in a table,
 * and only a few positions are listed. A repertoire lists the positions that good games are likely
 * to reach, each with a proven result or else an estimate. */
#ifndef BOOK_BOOK_H
#define BOOK_BOOK_H

#include <stddef.h>

#include "base/text.h"
#include "book/key.h"
#include "game/score_kind.h"

/* A list leaves out a position whose game ends within this many plies: a short search finds that.
 * A table leaves out only the wins at once. */
enum { SHORT_GAME_PLIES = 6 };

/* The versions of the format. */
enum { EXACT_BOOK = 1, REPERTOIRE = 2, PACKED_BOOK = 3 };

typedef struct {
    Key key;
    int score;
    Move move;      /* in the position that the key numbers; a packed book may have NO_MOVE */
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
    int deepest;    /* the ply of its last entry */
    size_t entries; /* in the list */
    size_t size, list_start;
    const uint8_t *bytes;
    uint8_t *allocation; /* NULL for a built-in book */
} Book;

/* The book of that board, or the standard board's if it has none. */
void book_built_in(Book *book, Geometry geometry);

static inline bool book_is_repertoire(const Book *book) { return book->version == REPERTOIRE; }
static inline bool book_is_packed(const Book *book) { return book->version == PACKED_BOOK; }

/* Reads and checks the whole file. The error names it. */
bool book_load(Book *book, const char *path, Error *error);
void book_destroy(Book *book);

/* The same for a command that has no use for a repertoire. */
bool book_load_exact(Book *book, const char *path, Error *error);

bool book_is_intact(const Book *book);

size_t book_stream_start(const Book *book);

#endif
