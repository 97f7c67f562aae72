#include "jobs/book_check.h"

#include "base/random.h"
#include "book/probe.h"
#include "game/score.h"
#include "jobs/batch.h"
#include "notation/fen.h"

enum { WINDOW = 1 << 21, NOT_COVERED = INT8_MAX };

typedef struct {
    Engine *engine;
    const Book *book;
    ProgressListener *progress;
    Error *error;
    size_t entries, samples, confirmed;
} Check;

static bool refute(const Check *check, const Board *board, const char *fault) {
    char fen[FEN_SIZE];
    fen_format(board, fen);
    return error_set(check->error, "%s: %s", fen, fault);
}

/* From the book, or by a search where the book says that the game is short; or NOT_COVERED. */
static bool find_score(const Check *check, const Board *board, int *score) {
    bool finished = board->result != RESULT_NONE;
    if (!finished && book_score(check->book, board, score)) return true;
    *score = NOT_COVERED;
    if (!finished && !book_covers(check->book, board)) return true;
    Task task = {.board = *board};
    engine_solve(check->engine, &task);
    *score = task.lower;
    return finished || score_plies_left(board, task.lower) <= SHORT_GAME_PLIES ||
           refute(check, board, "the position is missing");
}

static bool check_against_children(const Check *check, Board *board, BookEntry entry) {
    if (entry.move != NO_MOVE && !board_can_play(board, entry.move))
        return refute(check, board, "the move is illegal");
    bool may_be_kept = false;
    for (Move move = 0; move < board->geometry.width; move++) {
        if (!board_can_play(board, move)) continue;
        int score;
        board_play(board, move);
        if (!find_score(check, board, &score)) return false;
        board_undo(board, move);
        may_be_kept |= score == NOT_COVERED || -score == entry.score;
        if (score == NOT_COVERED) continue;
        if (-score > entry.score) return refute(check, board, "a move beats the score");
        if (-score < entry.score && move == entry.move)
            return refute(check, board, "the move does not keep the score");
    }
    int in_table;
    if (book_score(check->book, board, &in_table) && in_table != entry.score)
        return refute(check, board, "the list and the table differ");
    return may_be_kept || refute(check, board, "no move keeps the score");
}

/* An estimate may be anything. A result must fit what is proven of the position's moves. */
static bool check_result(const Check *check, Board *board, BookEntry entry) {
    if (!board_can_play(board, entry.move)) return refute(check, board, "the move is illegal");
    for (Move move = 0; entry.kind > SCORE_ESTIMATE && move < board->geometry.width; move++) {
        if (!board_can_play(board, move)) continue;
        BookEntry child;
        board_play(board, move);
        bool is_proven = board->result == RESULT_NONE && book_find(check->book, board, &child) &&
                         child.kind > SCORE_ESTIMATE;
        board_undo(board, move);
        if (is_proven &&
            (move == entry.move ? -child.score != entry.score : -child.score > entry.score))
            return refute(check, board, "a move does not fit the result");
    }
    return true;
}

static bool check_consistency(const Check *check) {
    const Book *book = check->book;
    Board board;
    int score;
    board_init(&board, book->scope.geometry);
    if (!find_score(check, &board, &score)) return false;

    check->progress("position", 0, check->entries);
    Key least = 0;
    size_t seen = 0;
    for (BookCursor cursor = {.book = book}; book_next(&cursor);) {
        Key key = cursor.entry.key;
        if (key < least || !key_to_board(key, board.geometry, &board) ||
            key_of(&board, NULL) != key)
            return error_set(check->error, "entry %zu has a bad key", seen + 1);
        if (cursor.index) least = key + 1; /* a table is in order of itself */
        if (!(book_is_repertoire(book) ? check_result : check_against_children)(check, &board,
                                                                                cursor.entry))
            return false;
        check->progress("position", ++seen, check->entries);
    }
    return true;
}

/* A sample has a task for the position, and one for that after any move. Its note is the score. */
static bool confirm_sample(void *context, const BatchItem *sample) {
    Check *check = context;
    const Task *before = &sample->tasks[0], *after = &sample->tasks[1];
    int score = *(int *)sample->note;
    if (before->lower != score)
        return refute(check, &before->board, "a search finds another score");
    if (sample->count > 1 && -after->lower != score)
        return refute(check, &before->board, "a search finds that the move is not best");
    check->progress("sample", ++check->confirmed, check->samples);
    return true;
}

static bool check_samples(Check *check, Random random) {
    check->progress("sample", 0, check->samples);
    Batch batch = {check->engine, WINDOW, confirm_sample, .context = check};
    batch_open(&batch);
    size_t drawn = 0, unseen = check->entries;
    for (BookCursor cursor = {.book = check->book}; book_next(&cursor);) {
        if (random_below(&random, unseen--) >= check->samples - drawn) continue;
        drawn++;
        BatchItem *sample = batch_item(cursor.entry.move == NO_MOVE ? 1 : 2, sizeof(int));
        *(int *)sample->note = cursor.entry.score;
        key_to_board(cursor.entry.key, check->book->scope.geometry, &sample->tasks[0].board);
        if (sample->count > 1) {
            sample->tasks[1].board = sample->tasks[0].board;
            board_play(&sample->tasks[1].board, cursor.entry.move);
        }
        batch_add(&batch, sample);
    }
    return batch_close(&batch);
}

static bool open_book(Book *book, const char *path, Error *error) {
    book_built_in(book, STANDARD_GEOMETRY);
    return !path || book_load(book, path, error);
}

bool book_verify(Engine *engine, const char *path, size_t samples, uint64_t seed,
                 ProgressListener *progress, BookAudit *audit, Error *error) {
    Book book;
    if (!open_book(&book, path, error)) return false;
    if (book_is_repertoire(&book)) samples = 0; /* one of its results may take hours to prove */
    size_t entries = 0;
    for (BookCursor cursor = {.book = &book}; book_next(&cursor);) entries++;
    *audit =
        (BookAudit){path ? path : "built-in book", entries, samples < entries ? samples : entries};
    Check check = {engine, &book, progress, error, entries, .samples = audit->samples};
    bool ok = (book_is_intact(&book) || error_set(error, "damaged: the checksum is wrong")) &&
              check_consistency(&check) && check_samples(&check, (Random){seed});
    book_destroy(&book);
    return ok || error_prefix(error, "%s", audit->name);
}

bool book_summarise(const char *path, BookSummary *summary, Error *error) {
    Book book;
    if (!open_book(&book, path, error)) return false;
    *summary = (BookSummary){book.version, book.scope.geometry, book.scope.plies,
                             book.deepest, book.scope.shard,    .bytes = book.size};
    for (BookCursor cursor = {.book = &book}; book_next(&cursor); summary->entries++)
        summary->entries_by_ply[key_split(cursor.entry.key, book.scope.geometry.width).ply]++;
    book_destroy(&book);
    return true;
}
