/* Fits the move-ordering weights to the cost of whole solves, by simultaneous perturbation (SPSA):
 * each trial solves one random position twice, with all weights nudged one way and then the other,
 * and moves them towards the cheaper side. Prints the new fitted_weights.c. */
#include <math.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/text.h"
#include "game/random_position.h"
#include "solver/solver.h"

enum { ROWS = 8, ROW_LENGTH = sizeof(WeightRow) / sizeof(int16_t), TYPICAL_NODES = 20000 };

typedef struct {
    long long trials, least_ply, most_ply, step_per_mille, seed;
    pthread_mutex_t lock;
    long long started;
    double weights[ROWS][ROW_LENGTH];
} Tuning;

/* Counts of lines run to a dozen where the others are mostly 0 or 1, so they take less. */
static double nudge_size(int index) {
    return index >= FEATURES ? 10 : index >= OWN_LINES || index == REPLIES ? 6 : 20;
}

static double random_sign(Random *random) { return random_below(random, 2) ? 1 : -1; }

/* A row is one stage, side and aim. Rows that share any of the three share part of their nudge, so
 * that what they have in common is learnt from all of them. */
static void draw_nudges(Random *random, double nudges[ROWS][ROW_LENGTH]) {
    for (int index = 0; index < ROW_LENGTH; index++) {
        double common = random_sign(random), shared[3][2];
        for (int trait = 0; trait < 3; trait++)
            for (int value = 0; value < 2; value++) shared[trait][value] = random_sign(random);
        for (int row = 0; row < ROWS; row++)
            nudges[row][index] = nudge_size(index) / 2 *
                                 (common + shared[0][row / 4] + shared[1][row / 2 % 2] +
                                  shared[2][row % 2] + random_sign(random));
    }
}

static Weights nudged(const Tuning *tuning, double nudges[ROWS][ROW_LENGTH], int sign) {
    Weights weights;
    for (int row = 0; row < ROWS; row++)
        for (int index = 0; index < ROW_LENGTH; index++)
            weights.rows[row / 4][row / 2 % 2][row % 2][index] =
                (int16_t)lround(tuning->weights[row][index] + sign * nudges[row][index]);
    return weights;
}

static double cost(SolverContext *context, Worker *worker, const Weights *weights, Task *task) {
    weights_spread(weights, context->orderings);
    tt_clear(context->tt);
    workers_forget(worker);
    solver_run_task(worker, task);
    return (double)task->nodes;
}

/* Costly positions matter more, but not in proportion, or a few of them would decide everything. */
static double advantage(double cost_up, double cost_down) {
    double sum = cost_up + cost_down;
    return fmax(-1, fmin(1, (cost_down - cost_up) / sum * pow(sum / TYPICAL_NODES, 0.4)));
}

static void *run_trials(void *argument) {
    Tuning *tuning = argument;
    Error error;
    SolverContext context = {.kernel = kernel_find("auto", &error), .tt = tt_create(64, &error)};
    Worker *worker = context.tt ? workers_create(1, &context, &error) : NULL;
    if (!worker) {
        fprintf(stderr, "tuner: %s\n", error.text);
        exit(1);
    }
    pthread_mutex_lock(&tuning->lock);
    while (tuning->started < tuning->trials) {
        int64_t trial = tuning->started++;
        Random random = {(uint64_t)tuning->seed << 32 | trial};
        random.state = random_next(&random);
        double nudges[ROWS][ROW_LENGTH];
        draw_nudges(&random, nudges);
        Weights up = nudged(tuning, nudges, 1), down = nudged(tuning, nudges, -1);
        pthread_mutex_unlock(&tuning->lock);

        Task task = {0};
        int ply =
            tuning->least_ply + random_below(&random, tuning->most_ply - tuning->least_ply + 1);
        random_position(&random, STANDARD_GEOMETRY, ply, &task.board);
        double step =
            advantage(cost(&context, worker, &up, &task), cost(&context, worker, &down, &task));
        step *= (double)tuning->step_per_mille / 1000 *
                (1 - 0.9 * (double)trial / (double)tuning->trials);

        pthread_mutex_lock(&tuning->lock);
        for (int row = 0; row < ROWS; row++)
            for (int index = 0; index < ROW_LENGTH; index++)
                tuning->weights[row][index] += step * nudges[row][index];
    }
    pthread_mutex_unlock(&tuning->lock);
    workers_destroy(worker);
    tt_destroy(context.tt);
    return NULL;
}

static void print_weights(const Tuning *tuning) {
    puts("/* Written by `make tune`. */\n#include \"solver/weights.h\"\n\n// clang-format off");
    puts("const Weights FITTED_WEIGHTS = {{");
    for (int row = 0; row < ROWS; row++) {
        printf("    /* %s, the %s player, to %s */\n", row / 4 ? "late" : "early",
               row / 2 % 2 ? "second" : "first", row % 2 ? "win" : "hold");
        printf("    [%d][%d][%d] = {", row / 4, row / 2 % 2, row % 2);
        for (int index = 0; index < ROW_LENGTH; index++)
            printf("%s%5ld,", index % 12 ? "" : "\n       ", lround(tuning->weights[row][index]));
        puts("\n    },");
    }
    puts("}};\n// clang-format on");
}

int main(int argc, char **argv) {
    static Tuning tuning = {.lock = PTHREAD_MUTEX_INITIALIZER};
    long long threads;
    Error error = {"six numbers are needed"};
    if (argc != 7 || !text_to_integer(argv[1], "TRIALS", 0, INT32_MAX, &tuning.trials, &error) ||
        !text_to_integer(argv[2], "LEAST_PLY", 0, 30, &tuning.least_ply, &error) ||
        !text_to_integer(argv[3], "MOST_PLY", tuning.least_ply, 30, &tuning.most_ply, &error) ||
        !text_to_integer(argv[4], "STEP", 0, 1000, &tuning.step_per_mille, &error) ||
        !text_to_integer(argv[5], "SEED", 0, INT32_MAX, &tuning.seed, &error) ||
        !text_to_integer(argv[6], "THREADS", 1, MAX_THREADS, &threads, &error)) {
        fprintf(stderr, "tuner: %s\nUsage: tuner TRIALS LEAST_PLY MOST_PLY STEP SEED THREADS\n",
                error.text);
        return 2;
    }
    for (int row = 0; row < ROWS; row++) {
        const int16_t *fitted = FITTED_WEIGHTS.rows[row / 4][row / 2 % 2][row % 2];
        for (int index = 0; index < ROW_LENGTH; index++) tuning.weights[row][index] = fitted[index];
    }

    pthread_t others[MAX_THREADS];
    int started = 0;
    while (started < threads - 1 && !pthread_create(&others[started], NULL, run_trials, &tuning))
        started++;
    run_trials(&tuning);
    while (started) pthread_join(others[--started], NULL);
    print_weights(&tuning);
    return 0;
}
