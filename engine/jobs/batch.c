#include "jobs/batch.h"

#include <stdlib.h>

#include "base/system.h"

BatchItem *batch_item(int count, size_t note_size) {
    size_t size = sizeof(BatchItem) + (size_t)count * sizeof(Task) + note_size;
    BatchItem *item = calloc(1, size);
    if (!item) system_fail("out of memory");
    *item = (BatchItem){.size = size, .note = item->tasks + count, .count = count};
    return item;
}

void batch_add(Batch *batch, BatchItem *item) {
    for (int i = 0; i < item->count; i++) {
        item->tasks[i].signals = &batch->signals;
        engine_submit(batch->engine, &item->tasks[i]);
    }
    pthread_mutex_lock(&batch->lock);
    *(batch->first ? &batch->last->next : &batch->first) = item;
    batch->last = item;
    batch->size += item->size;
    pthread_cond_signal(&batch->has_items);
    while (batch->size > batch->window) pthread_cond_wait(&batch->has_room, &batch->lock);
    pthread_mutex_unlock(&batch->lock);
}

/* Waits for the oldest item. NULL when no more will come. */
static BatchItem *pop(Batch *batch) {
    pthread_mutex_lock(&batch->lock);
    while (!batch->first && !batch->closed) pthread_cond_wait(&batch->has_items, &batch->lock);
    BatchItem *item = batch->first;
    if (item) {
        batch->first = item->next;
        batch->size -= item->size;
    }
    /* Refilling in bursts saves waking the adding thread for every item. */
    if (batch->size < batch->window / 4 * 3) pthread_cond_signal(&batch->has_room);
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
