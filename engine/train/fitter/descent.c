#include "train/fitter/descent.h"

#include <math.h>

enum { KEPT_EXAMPLES = 1 << 21, BATCH = 1024 };

static const float MEAN_MEMORY = 0.9F, SQUARE_MEMORY = 0.99F, LEAST_SPREAD = 0.05F;
static const float WEIGHT_DECAY = 0.02F, POLICY_WEIGHT = 0.05F;
static const float FULL = (float)FULL_UNIT / (1 << UNIT_BITS);

/* A lesson's features. */
typedef struct {
    float target;
    uint16_t bias_row, choices;
    uint8_t mover, best, width;
    struct {
        uint16_t place_row, top_row;
        uint8_t room, first;
    } columns[MAX_SIDE];
    uint8_t prospects[MAX_CELLS][2]; /* of the empty cells; each column's start at its `first` */
} Example;

typedef float Row[UNITS];

typedef struct {
    _Alignas(64) Row rows[NETWORK_ROWS];
} Weights;

typedef struct {
    _Alignas(64) Row above[MAX_CELLS]; /* the state that came down to each cell */
    Row columns[MAX_SIDE], pool, hidden;
} Activations;

struct Descent {
    Weights weights, gradient;
    Weights mean, square; /* of recent gradients */
    Random random;
    uint64_t seen;
    Example examples[KEPT_EXAMPLES];
};

/* Unless told that rows never overlap, and not to unroll first, GCC vectorises these loops badly.
 */
#ifdef __clang__
#define EACH_UNIT for (int unit = 0; unit < UNITS; unit++)
#else
#define EACH_UNIT                                                                                  \
    _Pragma("GCC ivdep") _Pragma("GCC unroll 1") for (int unit = 0; unit < UNITS; unit++)
#endif

static bool is_gate(int row) { return row < PLACE_ROWS && (row - CELL_ROWS) % 2; }

/* Gates start wide open, and all prospects alike, so that those which never occur do no harm. */
Descent *descent_create(uint64_t seed) {
    Descent *descent = aligned_alloc(_Alignof(Descent), sizeof *descent);
    if (!descent) return NULL;
    descent->gradient = descent->mean = descent->square = (Weights){0};
    descent->random.state = seed;
    descent->seen = 0;
    Row *rows = descent->weights.rows;
    for (int row = 0; row < NETWORK_ROWS; row++)
        for (int unit = 0; unit < UNITS; unit++) {
            float dice = (float)random_below(&descent->random, 2001) / 1000 - 1;
            if (is_gate(row))
                rows[row][unit] = 0.5F;
            else if (row < PLACE_ROWS)
                rows[row][unit] = row % (2 * PROSPECTS) ? rows[row - 2][unit] : 0.04F * dice;
            else
                rows[row][unit] = 0.1F * dice;
        }
    return descent;
}

void descent_remember(Descent *descent, const Lesson *lesson, const Prospects *prospects) {
    const Position *pos = &lesson->pos;
    Example *example = &descent->examples[descent->seen++ % KEPT_EXAMPLES];
    *example = (Example){lesson->target,      bias_row(pos), lesson->choices,
                         position_mover(pos), lesson->best,  .width = pos->layout->geometry.width};
    for (int column = 0, count = 0; column < example->width; column++) {
        if (!pos->rooms[column]) continue;
        example->columns[column].place_row = place_row(pos, column);
        example->columns[column].top_row = top_row(pos, column);
        example->columns[column].room = pos->rooms[column];
        example->columns[column].first = count;
        for (int height = 0; height < pos->rooms[column]; height++, count++)
            for (Side side = CHASER; side <= CLOSER; side++)
                example->prospects[count][side] = prospect_of(
                    prospects, position_count(pos, position_cell(pos, column) + height, side));
    }
}

static int cell_row(const Example *example, Move column, int height, Side side) {
    return cell_rows(height, example->columns[column].room, side) +
           2 * example->prospects[example->columns[column].first + height][side];
}

static float dot(const Row a, const Row b) {
    float sum = 0;
    EACH_UNIT sum += a[unit] * b[unit];
    return sum;
}

static void add_row(Row sum, const Row row, float times) {
    EACH_UNIT sum[unit] += times * row[unit];
}

static void run_column(const Row *rows, const Example *example, Move column, Activations *active) {
    Row state = {0};
    for (int height = example->columns[column].room - 1; height >= 0; height--) {
        const Row *chasers = rows + cell_row(example, column, height, CHASER);
        const Row *closers = rows + cell_row(example, column, height, CLOSER);
        float *above = active->above[example->columns[column].first + height];
        EACH_UNIT {
            above[unit] = state[unit];
            state[unit] = state[unit] * (chasers[1][unit] + closers[1][unit]) + chasers[0][unit] +
                          closers[0][unit];
        }
    }
    const float *place = rows[example->columns[column].place_row],
                *top = rows[example->columns[column].top_row];
    EACH_UNIT active->columns[column][unit] =
        fminf(fmaxf(state[unit] + place[unit] + top[unit], 0), FULL);
}

/* As eval/simd/forward.h. Returns the log-odds. */
static float run(const Row *rows, const Example *example, Activations *active) {
    Row pool = {0}, hidden;
    for (Move column = 0; column < example->width; column++) {
        if (!example->columns[column].room) continue;
        run_column(rows, example, column, active);
        add_row(pool, active->columns[column], 1);
    }
    EACH_UNIT hidden[unit] = rows[example->bias_row][unit];
    for (int input = 0; input < UNITS; input++)
        add_row(hidden, rows[HIDDEN_ROWS + example->mover * UNITS + input], pool[input]);
    EACH_UNIT {
        active->pool[unit] = pool[unit];
        active->hidden[unit] = fmaxf(hidden[unit], 0);
    }
    return dot(active->hidden, rows[OUTPUT_ROWS + example->mover]);
}

/* `errors` are those of the column's units. A unit that was clipped passes nothing back. */
static void learn_column(Descent *descent, const Example *example, Move column,
                         const Activations *active, Row errors) {
    Row *gradient = descent->gradient.rows, *rows = descent->weights.rows;
    const float *units = active->columns[column];
    EACH_UNIT errors[unit] = units[unit] > 0 && units[unit] < FULL ? errors[unit] : 0;
    add_row(gradient[example->columns[column].place_row], errors, 1);
    add_row(gradient[example->columns[column].top_row], errors, 1);
    for (int height = 0; height < example->columns[column].room; height++) {
        int chasers = cell_row(example, column, height, CHASER),
            closers = cell_row(example, column, height, CLOSER);
        const float *above = active->above[example->columns[column].first + height];
        EACH_UNIT {
            gradient[chasers][unit] += errors[unit];
            gradient[closers][unit] += errors[unit];
            gradient[chasers + 1][unit] += errors[unit] * above[unit];
            gradient[closers + 1][unit] += errors[unit] * above[unit];
            errors[unit] *= rows[chasers + 1][unit] + rows[closers + 1][unit];
        }
    }
}

/* The gradient of the policy's cross-entropy, by each move's logit. */
static void policy_errors(const Row policy, const Example *example, const Activations *active,
                          float errors[MAX_SIDE]) {
    float total = 0;
    for (Move move = 0; move < example->width; move++)
        total += errors[move] =
            example->choices >> move & 1 ? expf(dot(active->columns[move], policy)) : 0;
    for (Move move = 0; move < example->width; move++)
        errors[move] = POLICY_WEIGHT * (errors[move] / total - (float)(move == example->best));
}

/* Adds the gradient of the cross-entropy, and returns the error of the expected result. */
static float learn(Descent *descent, const Example *example) {
    Row *gradient = descent->gradient.rows;
    const Row *rows = (const Row *)descent->weights.rows;
    int outputs = OUTPUT_ROWS + example->mover, policy = POLICY_ROWS + example->mover;
    Activations active;
    float error = logistic(run(rows, example, &active)) - example->target, move_errors[MAX_SIDE];
    policy_errors(rows[policy], example, &active, move_errors);

    Row hidden_errors, pool_errors, column_errors;
    add_row(gradient[outputs], active.hidden, error);
    EACH_UNIT hidden_errors[unit] = error * rows[outputs][unit] * (float)(active.hidden[unit] > 0);
    add_row(gradient[example->bias_row], hidden_errors, 1);
    for (int input = 0, row = HIDDEN_ROWS + example->mover * UNITS; input < UNITS; input++, row++) {
        add_row(gradient[row], hidden_errors, active.pool[input]);
        pool_errors[input] = dot(rows[row], hidden_errors);
    }
    for (Move column = 0; column < example->width; column++) {
        if (!example->columns[column].room) continue;
        add_row(gradient[policy], active.columns[column], move_errors[column]);
        EACH_UNIT column_errors[unit] =
            pool_errors[unit] + move_errors[column] * rows[policy][unit];
        learn_column(descent, example, column, &active, column_errors);
    }
    return error;
}

/* The bounds keep every weight, and the sum of two gates, within 16 bits. */
static void step(Descent *descent, float rate) {
    for (int row = 0; row < NETWORK_ROWS; row++) {
        float *weights = descent->weights.rows[row], *gradient = descent->gradient.rows[row];
        float *mean = descent->mean.rows[row], *square = descent->square.rows[row];
        float bound = is_gate(row) ? 0.99F : 8, rest = is_gate(row) ? 0.5F : 0;
        EACH_UNIT {
            mean[unit] += (1 - MEAN_MEMORY) * (gradient[unit] - mean[unit]);
            square[unit] += (1 - SQUARE_MEMORY) * (gradient[unit] * gradient[unit] - square[unit]);
            float change = mean[unit] / (sqrtf(square[unit]) + LEAST_SPREAD) +
                           WEIGHT_DECAY * (weights[unit] - rest);
            weights[unit] = fminf(fmaxf(weights[unit] - rate * change, -bound), bound);
            gradient[unit] = 0;
        }
    }
}

/* One of the later half of all examples, or of as much of it as is kept. */
static const Example *draw(Descent *descent) {
    uint64_t recent = descent->seen / 2 < KEPT_EXAMPLES ? descent->seen / 2 + 1 : KEPT_EXAMPLES;
    const Example *example =
        &descent->examples[(descent->seen - 1 - random_below(&descent->random, recent)) %
                           KEPT_EXAMPLES];
    for (size_t line = 0; line < sizeof *example; line += 64)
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
            float error = learn(descent, example);
            squares += error * error;
        }
    return squares / (float)learnt;
}

void descent_quantise(const Descent *descent, Network *network) {
    for (int row = 0; row < NETWORK_ROWS; row++) {
        int bits = is_gate(row) ? GATE_BITS : row >= HIDDEN_ROWS ? WEIGHT_BITS : UNIT_BITS;
        for (int unit = 0; unit < UNITS; unit++) {
            int16_t *weight = &network->rows[row][unit];
            if (row >= HIDDEN_ROWS && row < OUTPUT_ROWS) {
                int second = (row - HIDDEN_ROWS) % 2;
                weight = &network->rows[row - second + 2 * unit / UNITS][2 * unit % UNITS + second];
            }
            *weight = (int16_t)lrintf(descent->weights.rows[row][unit] * (float)(1 << bits));
        }
    }
}
