#include "cli/batch.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/system.h"

/* The window, in bytes of unprinted lines: with several threads, some 20,000 lines can be solved
 * behind a slow one. One thread only needs never to run dry. */
enum { WINDOW_FOR_ONE_THREAD = 1 << 18, WINDOW_FOR_MANY = 1 << 23 };

/* One allocation: this, the tasks, then the strings of the answer. */
typedef struct Line {
    struct Line *next;
    size_t size;
    double share;
    Answer answer;
    bool by_column; /* a task for each playable column, not one for the position */
    Task tasks[];
} Line;

struct Batch {
    BatchSettings settings;
    size_t window;
    pthread_t printer;
    bool has_errors;

    pthread_mutex_t lock;
    pthread_cond_t has_lines, has_room;
    Line *first, **end;
    size_t size;
    bool closed, output_gone;
};

static Line *line_create(const char *text, const char *error, int tasks, double share) {
    size_t fixed = sizeof(Line) + (size_t)tasks * sizeof(Task);
    size_t size = fixed + (text ? strlen(text) + 1 : 0) + (error ? strlen(error) + 1 : 0);
    Line *line = calloc(1, size);
    if (!line) system_fail("out of memory");
    line->size = size;
    line->share = share;
    char *strings = (char *)line + fixed;
    if (text) {
        line->answer.position = strings;
        strings = stpcpy(strings, text) + 1;
    }
    if (error) line->answer.error = memcpy(strings, error, strlen(error) + 1);
    return line;
}

static void await_scores(const BatchSettings *settings, Line *line) {
    Answer *answer = &line->answer;
    if (!line->by_column) {
        engine_await(settings->engine, line->tasks);
        answer->score = line->tasks->lower;
        return;
    }
    answer->score = UNPLAYABLE;
    for (int column = 0; column < settings->layout.columns; column++) {
        if (answer->column_scores[column] == UNPLAYABLE) continue;
        engine_await(settings->engine, &line->tasks[column]);
        int score = answer->column_scores[column] = -line->tasks[column].lower;
        if (score > answer->score) answer->score = score;
    }
}

/* No solving goes on for output that nobody will read. Needs the lock. */
static void fail_if_pointless(const Batch *batch) {
    if (batch->output_gone && batch->first)
        system_fail("cannot write the output: %s", strerror(EPIPE));
}

static void note_output_gone(void *context) {
    Batch *batch = context;
    pthread_mutex_lock(&batch->lock);
    batch->output_gone = true;
    fail_if_pointless(batch);
    pthread_mutex_unlock(&batch->lock);
}

static void push(Batch *batch, Line *line) {
    pthread_mutex_lock(&batch->lock);
    *batch->end = line;
    batch->end = &line->next;
    batch->size += line->size;
    fail_if_pointless(batch);
    pthread_cond_signal(&batch->has_lines);
    while (batch->size > batch->window) pthread_cond_wait(&batch->has_room, &batch->lock);
    pthread_mutex_unlock(&batch->lock);
}

/* Waits for the oldest line. NULL when no more will come. */
static Line *peek(Batch *batch) {
    pthread_mutex_lock(&batch->lock);
    while (!batch->first && !batch->closed) pthread_cond_wait(&batch->has_lines, &batch->lock);
    Line *line = batch->first;
    pthread_mutex_unlock(&batch->lock);
    return line;
}

static void pop(Batch *batch) {
    pthread_mutex_lock(&batch->lock);
    batch->size -= batch->first->size;
    batch->first = batch->first->next;
    if (!batch->first) batch->end = &batch->first;
    /* Refilling in bursts saves waking the reader for every line. */
    if (batch->size < batch->window / 4 * 3) pthread_cond_signal(&batch->has_room);
    pthread_mutex_unlock(&batch->lock);
}

static void *print_lines(void *context) {
    Batch *batch = context;
    const BatchSettings *settings = &batch->settings;
    uint64_t printed = 0;
    for (Line *line; (line = peek(batch)); free(line)) {
        const Answer *answer = &line->answer;
        if (!answer->error) await_scores(settings, line);
        pop(batch); /* before printing: a reader may leave as soon as it has the last line */
        progress_pause(settings->progress);
        if (answer->error) fprintf(stderr, "%s\n", answer->error);
        if (answer->position) answer_print(answer, settings->layout);
        system_flush();
        progress_resume(settings->progress);
        if (answer->position) progress_update(settings->progress, ++printed, line->share);
    }
    return NULL;
}

Batch *batch_open(BatchSettings settings) {
    /* Static, since the watch on the output lasts as long as the process. */
    static Batch batch = {.lock = PTHREAD_MUTEX_INITIALIZER,
                          .has_lines = PTHREAD_COND_INITIALIZER,
                          .has_room = PTHREAD_COND_INITIALIZER,
                          .end = &batch.first};
    batch.settings = settings;
    batch.window = settings.threads > 1 ? WINDOW_FOR_MANY : WINDOW_FOR_ONE_THREAD;
    batch.printer = system_start_thread(print_lines, &batch);
    system_watch_output(note_output_gone, &batch);
    return &batch;
}

static void submit(const BatchSettings *settings, Task *task, const Board *board, int column) {
    task->board = *board;
    task->weak = settings->weak;
    if (column != NO_MOVE) board_play(&task->board, column);
    engine_submit(settings->engine, task);
}

void batch_add_position(Batch *batch, const char *text, const Board *board, double share) {
    int columns = batch->settings.layout.columns;
    bool finished = board->result != RESULT_NONE, by_column = columns > 0 && !finished;
    Line *line = line_create(text, NULL, by_column ? columns : 1, share);
    line->answer.finished = finished;
    line->by_column = by_column;
    if (!by_column) submit(&batch->settings, line->tasks, board, NO_MOVE);
    for (int column = 0; column < columns; column++) {
        if (board_can_play(board, column))
            submit(&batch->settings, &line->tasks[column], board, column);
        else
            line->answer.column_scores[column] = UNPLAYABLE;
    }
    push(batch, line);
}

void batch_add_error(Batch *batch, const char *text, const Error *error, double share) {
    batch->has_errors = true;
    push(batch, line_create(text, error->text, 0, share));
}

bool batch_close(Batch *batch) {
    pthread_mutex_lock(&batch->lock);
    batch->closed = true;
    pthread_cond_signal(&batch->has_lines);
    pthread_mutex_unlock(&batch->lock);
    pthread_join(batch->printer, NULL);
    return !batch->has_errors;
}
