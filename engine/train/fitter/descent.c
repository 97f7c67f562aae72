#include "train/fitter/descent.h"

#include <math.h>
#include <string.h>

#include "train/fitter/model.h"

enum { KEPT_EXAMPLES = 1 << 22, BATCH = 2048 };

static const float MEAN_MEMORY = 0.9F, SQUARE_MEMORY = 0.99F, LEAST_SPREAD = 0.07F;
static const float WEIGHT_DECAY = 0.02F;
/* Most patterns are rare, so at the full rate they learn single games by heart. */
static const float PATTERN_RATE = 0.25F;

struct Descent {
    Model weights, gradient;
    Model mean, square; /* of recent gradients */
    Network network;
    Random random;
    uint64_t seen, capacity;
    Example examples[];
};

Descent *descent_create(uint64_t seed, const Network *start, double most_lessons) {
    size_t capacity = (size_t)fmin(most_lessons, KEPT_EXAMPLES); /* a multiple of 64 */
    Descent *descent = aligned_alloc(64, sizeof *descent + capacity * sizeof(Example));
    if (!descent) return NULL;
    memset(descent, 0, sizeof *descent);
    descent->random.state = seed;
    descent->capacity = capacity;
    if (start)
        model_restore(&descent->weights, start);
    else
        model_randomise(&descent->weights, &descent->random);
    return descent;
}

void descent_remember(Descent *descent, const Lesson *lesson, const FeatureTables *features) {
    example_init(&descent->examples[descent->seen++ % descent->capacity], lesson, features);
}

/* Moves `count` weights from `first` on, which decay towards `rest` and stay within `bound`. */
static void adjust(Descent *descent, const float *first, size_t count, float rate, float rest,
                   float bound) {
    size_t start = first - (float *)&descent->weights;
    float *restrict weights = (float *)&descent->weights + start;
    float *restrict gradient = (float *)&descent->gradient + start;
    float *restrict mean = (float *)&descent->mean + start;
    float *restrict square = (float *)&descent->square + start;
    for (size_t i = 0; i < count; i++) {
        mean[i] += (1 - MEAN_MEMORY) * (gradient[i] - mean[i]);
        square[i] += (1 - SQUARE_MEMORY) * (gradient[i] * gradient[i] - square[i]);
        float change =
            mean[i] / (sqrtf(square[i]) + LEAST_SPREAD) + WEIGHT_DECAY * (weights[i] - rest);
        weights[i] = fminf(fmaxf(weights[i] - rate * change, -bound), bound);
        gradient[i] = 0;
    }
}

/* The bounds keep every weight, and the sum of two gates, within 16 bits. */
static void step(Descent *descent, float rate) {
    Model *model = &descent->weights;
    float(*cells)[2][UNITS] = (void *)model->cells;
    for (size_t i = 0; i < sizeof model->cells / sizeof *cells; i++) {
        adjust(descent, cells[i][0], UNITS, rate, 0, 8);
        adjust(descent, cells[i][1], UNITS, rate, 0.5F, 0.99F);
    }
    adjust(descent, (float *)model->patterns, sizeof model->patterns / sizeof(float),
           PATTERN_RATE * rate, 0, 8);
    adjust(descent, (float *)model->places,
           (sizeof *model - offsetof(Model, places)) / sizeof(float), rate, 0, 8);
}

/* One of the later two thirds of all examples, or of as much of them as is kept. */
static const Example *draw(Descent *descent) {
    uint64_t recent = 2 * descent->seen / 3 + 1;
    if (recent > descent->capacity) recent = descent->capacity;
    uint64_t number = descent->seen - 1 - random_below(&descent->random, recent);
    const Example *example = &descent->examples[number % descent->capacity];
    for (size_t line = 0; line < sizeof *example * 2 / 3; line += 64)
        __builtin_prefetch((const char *)example + line);
    return example;
}

float descent_learn(Descent *descent, uint64_t count, float rate) {
    float squares = 0;
    uint64_t learnt = 0;
    for (const Example *next = draw(descent); learnt < count; step(descent, rate))
        for (int i = 0; i < BATCH; i++, learnt++) {
            const Example *example = next;
            next = draw(descent);
            float error = model_learn(&descent->weights, example, &descent->gradient);
            squares += error * error;
        }
    return squares / (float)learnt;
}

const Network *descent_quantise(Descent *descent) {
    model_quantise(&descent->weights, &descent->network);
    return &descent->network;
}
