#include "cli/printer.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "base/system.h"
#include "cli/flusher.h"
#include "cli/progress.h"
#include "import/dialect.h"
#include "jobs/batch.h"

/* With several threads, some 4,000 lines can be solved behind a slow one. One thread only needs
 * never to run dry. */
enum { WINDOW_FOR_ONE_THREAD = 1 << 18, WINDOW_FOR_MANY = 1 << 22 };

enum { MOST_BYTES_OF_SCORES = 100 + 12 * MAX_SIDE };

/* The note of an item in the batch. */
typedef struct {
    SolveAnswer answer;
    double share;
    char strings[]; /* of the answer */
} PendingLine;

static struct {
    Batch batch;
    SolveLayout layout;
    uint64_t printed;
    atomic_long unprinted;
    atomic_bool output_gone;
} printer;

/* No solving goes on for output that nobody will read. */
static void fail_if_pointless(void) {
    if (printer.output_gone && printer.unprinted)
        system_fail("cannot write the output: %s", strerror(EPIPE));
}

static void note_output_gone(void *context UNUSED) {
    printer.output_gone = true;
    fail_if_pointless();
}

static void take_scores(SolveAnswer *answer, const Task *task) {
    const ScoreBounds FULL = {UNPLAYABLE, UNPLAYABLE};
    MoveSet moves = task->by_column ? board_legal_moves(&task->board) : 0;
    ScoreBounds *best = &answer->score;
    *best = moves ? FULL : (ScoreBounds){task->lower, task->upper};
    for (Move move = 0; move < printer.layout.columns; move++) {
        ScoreBounds score = answer->column_scores[move] =
            moves >> move & 1 ? task->columns[move] : FULL;
        if (score.lower > best->lower) best->lower = score.lower;
        if (score.upper > best->upper) best->upper = score.upper;
    }
}

static void take_results(SolveAnswer *answer, const Task *task) {
    if (printer.layout.kind == ANSWER_MOVE)
        answer->move = task->move;
    else if (printer.layout.kind == ANSWER_ESTIMATE)
        answer->estimate = score_expectation(task->score);
    else
        take_scores(answer, task);
}

static bool print_line(void *context UNUSED, const BatchItem *item) {
    PendingLine *line = item->note;
    SolveAnswer *answer = &line->answer;
    if (!answer->error) take_results(answer, item->tasks);
    /* Before printing: a reader may leave as soon as it has the last line. */
    bool is_last = --printer.unprinted == 0;
    progress_pause();
    if (answer->error) {
        flusher_flush();
        fprintf(stderr, "%s\n", answer->error);
    }
    if (answer->position) answer_print(answer, printer.layout);
    if (is_last || answer->error || !answer->position)
        flusher_flush();
    else
        flusher_defer(2 * strlen(answer->position) + MOST_BYTES_OF_SCORES);
    progress_resume();
    if (answer->position) progress_update(++printer.printed, line->share);
    return true;
}

void printer_open(Engine *engine, int threads, SolveLayout layout) {
    size_t window = threads > 1 ? WINDOW_FOR_MANY : WINDOW_FOR_ONE_THREAD;
    printer.batch = (Batch){engine, window, .take = print_line};
    printer.layout = layout;
    flusher_start();
    answer_print_header(layout);
    system_flush();
    batch_open(&printer.batch);
    system_watch_output(note_output_gone, NULL);
}

static BatchItem *start_line(const char *text, const char *error, const char *cause, int tasks,
                             double share) {
    size_t text_size = text ? strlen(text) + 1 : 0, error_size = error ? strlen(error) + 1 : 0;
    size_t cause_size = cause ? strlen(cause) + 1 : 0;
    BatchItem *item = batch_item(tasks, sizeof(PendingLine) + text_size + error_size + cause_size);
    PendingLine *line = item->note;
    line->share = share;
    if (text) line->answer.position = memcpy(line->strings, text, text_size);
    if (error) line->answer.error = memcpy(line->strings + text_size, error, error_size);
    if (cause)
        line->answer.cause = memcpy(line->strings + text_size + error_size, cause, cause_size);
    printer.unprinted++;
    fail_if_pointless();
    return item;
}

void printer_add_position(const char *text, const Game *game, const Task *task, double share) {
    BatchItem *item = start_line(text, NULL, NULL, 1, share);
    PendingLine *line = item->note;
    line->answer.finished = game->board.result != RESULT_NONE;
    line->answer.swapped_after = game->is_swapped ? game->swap_after : 0;
    *item->tasks = *task;
    item->tasks->board = game->board;
    batch_add(&printer.batch, item);
}

void printer_add_error(const char *text, const Error *error, const Error *bare, double share) {
    BatchItem *item = start_line(text, error->text, bare ? bare->text : NULL, 0, share);
    if (bare) ((PendingLine *)item->note)->answer.need = dialect_need_name(bare->code);
    batch_add(&printer.batch, item);
}

void printer_release(void) { batch_release(&printer.batch); }

void printer_close(void) { batch_close(&printer.batch); }
