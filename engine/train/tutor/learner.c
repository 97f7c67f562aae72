#include "train/tutor/learner.h"

#include <math.h>
#include <string.h>

enum { BATCH = 1024, WEIGHT_COUNT = sizeof(FloatGuide) / sizeof(float) };
enum { ODDS, YES_COST, NO_COST };

static const float MEAN_MEMORY = 0.9F, SQUARE_MEMORY = 0.99F;
static const float LEAST_SPREAD = 0.05F, WEIGHT_DECAY = 0.01F, FAMILY_SHARE = 0.6F;
/* Within these, two gates together and any other weight fit the engine's integers. */
static const float MOST_GATE = 0.9F, MOST_WEIGHT = 15;
static const float COST_WEIGHT = 0.1F;
static const float FULL = (float)GUIDE_FULL_UNIT / (1 << GUIDE_UNIT_BITS);

typedef float Units[GUIDE_UNITS];

enum { ROWS = WEIGHT_COUNT / GUIDE_UNITS };
#define ROW_OF(member) (offsetof(FloatGuide, member) / sizeof(Units))

typedef struct {
    _Alignas(64) Units above[MAX_CELLS]; /* the state that came down to each cell */
    Units columns[MAX_SIDE], pool, hidden;
    float outputs[GUIDE_OUTPUTS];
} Pass;

/* Unless told that rows never overlap, and not to unroll first, GCC vectorises these loops badly.
 */
#ifdef __clang__
#define EACH_UNIT for (int unit = 0; unit < GUIDE_UNITS; unit++)
#else
#define EACH_UNIT                                                                                  \
    _Pragma("GCC ivdep") _Pragma("GCC unroll 1") for (int unit = 0; unit < GUIDE_UNITS; unit++)
#endif

/* The learner keeps the hidden weights input by input. The engine wants them in pairs. */
static Units *hidden_rows(FloatGuide *guide, int head) { return (Units *)guide->hidden[head]; }

static size_t engine_index(size_t index) {
    size_t first = offsetof(FloatGuide, hidden) / sizeof(float), pair = 2 * GUIDE_UNITS;
    if (index < first || index >= offsetof(FloatGuide, outputs) / sizeof(float)) return index;
    return index - (index - first) % pair + index % GUIDE_UNITS * 2 +
           (index - first) / GUIDE_UNITS % 2;
}

static bool is_gate(size_t index) {
    return index < offsetof(FloatGuide, places) / sizeof(float) && index / GUIDE_UNITS % 2;
}

static bool is_dense(size_t index) { return index >= offsetof(FloatGuide, hidden) / sizeof(float); }

static float scale_of(size_t index) {
    return (float)(1 << (is_gate(index)    ? GUIDE_GATE_BITS
                         : is_dense(index) ? GUIDE_WEIGHT_BITS
                                           : GUIDE_UNIT_BITS));
}

/* Gates start wide open, and all kinds of cell alike, so that those which never occur do no harm.
 */
void learner_init(Learner *learner, const GuideNetwork *network, Random *random) {
    float *weights = (float *)&learner->weights;
    for (size_t i = 0; i < WEIGHT_COUNT; i++) {
        float noise = (float)random_below(random, 2001) / 1000 - 1;
        bool is_term = i < offsetof(FloatGuide, places) / sizeof(float);
        if (network)
            weights[i] = (float)((const int16_t *)network)[engine_index(i)] / scale_of(i);
        else
            weights[i] = is_gate(i)    ? 0.45F
                         : is_term     ? 0
                         : is_dense(i) ? noise / 8
                                       : noise / 16 + 0.02F;
    }
}

void learner_quantise(const Learner *learner, GuideNetwork *network) {
    for (size_t i = 0; i < WEIGHT_COUNT; i++) {
        float weight = ((const float *)&learner->weights)[i] * scale_of(i);
        ((int16_t *)network)[engine_index(i)] =
            (int16_t)lroundf(fmaxf(-INT16_MAX, fminf(INT16_MAX, weight)));
    }
}

/* A side's term for a cell, and after it the gate. */
static Units *cell_rows(FloatGuide *guide, const GuideLesson *lesson, ColumnSketch column,
                        int height, int side) {
    return guide->cells[tier_of(height, lesson->head & 1)][(column.room - height) & 1][side]
                       [lesson->kinds[column.playable_bit + height][side]];
}

static float *place_row(FloatGuide *guide, ColumnSketch column) {
    return guide->places[room_row(column.room)][column.edge];
}

static float *top_row(FloatGuide *guide, const GuideLesson *lesson, ColumnSketch column) {
    return guide->tops[lesson->head & 1][room_row(column.room)][column.run];
}

static Units *context_rows(FloatGuide *guide, const GuideLesson *lesson, int fact) {
    return fact < FACTS ? guide->facts[lesson->facts[fact]] : guide->heads[lesson->head];
}

static void forward(FloatGuide *guide, const GuideLesson *lesson, Pass *pass) {
    Units context = {0};
    EACH_UNIT pass->pool[unit] = pass->hidden[unit] = 0;
    for (int fact = 0; fact <= FACTS; fact++) {
        Units *rows = context_rows(guide, lesson, fact);
        EACH_UNIT context[unit] += rows[0][unit], pass->hidden[unit] += rows[1][unit];
    }
    for (int i = 0; i < lesson->column_count; i++) {
        ColumnSketch column = lesson->columns[i];
        Units state = {0};
        for (int height = column.room - 1; height >= 0; height--) {
            Units *a = cell_rows(guide, lesson, column, height, 0),
                  *b = cell_rows(guide, lesson, column, height, 1);
            float *above = pass->above[column.playable_bit + height];
            EACH_UNIT {
                above[unit] = state[unit];
                state[unit] = state[unit] * (a[1][unit] + b[1][unit]) + a[0][unit] + b[0][unit];
            }
        }
        const float *place = place_row(guide, column), *top = top_row(guide, lesson, column);
        EACH_UNIT {
            pass->columns[i][unit] = state[unit] + place[unit] + top[unit] + context[unit];
            pass->pool[unit] += fmaxf(0, fminf(FULL, pass->columns[i][unit]));
        }
    }
    Units *rows = hidden_rows(guide, lesson->head), hidden;
    EACH_UNIT hidden[unit] = pass->hidden[unit];
    for (int input = 0; input < GUIDE_UNITS; input++)
        EACH_UNIT hidden[unit] += pass->pool[input] * rows[input][unit];
    EACH_UNIT pass->hidden[unit] = fmaxf(0, hidden[unit]);
    for (int output = 0; output < GUIDE_OUTPUTS; output++) {
        float sum = 0;
        EACH_UNIT sum += pass->hidden[unit] * guide->outputs[lesson->head][output][unit];
        pass->outputs[output] = sum;
    }
}

static void backward_column(Learner *learner, const GuideLesson *lesson, const Pass *pass, int i,
                            Units error) {
    FloatGuide *guide = &learner->weights, *gradient = &learner->gradient;
    ColumnSketch column = lesson->columns[i];
    float *place = place_row(gradient, column), *top = top_row(gradient, lesson, column);
    EACH_UNIT place[unit] += error[unit], top[unit] += error[unit];
    for (int height = 0; height < column.room; height++) {
        Units *a = cell_rows(guide, lesson, column, height, 0),
              *b = cell_rows(guide, lesson, column, height, 1);
        Units *to_a = cell_rows(gradient, lesson, column, height, 0),
              *to_b = cell_rows(gradient, lesson, column, height, 1);
        const float *above = pass->above[column.playable_bit + height];
        EACH_UNIT {
            float of_term = error[unit], of_gate = of_term * above[unit];
            to_a[0][unit] += of_term, to_b[0][unit] += of_term;
            to_a[1][unit] += of_gate, to_b[1][unit] += of_gate;
            error[unit] = of_term * (a[1][unit] + b[1][unit]);
        }
    }
}

static void backward(Learner *learner, const GuideLesson *lesson, const Pass *pass,
                     const float errors[GUIDE_OUTPUTS]) {
    FloatGuide *guide = &learner->weights, *gradient = &learner->gradient;
    Units hidden = {0}, pool, context = {0};
    for (int output = 0; output < GUIDE_OUTPUTS; output++) EACH_UNIT {
            gradient->outputs[lesson->head][output][unit] += errors[output] * pass->hidden[unit];
            hidden[unit] += errors[output] * guide->outputs[lesson->head][output][unit];
        }
    EACH_UNIT hidden[unit] = pass->hidden[unit] > 0 ? hidden[unit] : 0;
    Units *rows = hidden_rows(guide, lesson->head), *to_rows = hidden_rows(gradient, lesson->head);
    for (int input = 0; input < GUIDE_UNITS; input++) {
        float sum = 0;
        EACH_UNIT {
            to_rows[input][unit] += hidden[unit] * pass->pool[input];
            sum += hidden[unit] * rows[input][unit];
        }
        pool[input] = sum;
    }
    for (int i = 0; i < lesson->column_count; i++) {
        Units error;
        EACH_UNIT {
            float value = pass->columns[i][unit];
            error[unit] = pool[unit] * (float)((value > 0) & (value < FULL));
            context[unit] += error[unit];
        }
        backward_column(learner, lesson, pass, i, error);
    }
    for (int fact = 0; fact <= FACTS; fact++) {
        Units *to = context_rows(gradient, lesson, fact);
        EACH_UNIT to[0][unit] += context[unit], to[1][unit] += hidden[unit];
    }
}

/* Rows that should be much alike have the same family: a kind of cell at any height, and a head's
 * weights for any deadline. A step moves each family as one, and then each row by itself, so a rare
 * row learns from its commoner relatives. A row with none is its own family. */
static size_t family_of(size_t row) {
    size_t tier = ROW_OF(cells[1]), hidden = ROW_OF(hidden), outputs = ROW_OF(outputs);
    if (row < ROW_OF(places)) return row % tier;
    if (row < hidden) return row;
    if (row < outputs) return hidden + (row - hidden) % (4 * GUIDE_UNITS);
    return outputs + (row - outputs) % (4 * GUIDE_OUTPUTS);
}

/* Turns a row of gradients into Adam's step. */
static void adam(Moments *moments, size_t row, float *gradient) {
    float *mean = ((Units *)&moments->mean)[row], *square = ((Units *)&moments->square)[row];
    EACH_UNIT {
        mean[unit] += (1 - MEAN_MEMORY) * (gradient[unit] - mean[unit]);
        square[unit] += (1 - SQUARE_MEMORY) * (gradient[unit] * gradient[unit] - square[unit]);
        gradient[unit] = mean[unit] / (sqrtf(square[unit]) + LEAST_SPREAD);
    }
}

static void step(Learner *learner, float rate) {
    Units *weights = (Units *)&learner->weights, *own = (Units *)&learner->gradient;
    Units *common = (Units *)&learner->family_gradient;
    for (size_t row = 0; row < ROWS; row++) {
        float *sum = common[family_of(row)];
        bool is_first = family_of(row) == row;
        EACH_UNIT sum[unit] = (is_first ? 0 : sum[unit]) + own[row][unit];
    }
    for (size_t row = 0; row < ROWS; row++) {
        bool gates = is_gate(row * GUIDE_UNITS);
        float most = gates ? MOST_GATE : MOST_WEIGHT, keep = gates ? 1 : 1 - rate * WEIGHT_DECAY;
        const float *shared = common[family_of(row)];
        if (family_of(row) == row) adam(&learner->of_families, row, common[row]);
        adam(&learner->of_rows, row, own[row]);
        EACH_UNIT {
            float weight = keep * weights[row][unit] - rate * (FAMILY_SHARE * shared[unit] +
                                                               (1 - FAMILY_SHARE) * own[row][unit]);
            weights[row][unit] = fmaxf(-most, fminf(most, weight));
            own[row][unit] = 0;
        }
    }
}

/* A proof takes the sum of its parts, so a cost that is too low is worse than one that is too high.
 * The plain mean would be ruled by a few outliers. This pulls towards the mean of square roots. */
static float cost_slope(float error) { return 3 * (1 - exp2f(fminf(-error, 6) / 2)); }

Losses learner_study(Learner *learner, Notebook *notebook, size_t count, float rate) {
    Losses losses = {0};
    const GuideLesson *next = notebook_draw(notebook);
    for (size_t done = 1; done <= count; done++) {
        const GuideLesson *lesson = next;
        next = notebook_draw(notebook);
        for (int line = 0; line < 4; line++) __builtin_prefetch((const char *)next + 64 * line);
        Pass pass;
        forward(&learner->weights, lesson, &pass);
        float chance = 1 / (1 + exp2f(fmaxf(-15, fminf(-pass.outputs[ODDS], 15))));
        float yes = lesson->chance, no = 1 - yes;
        float yes_error = pass.outputs[YES_COST] - lesson->yes_cost,
              no_error = pass.outputs[NO_COST] - lesson->no_cost;
        float errors[] = {chance - yes, yes * COST_WEIGHT * cost_slope(yes_error),
                          no * COST_WEIGHT * cost_slope(no_error)};
        backward(learner, lesson, &pass, errors);
        if (done % BATCH == 0) step(learner, rate);
        losses.surprise -= yes * log2f(chance) + no * log2f(1 - chance);
        losses.cost_error += yes * yes_error * yes_error + no * no_error * no_error;
    }
    return (Losses){losses.surprise / (double)count, sqrt(losses.cost_error / (double)count)};
}
