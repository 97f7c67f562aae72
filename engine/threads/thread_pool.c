#include "threads/thread_pool.h"

#include <stdlib.h>
#include <string.h>

#include "base/system.h"

struct ThreadPool {
    int size, started, numbered;
    pthread_mutex_t lock;
    pthread_cond_t work_arrived, helper_left, job_done;
    Job *first_job, *last_job;
    Posting *postings;
    bool dissolving;
    pthread_t threads[];
};

/* Like the next function, it is called under the lock and lets go of it meanwhile. */
static void help(ThreadPool *pool, Posting *posting, int thread) {
    posting->helpers++;
    atomic_store(&posting->joined, true);
    pthread_mutex_unlock(&pool->lock);
    posting->help(posting, thread);
    pthread_mutex_lock(&pool->lock);
    atomic_store(&posting->closed, true);
    if (--posting->helpers == 0) pthread_cond_broadcast(&pool->helper_left);
}

static void run_first_job(ThreadPool *pool, int thread) {
    Job *job = pool->first_job;
    pool->first_job = job->next;
    pthread_mutex_unlock(&pool->lock);
    job->run(job, thread);
    pthread_mutex_lock(&pool->lock);
    job->done = true;
    pthread_cond_broadcast(&pool->job_done);
}

static Posting *neediest_posting(ThreadPool *pool) {
    Posting *neediest = NULL;
    for (Posting *posting = pool->postings; posting; posting = posting->next) {
        if (atomic_load(&posting->closed) || posting->helpers == pool->size - 1) continue;
        if (!neediest || posting->helpers <= neediest->helpers) neediest = posting;
    }
    return neediest;
}

static void *work(void *argument) {
    ThreadPool *pool = argument;
    pthread_mutex_lock(&pool->lock);
    int thread = ++pool->numbered;
    while (!pool->dissolving) {
        Posting *posting = pool->first_job ? NULL : neediest_posting(pool);
        if (posting)
            help(pool, posting, thread);
        else if (pool->first_job)
            run_first_job(pool, thread);
        else
            pthread_cond_wait(&pool->work_arrived, &pool->lock);
    }
    pthread_mutex_unlock(&pool->lock);
    return NULL;
}

void thread_pool_post(ThreadPool *pool, Posting *posting) {
    pthread_mutex_lock(&pool->lock);
    posting->next = pool->postings;
    pool->postings = posting;
    pthread_cond_broadcast(&pool->work_arrived);
    pthread_mutex_unlock(&pool->lock);
}

void thread_pool_withdraw(ThreadPool *pool, Posting *posting) {
    pthread_mutex_lock(&pool->lock);
    atomic_store(&posting->closed, true);
    Posting **link = &pool->postings;
    while (*link != posting) link = &(*link)->next;
    *link = posting->next;
    while (posting->helpers) pthread_cond_wait(&pool->helper_left, &pool->lock);
    pthread_mutex_unlock(&pool->lock);
}

void thread_pool_submit(ThreadPool *pool, Job *job) {
    job->next = NULL;
    job->done = false;
    pthread_mutex_lock(&pool->lock);
    *(pool->first_job ? &pool->last_job->next : &pool->first_job) = job;
    pool->last_job = job;
    pthread_cond_signal(&pool->work_arrived);
    pthread_mutex_unlock(&pool->lock);
}

void thread_pool_await(ThreadPool *pool, Job *job) {
    pthread_mutex_lock(&pool->lock);
    while (!job->done) {
        if (pool->started)
            pthread_cond_wait(&pool->job_done, &pool->lock);
        else
            run_first_job(pool, CALLING_THREAD);
    }
    pthread_mutex_unlock(&pool->lock);
}

int thread_pool_size(const ThreadPool *pool) { return pool->size; }

ThreadPool *thread_pool_create(int size, Error *error) {
    ThreadPool *pool = calloc(1, sizeof *pool + size * sizeof(pthread_t));
    if (!pool) {
        error_set(error, "cannot start %d threads: not enough memory", size);
        return NULL;
    }
    pool->size = size;
    pthread_mutex_init(&pool->lock, NULL);
    pthread_cond_init(&pool->work_arrived, NULL);
    pthread_cond_init(&pool->helper_left, NULL);
    pthread_cond_init(&pool->job_done, NULL);
    for (; size > 1 && pool->started < size; pool->started++) {
        int failure = system_try_thread(&pool->threads[pool->started], work, pool);
        if (!failure) continue;
        error_set(error, "cannot start %d threads: %s", size, strerror(failure));
        thread_pool_destroy(pool);
        return NULL;
    }
    return pool;
}

void thread_pool_destroy(ThreadPool *pool) {
    if (!pool) return;
    pthread_mutex_lock(&pool->lock);
    pool->dissolving = true;
    pthread_cond_broadcast(&pool->work_arrived);
    pthread_mutex_unlock(&pool->lock);
    for (int i = 0; i < pool->started; i++) pthread_join(pool->threads[i], NULL);
    pthread_cond_destroy(&pool->job_done);
    pthread_cond_destroy(&pool->helper_left);
    pthread_cond_destroy(&pool->work_arrived);
    pthread_mutex_destroy(&pool->lock);
    free(pool);
}
