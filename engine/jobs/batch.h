/* A window of tasks in flight on the engine's threads. A thread of its own takes their results in
 * order, so a result never waits for more to be added. Items set off in bursts, since to wake a
 * thread costs more than an easy task. */
#ifndef JOBS_BATCH_H
#define JOBS_BATCH_H

#include <pthread.h>

#include "fourfold.h"

/* Tasks whose results are wanted together. */
typedef struct BatchItem {
    struct BatchItem *next;
    size_t size;
    void *note; /* room for whatever the caller wants back with them */
    int count;
    Task tasks[];
} BatchItem;

typedef struct {
    BatchItem *first, *last;
    size_t size; /* in bytes */
} BatchQueue;

typedef struct {
    Engine *engine;
    size_t window; /* in bytes of items: how far the threads may get ahead of a slow task */
    /* Gets each item when its tasks have ended. Returning false stops and drops all the others. */
    bool (*take)(void *context, const BatchItem *item);
    void *context;

    /* The batch's own. */
    Signals signals;
    pthread_t taker;
    pthread_mutex_t lock;
    pthread_cond_t has_items, has_room;
    BatchQueue held; /* by the adding thread, for the next burst */
    BatchQueue released;
    bool closed;
} Batch;

void batch_open(Batch *batch);

/* An item of zeros, to be filled in and added. */
BatchItem *batch_item(int count, size_t note_size);

/* Takes over the item, which may be held for the next burst. Waits while the window is full. */
void batch_add(Batch *batch, BatchItem *item);

/* Sets off the items that are held, as a caller must before it waits for anything. */
void batch_release(Batch *batch);

/* Waits for all items. Returns whether each was taken. */
bool batch_close(Batch *batch);

#endif
