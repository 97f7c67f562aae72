/* Fits the move-ordering weights to the cost of whole solves, by simultaneous perturbation (SPSA):
 * each trial solves one new position twice, with all weights nudged one way and then the other, and
 * moves them towards the cheaper side. Prints the new standard_weights.c or, if it is given boards,
 * general_weights.c. */
#include <math.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>

#include "api/engine.h"
#include "game/geometry.h"
#include "game/random_position.h"

enum { TRAITS = 4, TYPICAL_NODES = 20000, MOST_NODES = 400000, MOST_BOARDS = 32 };
enum { RANDOM_PLIES = 4, PLAYING_DEPTH = 4 };

typedef struct {
    long long trials, least_ply, most_ply, step_per_mille, seed;
    Geometry boards[MOST_BOARDS];
    int board_count;
    pthread_mutex_t lock;
    long long started;
    double weights[WEIGHT_ROWS][WEIGHTS];
} Tuning;

typedef double Nudges[WEIGHT_ROWS][WEIGHTS];

/* Most counts are 0 or 1. Those that run higher take less. */
static double nudge_size(int index) {
    if (index >= FEATURES) return 30;
    if (index >= HISTORY) return 3;
    return index >= OWN_LINES || index == REPLIES ? 12 : 40;
}

static double random_sign(Random *random) { return random_below(random, 2) ? 1 : -1; }

/* Rows that share a trait share part of their nudge, so that what they have in common is learnt
 * from all of them. */
static void draw_nudges(Random *random, Nudges nudges) {
    for (int index = 0; index < WEIGHTS; index++) {
        double common = random_sign(random), shared[TRAITS][2];
        for (int trait = 0; trait < TRAITS; trait++)
            for (int value = 0; value < 2; value++) shared[trait][value] = random_sign(random);
        for (int row = 0; row < WEIGHT_ROWS; row++) {
            double sum = common + random_sign(random);
            for (int trait = 0; trait < TRAITS; trait++) sum += shared[trait][row >> trait & 1];
            nudges[row][index] = nudge_size(index) / 2 * sum;
        }
    }
}

static Weights nudged(const Tuning *tuning, Nudges nudges, int sign) {
    Weights weights;
    for (int row = 0; row < WEIGHT_ROWS; row++)
        for (int index = 0; index < WEIGHTS; index++)
            weights.rows[row][index] =
                (int16_t)lround(tuning->weights[row][index] + sign * nudges[row][index]);
    return weights;
}

/* Random moves leave a big board decided long before it is as full as this, so the engine plays. */
static void played_position(Engine *engine, Random *random, Geometry geometry, int plies,
                            Board *board) {
    do {
        random_position(random, geometry, plies < RANDOM_PLIES ? plies : RANDOM_PLIES, board);
        Limits limits = {.depth = PLAYING_DEPTH, .seed = (uint32_t)random_next(random) | 1};
        engine_clear(engine);
        while (board->ply < plies && board->result == RESULT_NONE)
            board_play(board,
                       engine_search(engine, board, &limits, NULL, (Listener){0}).variation[0]);
    } while (board->result != RESULT_NONE);
}

/* On other boards a position has as many empty cells as one of 7x6 at that ply. */
static Task draw_task(const Tuning *tuning, Engine *engine, Random *random) {
    Task task = {.max_nodes = MOST_NODES};
    int ply =
        (int)(tuning->least_ply + random_below(random, tuning->most_ply - tuning->least_ply + 1));
    if (!tuning->board_count) {
        random_position(random, STANDARD_GEOMETRY, ply, &task.board);
        return task;
    }
    Geometry geometry = tuning->boards[random_below(random, tuning->board_count)];
    ply += geometry_cells(geometry) - geometry_cells(STANDARD_GEOMETRY);
    played_position(engine, random, geometry, ply > 0 ? ply : 0, &task.board);
    return task;
}

static double cost(Engine *engine, const Weights *weights, Task *task) {
    engine_turn_to(engine, task->board.geometry);
    weights_spread(weights, task->board.geometry, &engine->context.orderings);
    engine_clear(engine);
    engine_solve(engine, task);
    return (double)task->nodes + 1;
}

/* Costly positions matter more, but not in proportion, or a few of them would decide everything. */
static double advantage(double cost_up, double cost_down) {
    double sum = cost_up + cost_down;
    return fmax(-1, fmin(1, (cost_down - cost_up) / sum * pow(sum / TYPICAL_NODES, 0.4)));
}

static void *run_trials(void *argument) {
    Tuning *tuning = argument;
    Error error = {.text = "out of memory"};
    Engine *engine = engine_create();
    if (!engine || !engine_prepare(engine, false, &error)) {
        fprintf(stderr, "tuner: %s\n", error.text);
        exit(1);
    }
    engine_use_book(engine, false);
    pthread_mutex_lock(&tuning->lock);
    while (tuning->started < tuning->trials) {
        int64_t trial = tuning->started++;
        Random random = {(uint64_t)tuning->seed << 32 | trial};
        random.state = random_next(&random);
        Nudges nudges;
        draw_nudges(&random, nudges);
        Weights up = nudged(tuning, nudges, 1), down = nudged(tuning, nudges, -1);
        pthread_mutex_unlock(&tuning->lock);

        Task task = draw_task(tuning, engine, &random);
        double cost_up = cost(engine, &up, &task);
        double step = advantage(cost_up, cost(engine, &down, &task));
        step *= (double)tuning->step_per_mille / 1000 *
                (1 - 0.9 * (double)trial / (double)tuning->trials);

        pthread_mutex_lock(&tuning->lock);
        for (int row = 0; row < WEIGHT_ROWS; row++)
            for (int index = 0; index < WEIGHTS; index++)
                tuning->weights[row][index] += step * nudges[row][index];
    }
    pthread_mutex_unlock(&tuning->lock);
    engine_destroy(engine);
    return NULL;
}

static void print_weights(const Tuning *tuning) {
    puts("/* Written by `make tune`. */\n#include \"solver/weights.h\"\n\n// clang-format off");
    printf("const Weights %s_WEIGHTS = {{\n", tuning->board_count ? "GENERAL" : "STANDARD");
    for (int row = 0; row < WEIGHT_ROWS; row++) {
        printf("    [%s%s%s%s] = {", row & DISTANT ? "DISTANT + " : "",
               row & SPARING ? "SPARING + " : "", row & CLOSING ? "CLOSING + " : "",
               row & ATTACKING ? "ATTACKING" : "0");
        for (int index = 0; index < WEIGHTS; index++) {
            bool starts_line = index < FEATURES ? index % 13 == 0 : (index - FEATURES) % 12 == 0;
            printf("%s%5ld,", starts_line ? "\n       " : "", lround(tuning->weights[row][index]));
        }
        puts("},");
    }
    puts("}};\n// clang-format on");
}

static bool read_boards(Tuning *tuning, char **sizes, Error *error) {
    for (; *sizes; sizes++) {
        if (tuning->board_count == MOST_BOARDS) return error_set(error, "too many boards");
        Geometry *board = &tuning->boards[tuning->board_count++];
        *board = STANDARD_GEOMETRY;
        if (!geometry_parse_size(board, *sizes, "a board", error)) return false;
    }
    return true;
}

int main(int argc, char **argv) {
    static Tuning tuning = {.lock = PTHREAD_MUTEX_INITIALIZER};
    long long threads;
    Error error = {.text = "six numbers are needed"};
    if (argc < 7 || !text_to_integer(argv[1], "TRIALS", 0, INT32_MAX, &tuning.trials, &error) ||
        !text_to_integer(argv[2], "LEAST_PLY", 0, 30, &tuning.least_ply, &error) ||
        !text_to_integer(argv[3], "MOST_PLY", tuning.least_ply, 30, &tuning.most_ply, &error) ||
        !text_to_integer(argv[4], "STEP", 0, 1000, &tuning.step_per_mille, &error) ||
        !text_to_integer(argv[5], "SEED", 0, INT32_MAX, &tuning.seed, &error) ||
        !text_to_integer(argv[6], "THREADS", 1, MAX_THREADS, &threads, &error) ||
        !read_boards(&tuning, argv + 7, &error)) {
        fprintf(stderr,
                "tuner: %s\nUsage: tuner TRIALS LEAST_PLY MOST_PLY STEP SEED THREADS [WxH...]\n",
                error.text);
        return 2;
    }
    const Weights *fitted = tuning.board_count ? &GENERAL_WEIGHTS : &STANDARD_WEIGHTS;
    for (int row = 0; row < WEIGHT_ROWS; row++)
        for (int index = 0; index < WEIGHTS; index++)
            tuning.weights[row][index] = fitted->rows[row][index];

    pthread_t others[MAX_THREADS];
    int started = 0;
    while (started < threads - 1 && !pthread_create(&others[started], NULL, run_trials, &tuning))
        started++;
    run_trials(&tuning);
    while (started) pthread_join(others[--started], NULL);
    print_weights(&tuning);
    return 0;
}
