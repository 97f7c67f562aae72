#include "jobs/book_builder.h"

#include <limits.h>
#include <stdlib.h>

#include "base/replacement.h"
#include "base/system.h"
#include "book/journal.h"
#include "book/writer.h"
#include "cli/progress.h"
#include "game/geometry.h"
#include "game/score.h"

/* Enough tasks in flight that one slow position leaves no thread idle. */
enum { WINDOW = 4096 };

typedef struct {
    Engine *engine;
    BookScope scope;
    Records records;
    Journal journal; /* without a file when merging */
} Builder;

static Record *add(Records *records, Key key) {
    Record *record = records_add(records, key);
    if (!record) system_fail("not enough memory for more than %zu positions", records->count);
    return record;
}

static void add_children(Records *children, Geometry geometry, Key parent) {
    Board board;
    key_to_board(parent, geometry, &board);
    for (int column = 0; column < geometry.width && board.ply < MAX_BOOK_PLIES; column++) {
        if (!board_can_play(&board, column)) continue;
        board_play(&board, column);
        if (board.result == RESULT_NONE) add(children, key_of(&board, NULL));
        board_undo(&board, column);
    }
}

/* The unfinished positions of each ply, in the order of the game tree: neighbours in it share most
 * of their proofs. */
static void list_positions(BookScope scope, Records by_ply[MAX_BOOK_PLIES + 1]) {
    add(&by_ply[0], 0);
    for (int ply = 0; ply < scope.plies; ply++)
        for (size_t i = 0; i < by_ply[ply].count; i++)
            add_children(&by_ply[ply + 1], scope.geometry, by_ply[ply].all[i].key);
}

static void record_task(Builder *builder, const Task *task) {
    Record *record = add(&builder->records, key_of(&task->board, NULL));
    record->score = (int8_t)task->lower;
    record->column = (int8_t)task->move;
    record->cost = task->nodes < UINT32_MAX ? task->nodes + 1 : UINT32_MAX;
    Error error;
    if (builder->journal.file && !journal_append(&builder->journal, record, &error))
        system_fail("%s", error.text);
}

/* Marks the positions as wanted, and solves those that are not solved yet. */
static void solve_all(Builder *builder, const Record *positions, size_t count) {
    Key *keys = malloc((count + 1) * sizeof *keys);
    Task *tasks = malloc(WINDOW * sizeof *tasks);
    if (!keys || !tasks) system_fail("not enough memory for %zu positions", count);
    size_t unsolved = 0;
    for (size_t i = 0; i < count; i++) {
        Record *record = add(&builder->records, positions[i].key);
        record->wanted = true;
        if (!record->cost) keys[unsolved++] = record->key;
    }

    Progress *progress = unsolved ? progress_start("position") : NULL;
    for (size_t submitted = 0, done = 0; done < unsolved; done++) {
        for (; submitted < unsolved && submitted < done + WINDOW; submitted++) {
            Task *task = &tasks[submitted % WINDOW];
            *task = (Task){.wants_move = true};
            key_to_board(keys[submitted], builder->scope.geometry, &task->board);
            engine_submit(builder->engine, task);
        }
        engine_await(builder->engine, &tasks[done % WINDOW]);
        record_task(builder, &tasks[done % WINDOW]);
        progress_update(progress, done + 1, (double)(done + 1) / (double)unsolved);
    }
    progress_finish(progress);
    free(tasks);
    free(keys);
}

/* Returns whether any position cost that much and was not deepened before. */
static bool deepen_once(Builder *builder, uint64_t nodes) {
    Records children = {0};
    for (size_t i = 0; i < builder->records.count; i++) {
        Record *record = &builder->records.all[i];
        if (!record->wanted || record->deepened || record->cost < nodes) continue;
        record->deepened = true;
        add_children(&children, builder->scope.geometry, record->key);
    }
    bool found = children.count > 0;
    solve_all(builder, children.all, children.count);
    records_destroy(&children);
    return found;
}

/* The costliest come first, so a build that is cut short can be finished with a higher bar. */
static void deepen(Builder *builder, uint64_t nodes) {
    for (int doublings = 6; doublings >= 0; doublings--)
        while (deepen_once(builder, nodes << doublings)) {
        }
}

/* The score of the move just played, for its player. */
static int score_of_move(const Builder *builder, const Board *board) {
    if (board->result != RESULT_NONE) return -score_of_finished(board);
    return -records_find(&builder->records, key_of(board, NULL))->score;
}

static void minimax(Builder *builder, Key key) {
    Board board;
    key_to_board(key, builder->scope.geometry, &board);
    Record best = {.key = key, .cost = 1, .score = INT8_MIN, .wanted = true};
    int width = board.geometry.width;
    /* From the centre outwards, since the first of equal moves is the one that is played. */
    for (int i = 0; i < width; i++) {
        int column = (width - 1) / 2 + (i % 2 ? (i + 1) / 2 : -i / 2);
        if (!board_can_play(&board, column)) continue;
        board_play(&board, column);
        int score = score_of_move(builder, &board);
        board_undo(&board, column);
        if (score <= best.score) continue;
        best.score = (int8_t)score;
        best.column = (int8_t)column;
    }
    *add(&builder->records, key) = best;
}

static void build(Builder *builder, const char *path, uint64_t deepen_nodes) {
    BookScope scope = builder->scope;
    Records by_ply[MAX_BOOK_PLIES + 1] = {0};
    list_positions(scope, by_ply);
    const Records *last = &by_ply[scope.plies];
    size_t from = last->count * scope.shard.index / scope.shard.count;
    size_t to = last->count * (scope.shard.index + 1) / scope.shard.count;
    if (to > from) solve_all(builder, last->all + from, to - from);
    if (deepen_nodes) deepen(builder, deepen_nodes);
    for (int ply = scope.plies - 1; ply >= 0 && scope.shard.count == 1; ply--)
        for (size_t i = 0; i < by_ply[ply].count; i++) minimax(builder, by_ply[ply].all[i].key);

    Error error;
    if (!book_write(path, scope, &builder->records, &error)) system_fail("%s", error.text);
    for (int ply = 0; ply <= scope.plies; ply++) records_destroy(&by_ply[ply]);
    records_destroy(&builder->records);
}

void book_build(Engine *engine, const char *path, BookScope scope, uint64_t deepen_nodes) {
    Builder builder = {.engine = engine, .scope = scope};
    char journal_path[PATH_MAX + 16];
    snprintf(journal_path, sizeof journal_path, "%s.journal", path);
    Error error;
    if (!replacement_check(path, &error) ||
        !journal_open(&builder.journal, journal_path, scope.geometry, &builder.records, &error))
        system_fail("%s", error.text);
    build(&builder, path, deepen_nodes);
    journal_close(&builder.journal);
}

static void take_entries(Builder *builder, const Book *book, const char *name) {
    for (BookCursor cursor = {.book = book}; book_next(&cursor);) {
        BookEntry entry = cursor.entry;
        Record *record = add(&builder->records, entry.key);
        if (record->cost && record->score != entry.score)
            system_fail("%s: a score differs from that in an earlier book", name);
        *record = (Record){entry.key, 1, (int8_t)entry.score, (int8_t)entry.move, .wanted = true};
    }
}

/* The first shard of that build that is not among the scopes, from 1; 0 if all are there. */
static int missing_shard(const BookScope *scopes, int count, BookScope build) {
    for (int index = 0; index < build.shard.count; index++) {
        bool found = false;
        for (int i = 0; i < count && !found; i++)
            found = scopes[i].plies == build.plies && scopes[i].shard.count == build.shard.count &&
                    scopes[i].shard.index == index;
        if (!found) return index + 1;
    }
    return 0;
}

void book_merge(Engine *engine, const char *path, char *const *inputs) {
    int count = 1;
    while (inputs[count]) count++;
    BookScope *scopes = malloc(count * sizeof *scopes);
    if (!scopes) system_fail("out of memory");
    Builder builder = {.engine = engine};
    for (int i = 0; i < count; i++) {
        Book book;
        Error error;
        if (!book_load(&book, inputs[i], &error)) system_fail("%s", error.text);
        scopes[i] = book.scope;
        if (!geometry_equals(book.scope.geometry, scopes[0].geometry))
            system_fail("%s: for another board than %s", inputs[i], inputs[0]);
        if (book.scope.plies >= builder.scope.plies) builder.scope = book.scope;
        take_entries(&builder, &book, inputs[i]);
        book_destroy(&book);
    }
    for (int i = 0; i < count; i++) {
        int missing = missing_shard(scopes, count, scopes[i]);
        if (missing) system_fail("shard %d/%d is missing", missing, scopes[i].shard.count);
    }
    free(scopes);
    /* Only the short games that the books left out remain to be solved. */
    builder.scope.shard = (Shard){.index = 0, .count = 1};
    build(&builder, path, 0);
}
