#include "jobs/book_check.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/random.h"
#include "base/system.h"
#include "cli/progress.h"
#include "game/score.h"
#include "notation/fen.h"

typedef struct {
    Engine *engine;
    const Book *book;
    const char *name;
} Check;

void book_print_info(const Book *book) {
    BookScope scope = book->scope;
    printf("format %d\nsize %dx%d\nconnect %d\nplies %d\nshard %d/%d\nbytes %zu\nentries %zu\n",
           book->version, scope.geometry.width, scope.geometry.height, scope.geometry.connect,
           scope.plies, scope.shard.index + 1, scope.shard.count, book->size, book->entries);
    size_t by_ply[MAX_BOOK_PLIES + 1] = {0};
    for (BookCursor cursor = {.book = book}; book_next(&cursor);) {
        Board board;
        if (key_to_board(cursor.entry.key, scope.geometry, &board)) by_ply[board.ply]++;
    }
    for (int ply = 0; ply <= book->deepest; ply++) printf("ply %d %zu\n", ply, by_ply[ply]);
}

static _Noreturn void refute(const Check *check, const Board *board, const char *fault) {
    char fen[FEN_SIZE];
    fen_format(board, fen);
    system_fail("%s: %s: %s", check->name, fen, fault);
}

/* From the book, or by a search where the book says that the game is short. */
static bool known_score(const Check *check, const Board *board, int *score) {
    Move move;
    if (board->result == RESULT_NONE && book_probe(check->book, board, score, &move)) return true;
    if (board->result == RESULT_NONE && !book_covers(check->book, board)) return false;
    Task task = {.board = *board};
    engine_solve(check->engine, &task);
    if (board->result == RESULT_NONE && score_plies_left(board, task.lower) > SHORT_GAME_PLIES)
        refute(check, board, "the position is missing");
    *score = task.lower;
    return true;
}

static void check_against_children(const Check *check, Board *board, BookEntry entry) {
    if (!board_can_play(board, entry.move)) refute(check, board, "the move is illegal");
    for (int column = 0; column < board->geometry.width; column++) {
        if (!board_can_play(board, column)) continue;
        int score;
        board_play(board, column);
        bool known = known_score(check, board, &score);
        board_undo(board, column);
        if (known && -score > entry.score) refute(check, board, "a move beats the score");
        if (known && -score < entry.score && column == entry.move)
            refute(check, board, "the move does not keep the score");
    }
}

static void check_consistency(const Check *check) {
    const Book *book = check->book;
    Board board;
    int score;
    board_init(&board, book->scope.geometry);
    known_score(check, &board, &score);

    Progress *progress = progress_start("position");
    Key least = 0;
    for (BookCursor cursor = {.book = book}; book_next(&cursor); least = cursor.entry.key + 1) {
        Key key = cursor.entry.key;
        if (key < least || !key_to_board(key, board.geometry, &board) ||
            key_of(&board, NULL) != key)
            system_fail("%s: entry %zu has a bad key", check->name, cursor.index);
        check_against_children(check, &board, cursor.entry);
        progress_update(progress, cursor.index, (double)cursor.index / (double)book->entries);
    }
    progress_finish(progress);
}

/* Each sample is two tasks: the position, and the one after its move. */
static void check_samples(const Check *check, size_t samples, uint64_t seed) {
    struct {
        Task before, after;
        int score;
    } *trials = calloc(samples + 1, sizeof *trials);
    if (!trials) system_fail("not enough memory for %zu samples", samples);
    Random random = {seed};
    size_t drawn = 0;
    for (BookCursor cursor = {.book = check->book}; book_next(&cursor);) {
        size_t unseen = check->book->entries - cursor.index + 1;
        if (random_below(&random, unseen) >= samples - drawn) continue;
        trials[drawn].score = cursor.entry.score;
        key_to_board(cursor.entry.key, check->book->scope.geometry, &trials[drawn].before.board);
        trials[drawn].after.board = trials[drawn].before.board;
        board_play(&trials[drawn].after.board, cursor.entry.move);
        engine_submit(check->engine, &trials[drawn].before);
        engine_submit(check->engine, &trials[drawn++].after);
    }

    Progress *progress = samples ? progress_start("sample") : NULL;
    for (size_t i = 0; i < samples; i++) {
        engine_await(check->engine, &trials[i].before);
        engine_await(check->engine, &trials[i].after);
        if (trials[i].before.lower != trials[i].score)
            refute(check, &trials[i].before.board, "a search finds another score");
        if (-trials[i].after.lower != trials[i].score)
            refute(check, &trials[i].before.board, "a search finds that the move is not best");
        progress_update(progress, i + 1, (double)(i + 1) / (double)samples);
    }
    progress_finish(progress);
    free(trials);
}

void book_verify(Engine *engine, const Book *book, const char *name, size_t samples,
                 uint64_t seed) {
    Check check = {engine, book, name};
    if (!book_is_intact(book)) system_fail("%s: damaged: the checksum is wrong", name);
    if (samples > book->entries) samples = book->entries;
    check_consistency(&check);
    check_samples(&check, samples, seed);
    char shown[PATH_MAX];
    text_copy_printable(shown, sizeof shown, name);
    printf("%s: %zu entries are consistent, and a search confirms %zu of them\n", shown,
           book->entries, samples);
}
