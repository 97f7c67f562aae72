#include "proof/crew.h"

#include <stdlib.h>

#include "base/system.h"

/* A signal handler cannot wake a waiting thread, so that looks for a stop this often. */
enum { WAKING_NANOSECONDS = 20000000, NANOSECONDS = 1000000000 };

/* A thread that finds no task waiting joins another's, and stays until that one ends. Apart they
 * are faster, so one job more than there are threads is kept ready. */
void crew_init(Crew *crew, Engine *engine, int threads, Signals *signals) {
    *crew = (Crew){engine, signals, .size = threads > 1 ? threads + 1 : 1};
    crew->berths = calloc(crew->size, sizeof *crew->berths);
    if (!crew->berths) system_fail("out of memory");
    pthread_mutex_init(&crew->lock, NULL);
    pthread_cond_init(&crew->task_ended, NULL);
}

/* The engine waits for one task at a time, so each has a thread that only waits for it. */
static void *await_task(void *context) {
    Berth *berth = context;
    Crew *crew = berth->crew;
    engine_await(crew->engine, &berth->job.task);
    pthread_mutex_lock(&crew->lock);
    berth->has_ended = true;
    pthread_cond_signal(&crew->task_ended);
    pthread_mutex_unlock(&crew->lock);
    return NULL;
}

static void submit(Crew *crew, Berth *berth) {
    berth->has_ended = false;
    engine_submit(crew->engine, &berth->job.task);
    if (crew->size > 1) berth->waiter = system_start_thread(await_task, berth);
}

void crew_start(Crew *crew, const Fact *question, const Place *place, uint64_t max_nodes) {
    Berth *berth = crew->berths;
    while (berth->is_taken) berth++;
    *berth = (Berth){crew, true, .question = *question};
    Task task = place_task(place, question->value, &(Cessions){0});
    task.max_nodes = max_nodes;
    task.signals = crew->size > 1 ? &berth->signals : crew->signals;
    job_start(&berth->job, task);
    crew->busy++;
    submit(crew, berth);
}

static Berth *find_ended(Crew *crew) {
    Berth *ended = NULL;
    for (Berth *berth = crew->berths; berth < crew->berths + crew->size; berth++) {
        if (atomic_load(&crew->signals->stop)) atomic_store(&berth->signals.stop, true);
        if (berth->is_taken && berth->has_ended) ended = berth;
    }
    return ended;
}

static Berth *await_any_task(Crew *crew) {
    Berth *berth = crew->berths;
    if (crew->size == 1) {
        engine_await(crew->engine, &berth->job.task);
        return berth;
    }
    pthread_mutex_lock(&crew->lock);
    while (!(berth = find_ended(crew))) {
        struct timespec due;
        clock_gettime(CLOCK_REALTIME, &due);
        due.tv_sec += (due.tv_nsec + WAKING_NANOSECONDS) / NANOSECONDS;
        due.tv_nsec = (due.tv_nsec + WAKING_NANOSECONDS) % NANOSECONDS;
        pthread_cond_timedwait(&crew->task_ended, &crew->lock, &due);
    }
    pthread_mutex_unlock(&crew->lock);
    pthread_join(berth->waiter, NULL);
    return berth;
}

const Berth *crew_await(Crew *crew) {
    Berth *berth;
    while (berth = await_any_task(crew), job_goes_on(&berth->job)) submit(crew, berth);
    berth->is_taken = false;
    crew->busy--;
    return berth;
}

void crew_destroy(Crew *crew) {
    if (crew->busy) atomic_store(&crew->signals->stop, true);
    while (crew->busy) crew_await(crew);
    pthread_cond_destroy(&crew->task_ended);
    pthread_mutex_destroy(&crew->lock);
    free(crew->berths);
}
