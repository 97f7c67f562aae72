#include "train/fitter/model.h"

#include <math.h>
#include <stddef.h>

static const float POLICY_WEIGHT = 0.1F;
static const float FULL = (float)FULL_UNIT / (1 << UNIT_BITS);
static const float MOST_LOGIT = 30; /* so that no sum of odds overflows */

/* Unless told that rows never overlap, and not to unroll first, GCC vectorises these loops badly.
 */
#ifdef __clang__
#define EACH_UNIT(count) for (int unit = 0; unit < (count); unit++)
#else
#define EACH_UNIT(count)                                                                           \
    _Pragma("GCC ivdep") _Pragma("GCC unroll 1") for (int unit = 0; unit < (count); unit++)
#endif
#define INLINE static inline __attribute__((always_inline))

void example_init(Example *example, const Lesson *lesson, const FeatureTables *features) {
    const Position *pos = &lesson->pos;
    Geometry geometry = pos->layout->geometry;
    *example = (Example){lesson->target,     lesson->choices, position_mover(pos),
                         phase_feature(pos), lesson->best,    .width = geometry.width};
    ExampleCell *cell = example->cells;
    for (int column = 0; column < geometry.width; column++) {
        int room = example->columns[column].room = pos->rooms[column];
        if (!room) continue;
        example->columns[column].first_cell = cell - example->cells;
        example->columns[column].room_feature = room_feature(pos, column);
        example->columns[column].edge_feature = edge_feature(pos, column);
        example->columns[column].run_feature = run_feature(pos, column);
        for (int height = 0; height < room; height++, cell++) {
            int row = geometry.height - room + height;
            for (Side side = CHASER; side <= CLOSER; side++)
                cell->prospects[side] = prospect_of(
                    features, position_count(pos, position_cell(pos, column) + height, side));
            for (Slope slope = LEVEL; slope < SLOPES; slope++)
                cell->patterns[slope] = pattern_of(
                    features, slope, pos->tracks[position_track(pos, slope, column, row)], column);
        }
    }
}

/* Starting and storing */

static float dice(Random *random) { return (float)random_below(random, 2001) / 1000 - 1; }

/* Gates start wide open, and all prospects and patterns alike, so that those which never occur do
 * no harm. */
void model_randomise(Model *model, Random *random) {
    float *weights = (float *)model, term[UNITS];
    for (size_t i = 0; i < sizeof *model / sizeof *weights; i++)
        weights[i] = &weights[i] < &model->places[0][0][0] ? 0 : 0.07F * dice(random);
    float(*cells)[2][UNITS] = (void *)model->cells;
    for (size_t i = 0; i < sizeof model->cells / sizeof *cells; i++)
        for (int unit = 0; unit < UNITS; unit++) {
            if (i % PROSPECTS == 0) term[unit] = 0.04F * dice(random);
            cells[i][0][unit] = term[unit];
            cells[i][1][unit] = 0.5F;
        }
}

#define IS_IN(type, member, byte) ((byte)-offsetof(type, member) < sizeof(((type *)0)->member))

/* For a weight so many bytes into a layer with `width` outputs: how far it moves, in weights. */
static ptrdiff_t interleaving(size_t byte, int width) {
    int input = (int)(byte / sizeof(int16_t)) / width,
        output = (int)(byte / sizeof(int16_t)) % width;
    return output + input % 2 * (1 - width);
}

/* Returns where a weight of the model lies in the network, and gives its scale there. */
static size_t place_of(size_t index, float *scale) {
    size_t byte = index * sizeof(int16_t);
    bool is_gate = IS_IN(Network, cells, byte) && index / UNITS % 2;
    *scale = (float)(1 << (is_gate ? GATE_BITS : UNIT_BITS));
    if (!IS_IN(Network, heads, byte)) return index;
    byte = (byte - offsetof(Network, heads)) % sizeof(NetworkHead);
    if (byte < offsetof(NetworkHead, first) || IS_IN(NetworkHead, policy_biases, byte))
        return index;
    *scale = 1 << WEIGHT_BITS;
    if (IS_IN(NetworkHead, first, byte))
        return index + interleaving(byte - offsetof(NetworkHead, first), HIDDEN);
    if (IS_IN(NetworkHead, second, byte))
        return index + interleaving(byte - offsetof(NetworkHead, second), HIDDEN);
    if (IS_IN(NetworkHead, policy, byte))
        return index + interleaving(byte - offsetof(NetworkHead, policy), UNITS);
    return index;
}

void model_quantise(const Model *model, Network *network) {
    for (size_t i = 0; i < sizeof *network / sizeof(int16_t); i++) {
        float scale;
        size_t place = place_of(i, &scale);
        ((int16_t *)network)[place] = (int16_t)lrintf(((const float *)model)[i] * scale);
    }
}

void model_restore(Model *model, const Network *network) {
    for (size_t i = 0; i < sizeof *network / sizeof(int16_t); i++) {
        float scale;
        size_t place = place_of(i, &scale);
        ((float *)model)[i] = (float)((const int16_t *)network)[place] / scale;
    }
}

/* Forwards, as eval/simd/forward.h */

typedef struct {
    _Alignas(64) float above[MAX_CELLS][UNITS]; /* the state that came down to each cell */
    float columns[MAX_SIDE][UNITS], pool[UNITS], wanted[UNITS];
    float first[HIDDEN], second[HIDDEN];
} Activations;

/* Where the weights of a cell are, counted in floats, both in the model and in its gradient. */
typedef struct {
    size_t sides[2], patterns[SLOPES];
} CellRows;

INLINE CellRows rows_of(const Model *model, const Example *example, Move column, int height) {
    const ExampleCell *cell = &example->cells[example->columns[column].first_cell + height];
    const float *weights = (const float *)model;
    int tier = at_most(height, HEIGHTS - 1);
    int timely = timely_side(height, example->columns[column].room);
    CellRows rows;
    for (Side side = CHASER; side <= CLOSER; side++)
        rows.sides[side] = model->cells[tier][timely][side][cell->prospects[side]][0] - weights;
    for (Slope slope = LEVEL; slope < SLOPES; slope++)
        rows.patterns[slope] = model->patterns[tier][timely][cell->patterns[slope]] - weights;
    return rows;
}

#define PLACE_OF(model, column) (model)->places[(column).room_feature][(column).edge_feature]
#define TOP_OF(model, mover, column)                                                               \
    (model)->tops[mover][(column).room_feature][(column).run_feature]

INLINE float dot(const float *a, const float *b, int count) {
    float sum = 0;
    EACH_UNIT(count) sum += a[unit] * b[unit];
    return sum;
}

INLINE void add_row(float *sum, const float *row, float times, int count) {
    EACH_UNIT(count) sum[unit] += times * row[unit];
}

static void run_column(const Model *model, const Example *example, Move column,
                       Activations *active) {
    const float *weights = (const float *)model;
    _Alignas(64) float state[UNITS] = {0};
    for (int height = example->columns[column].room - 1; height >= 0; height--) {
        CellRows rows = rows_of(model, example, column, height);
        const float *chasers = weights + rows.sides[CHASER],
                    *closers = weights + rows.sides[CLOSER];
        float *above = active->above[example->columns[column].first_cell + height];
        EACH_UNIT(UNITS) {
            above[unit] = state[unit];
            state[unit] = state[unit] * (chasers[UNITS + unit] + closers[UNITS + unit]) +
                          chasers[unit] + closers[unit] + weights[rows.patterns[LEVEL] + unit] +
                          weights[rows.patterns[RISING] + unit] +
                          weights[rows.patterns[FALLING] + unit];
        }
    }
    const float *place = PLACE_OF(model, example->columns[column]),
                *top = TOP_OF(model, example->mover, example->columns[column]);
    EACH_UNIT(UNITS)
    active->columns[column][unit] = fminf(fmaxf(state[unit] + place[unit] + top[unit], 0), FULL);
}

INLINE void run_layer(const float *inputs, int count, const float *biases, const float *weights,
                      int width, float least, float *outputs) {
    _Alignas(64) float sums[UNITS];
    EACH_UNIT(width) sums[unit] = biases[unit];
    for (int input = 0; input < count; input++, weights += width)
        add_row(sums, weights, inputs[input], width);
    EACH_UNIT(width) outputs[unit] = fmaxf(sums[unit], least);
}

/* Returns the log-odds. */
static float run(const Model *model, const Example *example, Activations *active) {
    const ModelHead *head = &model->heads[example->mover];
    EACH_UNIT(UNITS) active->pool[unit] = 0;
    for (Move column = 0; column < example->width; column++) {
        if (!example->columns[column].room) continue;
        run_column(model, example, column, active);
        add_row(active->pool, active->columns[column], 1, UNITS);
    }
    run_layer(active->pool, UNITS, head->first_biases[example->phase], *head->first, HIDDEN, 0,
              active->first);
    run_layer(active->first, HIDDEN, head->second_biases, *head->second, HIDDEN, 0, active->second);
    run_layer(active->first, HIDDEN, head->policy_biases, *head->policy, UNITS, -MOST_LOGIT,
              active->wanted);
    return dot(active->first, head->outputs[0], HIDDEN) +
           dot(active->second, head->outputs[1], HIDDEN);
}

/* Backwards */

/* `errors` are those of the column's units. A unit that was clipped passes nothing back. */
static void learn_column(const Model *model, const Example *example, Move column,
                         const Activations *active, float errors[UNITS], Model *gradient) {
    const float *weights = (const float *)model, *units = active->columns[column];
    float *sums = (float *)gradient;
    EACH_UNIT(UNITS) errors[unit] = units[unit] > 0 && units[unit] < FULL ? errors[unit] : 0;
    add_row(PLACE_OF(gradient, example->columns[column]), errors, 1, UNITS);
    add_row(TOP_OF(gradient, example->mover, example->columns[column]), errors, 1, UNITS);
    for (int height = 0; height < example->columns[column].room; height++) {
        CellRows rows = rows_of(model, example, column, height);
        size_t chasers = rows.sides[CHASER], closers = rows.sides[CLOSER];
        const float *above = active->above[example->columns[column].first_cell + height];
        /* The two diagonals may have the same pattern, so they need a loop each. */
        add_row(sums + rows.patterns[FALLING], errors, 1, UNITS);
        EACH_UNIT(UNITS) {
            sums[rows.patterns[LEVEL] + unit] += errors[unit];
            sums[rows.patterns[RISING] + unit] += errors[unit];
            sums[chasers + unit] += errors[unit];
            sums[closers + unit] += errors[unit];
            sums[chasers + UNITS + unit] += errors[unit] * above[unit];
            sums[closers + UNITS + unit] += errors[unit] * above[unit];
            errors[unit] *= weights[chasers + UNITS + unit] + weights[closers + UNITS + unit];
        }
    }
}

/* Adds to the gradient of a layer, and to the errors of its inputs. */
INLINE void learn_layer(const float *inputs, int count, const float *weights, int width,
                        const float *errors, float *of_biases, float *of_weights,
                        float *input_errors) {
    add_row(of_biases, errors, 1, width);
    for (int input = 0; input < count; input++, weights += width, of_weights += width) {
        add_row(of_weights, errors, inputs[input], width);
        input_errors[input] += dot(weights, errors, width);
    }
}

/* The gradient of the policy's cross-entropy, by each move's logit. */
static void policy_errors(const Example *example, const Activations *active,
                          float errors[MAX_SIDE]) {
    float total = 0;
    for (Move move = 0; move < example->width; move++) {
        errors[move] = 0;
        if (!(example->choices >> move & 1)) continue;
        float logit = dot(active->columns[move], active->wanted, UNITS);
        total += errors[move] = expf(fminf(fmaxf(logit, -MOST_LOGIT), MOST_LOGIT));
    }
    for (Move move = 0; move < example->width; move++)
        errors[move] = POLICY_WEIGHT * (errors[move] / total - (float)(move == example->best));
}

float model_learn(const Model *model, const Example *example, Model *gradient) {
    const ModelHead *head = &model->heads[example->mover];
    ModelHead *sums = &gradient->heads[example->mover];
    Activations active;
    float error = logistic(run(model, example, &active)) - example->target, move_errors[MAX_SIDE];
    policy_errors(example, &active, move_errors);

    _Alignas(64) float wanted[UNITS] = {0}, second[HIDDEN], first[HIDDEN], pool[UNITS] = {0};
    for (Move move = 0; move < example->width; move++)
        if (example->choices >> move & 1)
            add_row(wanted, active.columns[move], move_errors[move], UNITS);
    add_row(sums->outputs[0], active.first, error, HIDDEN);
    add_row(sums->outputs[1], active.second, error, HIDDEN);
    EACH_UNIT(HIDDEN) {
        first[unit] = error * head->outputs[0][unit];
        second[unit] = error * head->outputs[1][unit] * (float)(active.second[unit] > 0);
    }
    learn_layer(active.first, HIDDEN, *head->policy, UNITS, wanted, sums->policy_biases,
                *sums->policy, first);
    learn_layer(active.first, HIDDEN, *head->second, HIDDEN, second, sums->second_biases,
                *sums->second, first);
    EACH_UNIT(HIDDEN) first[unit] *= (float)(active.first[unit] > 0);
    learn_layer(active.pool, UNITS, *head->first, HIDDEN, first, sums->first_biases[example->phase],
                *sums->first, pool);
    for (Move column = 0; column < example->width; column++) {
        if (!example->columns[column].room) continue;
        _Alignas(64) float errors[UNITS];
        EACH_UNIT(UNITS) errors[unit] = pool[unit] + move_errors[column] * active.wanted[unit];
        learn_column(model, example, column, &active, errors, gradient);
    }
    return error;
}
