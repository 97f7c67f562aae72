#include "jobs/book_openings.h"

#include <stdlib.h>
#include <string.h>

#include "book/probe.h"
#include "game/geometry.h"
#include "game/grade.h"

typedef struct {
    const Book *book;
    int discs;
    BookOpenings *openings;
    Key keys[MAX_SIDE * MAX_SIDE * MAX_SIDE]; /* of those */
} Lister;

static void list(Lister *lister, Board *board, BookOpening way) {
    for (Move move = 0; board->ply < lister->discs && move < board->geometry.width; move++) {
        board_play(board, way.moves[board->ply] = move);
        list(lister, board, way);
        board_undo(board, move);
    }
    BookEntry entry;
    if (board->ply < lister->discs || !book_find(lister->book, board, &entry)) return;
    for (int i = 0; i < lister->openings->count; i++)
        if (lister->keys[i] == entry.key) return;
    way.score = (Score){entry.kind, -entry.score};
    lister->keys[lister->openings->count] = entry.key;
    lister->openings->of[lister->openings->count++] = way;
}

static int compare_fairness(const void *one, const void *other) {
    const BookOpening *a = one, *b = other;
    int gap = abs(score_order(a->score)) - abs(score_order(b->score));
    for (int i = 0; i < MAX_SWAP_AFTER && !gap; i++) gap = a->moves[i] - b->moves[i];
    return gap;
}

bool book_list_openings(const char *path, Geometry geometry, int discs, BookOpenings *openings,
                        Error *error) {
    Book book;
    book_built_in(&book, geometry);
    if (path && !book_load(&book, path, error)) return false;
    if (!path && !geometry_equals(book.scope.geometry, geometry))
        return error_set(error, "no book is built in for this board");
    Board board;
    board_init(&board, book.scope.geometry);
    openings->count = 0;
    list(&(Lister){&book, discs, .openings = openings}, &board, (BookOpening){0});
    qsort(openings->of, openings->count, sizeof *openings->of, compare_fairness);
    book_destroy(&book);
    return true;
}
