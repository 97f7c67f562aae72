#include "jobs/batch.h"

#include <stdlib.h>

#include "base/system.h"

enum { BURSTS_IN_A_WINDOW = 4 };

BatchItem *batch_item(int count, size_t note_size) {
    size_t size = sizeof(BatchItem) + (size_t)count * sizeof(Task) + note_size;
    BatchItem *item = calloc(1, size);
    if (!item) system_fail("out of memory");
    *item = (BatchItem){.size = size, .note = item->tasks + count, .count = count};
    return item;
}

static void append(BatchQueue *queue, BatchQueue more) {
    *(queue->first ? &queue->last->next : &queue->first) = more.first;
    queue->last = more.last;
    queue->size += more.size;
}

void batch_release(Batch *batch) {
    if (!batch->held.first) return;
    for (BatchItem *item = batch->held.first; item; item = item->next)
        for (int i = 0; i < item->count; i++) {
            item->tasks[i].signals = &batch->signals;
            engine_submit(batch->engine, &item->tasks[i]);
        }
    pthread_mutex_lock(&batch->lock);
    append(&batch->released, batch->held);
    pthread_cond_signal(&batch->has_items);
    while (batch->released.size > batch->window) pthread_cond_wait(&batch->has_room, &batch->lock);
    pthread_mutex_unlock(&batch->lock);
    batch->held = (BatchQueue){0};
}

void batch_add(Batch *batch, BatchItem *item) {
    append(&batch->held, (BatchQueue){item, item, item->size});
    if (batch->held.size >= batch->window / BURSTS_IN_A_WINDOW) batch_release(batch);
}

/* Waits for the oldest item. NULL when no more will come. */
static BatchItem *pop(Batch *batch) {
    BatchQueue *queue = &batch->released;
    pthread_mutex_lock(&batch->lock);
    while (!queue->first && !batch->closed) pthread_cond_wait(&batch->has_items, &batch->lock);
    BatchItem *item = queue->first;
    if (item) {
        queue->first = item->next;
        queue->size -= item->size;
    }
    if (queue->size < batch->window - batch->window / BURSTS_IN_A_WINDOW)
        pthread_cond_signal(&batch->has_room);
    pthread_mutex_unlock(&batch->lock);
    return item;
}

static void *take_items(void *context) {
    Batch *batch = context;
    for (BatchItem *item; (item = pop(batch)); free(item)) {
        for (int i = 0; i < item->count; i++) engine_await(batch->engine, &item->tasks[i]);
        if (!batch->signals.stop && !batch->take(batch->context, item)) batch->signals.stop = true;
    }
    return NULL;
}

void batch_open(Batch *batch) {
    pthread_mutex_init(&batch->lock, NULL);
    pthread_cond_init(&batch->has_items, NULL);
    pthread_cond_init(&batch->has_room, NULL);
    batch->taker = system_start_thread(take_items, batch);
}

bool batch_close(Batch *batch) {
    batch_release(batch);
    pthread_mutex_lock(&batch->lock);
    batch->closed = true;
    pthread_cond_signal(&batch->has_items);
    pthread_mutex_unlock(&batch->lock);
    pthread_join(batch->taker, NULL);
    pthread_cond_destroy(&batch->has_room);
    pthread_cond_destroy(&batch->has_items);
    pthread_mutex_destroy(&batch->lock);
    return !batch->signals.stop;
}
