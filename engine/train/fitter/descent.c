#include "train/fitter/descent.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

enum {
    KEPT_EXAMPLES = 1 << 20,
    BATCH = 512,
    REPEATS = 8, /* how often the average example is learnt */
};

static const float FIRST_RATE = 0.005F, WEIGHT_DECAY = 0.01F;
static const float MEAN_MEMORY = 0.9F, SQUARE_MEMORY = 0.99F, LEAST_SPREAD = 0.01F;

typedef struct {
    Features features;
    float target; /* the expected result of the side to move */
} Example;

typedef struct {
    Network network, gradient;
    Network mean, square; /* of recent gradients */
    Random random;
    uint64_t seen;
    Example examples[KEPT_EXAMPLES];
} Descent;

/* The output starts at nothing, so the first games are the evaluation's own. */
static void randomise(Descent *descent) {
    for (int row = 0; row < NETWORK_ROWS; row++) {
        if (row >= HEAD_ROWS && (row - HEAD_ROWS) % ROWS_OF_HEAD == OUTPUT_ROW) continue;
        float reach = row < HEAD_ROWS ? 0.03F : 0.15F;
        for (int unit = 0; unit < UNITS; unit++)
            descent->network.rows[row][unit] =
                reach * ((float)random_below(&descent->random, 2001) / 1000 - 1);
    }
}

static void remember(Descent *descent, const Lesson *lesson, const Valuation *valuation) {
    static Position pos;
    LiveLines live;
    evaluation_prepare(&pos, &lesson->board, valuation);
    live_lines_init(&live, &pos);
    Example *example = &descent->examples[descent->seen++ % KEPT_EXAMPLES];
    features_extract(&live, &pos, evaluate(&pos, valuation), &example->features);
    example->target = (float)(position_mover(&pos) == CLOSER ? lesson->target : 1 - lesson->target);
}

static void add_row(float *restrict sum, const float *restrict row, float times) {
    for (int unit = 0; unit < UNITS; unit++) sum[unit] += times * row[unit];
}

/* A unit that did not fire passes nothing back. */
static void pass_back(float *passed, const float *errors, const float *active) {
    for (int unit = 0; unit < UNITS; unit++) passed[unit] = active[unit] > 0 ? errors[unit] : 0;
}

static void learn_column(Network *gradient, const Features *features, OpenColumn column,
                         const float *errors) {
    add_row(gradient->rows[top_row(features, column)], errors, 1);
    for (int height = 0; height < column.empty_cells; height++) {
        add_row(gradient->rows[cell_row(features, column, height, CHASER)], errors, 1);
        add_row(gradient->rows[cell_row(features, column, height, CLOSER)], errors, 1);
    }
}

/* Adds the gradient of the cross-entropy. */
static void learn(Descent *descent, const Example *example) {
    const Features *features = &example->features;
    Activations active;
    float error =
        (float)logistic(network_run(&descent->network, features, &active)) - example->target;
    float(*head)[UNITS] = descent->network.rows + head_row(features);
    float(*head_gradient)[UNITS] = descent->gradient.rows + head_row(features);
    add_row(head_gradient[OUTPUT_ROW], active.hidden, error);

    float hidden_slopes[UNITS], sum_errors[UNITS] = {0}, column_errors[UNITS];
    pass_back(hidden_slopes, head[OUTPUT_ROW], active.hidden);
    for (int row = 0; row < OUTPUT_ROW; row++)
        add_row(head_gradient[row], hidden_slopes, error * active.inputs[row]);
    for (int unit = 0; unit < UNITS; unit++)
        for (int row = 0; row < UNITS; row++)
            sum_errors[row] += error * hidden_slopes[unit] * head[row][unit];
    for (int i = 0; i < features->column_count; i++) {
        pass_back(column_errors, sum_errors, active.columns[i]);
        learn_column(&descent->gradient, features, features->columns[i], column_errors);
    }
}

/* Draws from the later half of all examples, or as much of it as is kept. */
static void learn_batch(Descent *descent, float rate) {
    uint64_t recent = descent->seen / 2 < KEPT_EXAMPLES ? descent->seen / 2 + 1 : KEPT_EXAMPLES;
    for (int i = 0; i < BATCH; i++) {
        uint64_t age = random_below(&descent->random, recent);
        learn(descent, &descent->examples[(descent->seen - 1 - age) % KEPT_EXAMPLES]);
    }
    for (int row = 0; row < NETWORK_ROWS; row++)
        for (int unit = 0; unit < UNITS; unit++) {
            float gradient = descent->gradient.rows[row][unit];
            float *mean = &descent->mean.rows[row][unit],
                  *square = &descent->square.rows[row][unit];
            float *weight = &descent->network.rows[row][unit];
            *mean = MEAN_MEMORY * *mean + (1 - MEAN_MEMORY) * gradient;
            *square = SQUARE_MEMORY * *square + (1 - SQUARE_MEMORY) * gradient * gradient;
            *weight -= rate * (*mean / (sqrtf(*square) + LEAST_SPREAD) + WEIGHT_DECAY * *weight);
        }
    descent->gradient = (Network){0};
}

static void print_network(const Network *network) {
    puts("    {{");
    for (int row = 0; row < NETWORK_ROWS; row++) {
        if (row == TOP_ROWS) puts("        /* tops */");
        if (row == CELL_ROWS) puts("        /* cells */");
        if (row == HEAD_ROWS) puts("        /* heads */");
        for (int unit = 0; unit < UNITS; unit++)
            printf("%s%6.3f", unit ? "," : "        {", network->rows[row][unit]);
        puts("},");
    }
    puts("    }},");
}

void fit_network(const Course *course, int index) {
    static Descent descent;
    static Lesson lessons[MAX_CELLS];
    memset(&descent, 0, sizeof descent);
    descent.random.state = course->seed;
    randomise(&descent);
    Manner manner = {.valuation = &FITTED_VALUATIONS[index], .network = &descent.network};
    for (long long round = 0; round < course->rounds; round++) {
        uint64_t seen_before = descent.seen;
        for (long long game = 0; game < course->games; game++) {
            int count = self_play(self_play_geometry(index, game), manner, course->nodes,
                                  &descent.random, lessons);
            for (int i = 0; i < count; i++) remember(&descent, &lessons[i], manner.valuation);
        }
        float rate = FIRST_RATE * (float)(course->rounds - round) / (float)course->rounds;
        for (uint64_t learnt = 0; learnt < REPEATS * (descent.seen - seen_before); learnt += BATCH)
            learn_batch(&descent, rate);
    }
    print_network(&descent.network);
}
