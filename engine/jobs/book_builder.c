#include "jobs/book_builder.h"

#include <limits.h>
#include <stdlib.h>

#include "base/replacement.h"
#include "base/system.h"
#include "book/journal.h"
#include "book/probe.h"
#include "book/writer.h"
#include "game/geometry.h"
#include "game/score.h"
#include "jobs/batch.h"

/* Some 4,000 tasks, so that one slow position leaves no thread idle. */
enum { WINDOW = 1 << 21 };

const int MOST_PLIES_TO_BUILD = MAX_BOOK_PLIES;

typedef struct {
    Engine *engine;
    ProgressListener *progress;
    Error *error;
    size_t solved, unsolved; /* in this stage */
    BookScope scope;
    bool is_packed; /* then the last ply needs no moves, which saves a third of the work */
    DraftEntries drafts;
    Journal journal; /* without a file when merging */
} Builder;

static DraftEntry *add(DraftEntries *drafts, Key key) {
    DraftEntry *draft = drafts_add(drafts, key);
    if (!draft) system_fail("not enough memory for more than %zu positions", drafts->count);
    return draft;
}

static void add_children(DraftEntries *children, Geometry geometry, Key parent) {
    Board board;
    key_to_board(parent, geometry, &board);
    for (Move move = 0; move < geometry.width && board.ply < MAX_BOOK_PLIES; move++) {
        if (!board_can_play(&board, move)) continue;
        board_play(&board, move);
        if (board.result == RESULT_NONE) add(children, key_of(&board, NULL));
        board_undo(&board, move);
    }
}

/* The unfinished positions of each ply, in the order of the game tree: neighbours in it share most
 * of their proofs. */
static void list_positions(BookScope scope, DraftEntries by_ply[MAX_BOOK_PLIES + 1]) {
    add(&by_ply[0], 0);
    for (int ply = 0; ply < scope.plies; ply++)
        for (size_t i = 0; i < by_ply[ply].count; i++)
            add_children(&by_ply[ply + 1], scope.geometry, by_ply[ply].all[i].key);
}

static bool record_task(void *context, const BatchItem *item) {
    Builder *builder = context;
    const Task *task = item->tasks;
    DraftEntry *draft = add(&builder->drafts, key_of(&task->board, NULL));
    draft->score = (int8_t)task->lower;
    draft->column = (int8_t)task->move;
    draft->cost = task->nodes < UINT32_MAX ? task->nodes + 1 : UINT32_MAX;
    builder->progress("position", ++builder->solved, builder->unsolved);
    return !builder->journal.file || journal_append(&builder->journal, draft, builder->error);
}

static bool needs_move(const Builder *builder, Key key) {
    BookScope scope = builder->scope;
    return !builder->is_packed || key_split(key, scope.geometry.width).ply > scope.plies;
}

/* Marks the positions as wanted, and solves those that are not solved yet. Overwrites the list. */
static bool solve_all(Builder *builder, DraftEntry *positions, size_t count) {
    builder->solved = builder->unsolved = 0;
    for (size_t i = 0; i < count; i++) {
        DraftEntry *draft = add(&builder->drafts, positions[i].key);
        draft->wanted = true;
        if (!draft->cost || (draft->column == NO_MOVE && needs_move(builder, draft->key)))
            positions[builder->unsolved++].key = draft->key;
    }

    builder->progress("position", 0, builder->unsolved);
    Batch batch = {builder->engine, WINDOW, record_task, .context = builder};
    batch_open(&batch);
    for (size_t i = 0; i < builder->unsolved && !batch.signals.stop; i++) {
        BatchItem *item = batch_item(1, 0);
        item->tasks->wants_move = needs_move(builder, positions[i].key);
        key_to_board(positions[i].key, builder->scope.geometry, &item->tasks->board);
        batch_add(&batch, item);
    }
    return batch_close(&batch);
}

/* Solves the children of all that cost so much, and then theirs. */
static bool deepen(Builder *builder, uint64_t nodes) {
    DraftEntries children = {0};
    for (size_t i = 0; i < builder->drafts.count; i++) {
        DraftEntry *draft = &builder->drafts.all[i];
        if (!draft->wanted || draft->deepened || draft->cost < nodes) continue;
        draft->deepened = true;
        add_children(&children, builder->scope.geometry, draft->key);
    }
    bool found = children.count > 0, ok = solve_all(builder, children.all, children.count);
    drafts_destroy(&children);
    return ok && (!found || deepen(builder, nodes));
}

static bool drop_if_solved(void *context, const BatchItem *item) {
    Builder *builder = context;
    const Task *task = item->tasks;
    if (task->lower == task->upper)
        drafts_find(&builder->drafts, key_of(&task->board, NULL))->wanted = false;
    return true;
}

/* Most children of a costly position are cheap, and not worth their bytes. */
static bool prune(Builder *builder, uint64_t nodes) {
    engine_use_book(builder->engine, false);
    engine_clear(builder->engine);
    Batch batch = {builder->engine, WINDOW, drop_if_solved, .context = builder};
    batch_open(&batch);
    for (size_t i = 0; i < builder->drafts.count; i++) {
        const DraftEntry *draft = &builder->drafts.all[i];
        Board board;
        if (!draft->wanted || !key_to_board(draft->key, builder->scope.geometry, &board) ||
            board.ply <= builder->scope.plies)
            continue;
        BatchItem *item = batch_item(1, 0);
        item->tasks->board = board;
        item->tasks->max_nodes = nodes;
        batch_add(&batch, item);
    }
    return batch_close(&batch);
}

/* The score of the move just played, for its player. */
static int score_of_move(const Builder *builder, const Board *board) {
    if (board->result != RESULT_NONE) return -score_of_finished(board);
    return -drafts_find(&builder->drafts, key_of(board, NULL))->score;
}

static void minimax(Builder *builder, Key key) {
    Board board;
    key_to_board(key, builder->scope.geometry, &board);
    DraftEntry best = {.key = key, .cost = 1, .score = INT8_MIN, .wanted = true};
    int width = board.geometry.width;
    /* From the centre outwards, since the first of equal moves is the one that is played. */
    for (int i = 0; i < width; i++) {
        Move move = (width - 1) / 2 + (i % 2 ? (i + 1) / 2 : -i / 2);
        if (!board_can_play(&board, move)) continue;
        board_play(&board, move);
        int score = score_of_move(builder, &board);
        board_undo(&board, move);
        if (score <= best.score) continue;
        best.score = (int8_t)score;
        best.column = (int8_t)move;
    }
    *add(&builder->drafts, key) = best;
}

/* The moves of earlier plies follow from the table. Those of the last ply take a search, so any
 * that came with a costly score stay. */
static void pack(Builder *builder, uint64_t nodes) {
    BookScope scope = builder->scope;
    for (size_t i = 0; i < builder->drafts.count; i++) {
        DraftEntry *draft = &builder->drafts.all[i];
        int ply = key_split(draft->key, scope.geometry.width).ply;
        if (ply < scope.plies || (ply == scope.plies && draft->cost < nodes && !draft->is_costly))
            draft->column = NO_MOVE;
    }
}

static bool build(Builder *builder, const char *path, BookOrder order) {
    BookScope scope = builder->scope;
    DraftEntries by_ply[MAX_BOOK_PLIES + 1] = {0};
    list_positions(scope, by_ply);
    const DraftEntries *last = &by_ply[scope.plies];
    size_t from = shard_begin(scope.shard, (long long)last->count);
    size_t to = shard_end(scope.shard, (long long)last->count);
    bool ok = to == from || solve_all(builder, last->all + from, to - from);
    /* The costliest come first, so a build that is cut short can be finished with a higher bar. */
    for (int doublings = 6; ok && order.deepen_nodes && doublings >= 0; doublings--)
        ok = deepen(builder, (uint64_t)order.deepen_nodes << doublings);
    if (ok && order.prune_nodes) ok = prune(builder, order.prune_nodes);
    for (int ply = scope.plies - 1; ok && ply >= 0 && scope.shard.count == 1; ply--)
        for (size_t i = 0; i < by_ply[ply].count; i++) minimax(builder, by_ply[ply].all[i].key);
    if (ok && order.pack_nodes) pack(builder, order.pack_nodes);
    for (int ply = 0; ply <= scope.plies; ply++) drafts_destroy(&by_ply[ply]);
    return ok && book_write(path, scope, &builder->drafts, builder->error);
}

static bool take_entries(Builder *builder, const Book *book, const char *name) {
    for (BookCursor cursor = {.book = book}; book_next(&cursor);) {
        BookEntry entry = cursor.entry;
        DraftEntry *draft = add(&builder->drafts, entry.key);
        if (draft->cost && draft->score != entry.score)
            return error_set(builder->error, "%s: a score differs from that in an earlier book",
                             name);
        if (draft->cost && entry.move == NO_MOVE) continue;
        bool is_costly = book_is_packed(book) ||
                         key_split(entry.key, book->scope.geometry.width).ply > book->scope.plies;
        *draft = (DraftEntry){entry.key,           1,
                              (int8_t)entry.score, (int8_t)entry.move,
                              .wanted = true,      .is_costly = is_costly};
    }
    return true;
}

static bool extend(Builder *builder, const char *base) {
    Book book;
    if (!book_load_exact(&book, base, builder->error)) return false;
    bool ok = geometry_equals(book.scope.geometry, builder->scope.geometry)
                  ? take_entries(builder, &book, base)
                  : error_set(builder->error, "%s: for another board than this build", base);
    book_destroy(&book);
    engine_use_book(builder->engine, true);
    return ok && engine_load_book(builder->engine, base, builder->error);
}

bool book_build(Engine *engine, const char *path, BookOrder order, ProgressListener *progress,
                Error *error) {
    Builder builder = {engine, progress, error, .scope = {order.geometry, order.plies, order.shard},
                       .is_packed = order.pack_nodes};
    char journal_path[PATH_MAX + 16];
    snprintf(journal_path, sizeof journal_path, "%s.journal", path);
    bool ok =
        replacement_check(path, error) &&
        journal_open(&builder.journal, journal_path, order.geometry, &builder.drafts, error) &&
        (!order.base || extend(&builder, order.base)) && build(&builder, path, order);
    if (builder.journal.file) journal_close(&builder.journal);
    drafts_destroy(&builder.drafts);
    return ok;
}

static bool has_all_shards(const BookScope *scopes, int count, BookScope build, Error *error) {
    for (int index = 0; index < build.shard.count; index++) {
        bool found = false;
        for (int i = 0; i < count && !found; i++)
            found = scopes[i].plies == build.plies && scopes[i].shard.count == build.shard.count &&
                    scopes[i].shard.index == index;
        if (!found) return error_set(error, "shard %d/%d is missing", index + 1, build.shard.count);
    }
    return true;
}

bool book_merge(Engine *engine, const char *path, char *const *inputs, int count,
                ProgressListener *progress, Error *error) {
    BookScope *scopes = malloc(count * sizeof *scopes);
    if (!scopes) system_fail("out of memory");
    Builder builder = {engine, progress, .error = error};
    bool ok = true;
    Book book;
    for (int i = 0; i < count && (ok = ok && book_load_exact(&book, inputs[i], error)); i++) {
        scopes[i] = book.scope;
        if (book.scope.plies >= builder.scope.plies) {
            builder.scope = book.scope;
            builder.is_packed = book_is_packed(&book);
        }
        ok = geometry_equals(book.scope.geometry, scopes[0].geometry)
                 ? take_entries(&builder, &book, inputs[i])
                 : error_set(error, "%s: for another board than %s", inputs[i], inputs[0]);
        book_destroy(&book);
    }
    for (int i = 0; ok && i < count; i++) ok = has_all_shards(scopes, count, scopes[i], error);
    free(scopes);
    /* Only the short games that the books left out remain to be solved. */
    builder.scope.shard = (Shard){.index = 0, .count = 1};
    ok = ok && build(&builder, path, (BookOrder){0});
    drafts_destroy(&builder.drafts);
    return ok;
}

bool book_trim(const char *path, const char *source, int plies, Error *error) {
    Book book;
    book_built_in(&book, STANDARD_GEOMETRY);
    if (source && !book_load(&book, source, error)) return false;
    bool ok = book_is_packed(&book) && plies <= book.scope.plies
                  ? book_write_trimmed(path, &book, plies, error)
                  : error_set(error, "%s: not a packed book of %d plies or more",
                              source ? source : "built-in book", plies);
    book_destroy(&book);
    return ok;
}
