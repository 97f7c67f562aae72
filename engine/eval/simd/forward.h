/* The network's forward pass. The file that includes it has defined, for its instruction set:
 *
 *   EVALUATE, TARGET      the function's name, and its attributes
 *   BYTES                 the size of a vector
 *   MULTIPLY(a, b)        (a * b + 2^14) >> 15 in each lane of 16 bits
 *   MULTIPLY_PAIRS(a, b)  a[2i] * b[2i] + a[2i + 1] * b[2i + 1] in each lane of 32
 *   CLIP(a, most)         each lane brought within 0 and `most`
 *
 * Lanes are unsigned, so that a sum which overflows wraps, and alike everywhere. */
#include "eval/evaluation.h"

typedef uint16_t Shorts __attribute__((vector_size(BYTES), may_alias));
typedef uint32_t Longs __attribute__((vector_size(BYTES), may_alias));
typedef int32_t SignedLongs __attribute__((vector_size(BYTES)));
typedef int16_t Halves __attribute__((vector_size(BYTES / 2), may_alias));

enum { PARTS = UNITS * 2 / BYTES, LONGS = BYTES / 4 };

#define EACH_PART(count) _Pragma("GCC unroll 8") for (int part = 0; part < (count); part++)
#define INLINE static inline __attribute__((always_inline)) TARGET

INLINE int32_t total_of(Longs sums) {
    typedef uint32_t Quad __attribute__((vector_size(16)));
    Quad total = {0};
    EACH_PART (LONGS / 4)
        total += (Quad){sums[4 * part], sums[4 * part + 1], sums[4 * part + 2], sums[4 * part + 3]};
    total += (Quad){total[2], total[3], total[0], total[1]};
    return (int32_t)(total[0] + total[1]);
}

/* A column from its playable cell up. */
typedef struct {
    const uint32_t *counts;
    const uint64_t *tracks[SLOPES];
    Move column;
} ColumnView;

INLINE void pass_cell(const Evaluator *evaluator, ColumnView view, int height, int tier, int timely,
                      Shorts state[PARTS]) {
    const Network *network = evaluator->network;
    const FeatureTables *features = &evaluator->features;
    const Shorts *sides[2], *patterns[SLOPES];
    EACH_PART (2)
        sides[part] = (const Shorts *)network->cells[tier][timely][part][prospect_of(
            features, (Count)(view.counts[height] >> 16 * part))];
    EACH_PART (SLOPES)
        patterns[part] = (const Shorts *)network->patterns[tier][timely][pattern_of(
            features, part, view.tracks[part][height], view.column)];
    EACH_PART (PARTS) {
        Shorts gate = sides[CHASER][PARTS + part] + sides[CLOSER][PARTS + part];
        Shorts term = sides[CHASER][part] + sides[CLOSER][part] + patterns[LEVEL][part] +
                      patterns[RISING][part] + patterns[FALLING][part];
        state[part] = (Shorts)MULTIPLY(state[part] + state[part], gate) + term;
    }
}

/* From the top down, each cell scales what lies above it and adds its own term. */
INLINE void fold_column(const Evaluator *evaluator, const Position *pos, Move column,
                        Shorts state[PARTS]) {
    int room = pos->rooms[column], row = pos->layout->geometry.height - room;
    ColumnView view = {pos->counts + position_cell(pos, column), .column = column};
    EACH_PART (SLOPES) view.tracks[part] = pos->tracks + position_track(pos, part, column, row);
    EACH_PART (PARTS) state[part] = (Shorts){0};
    int height = room - 1;
    /* Two cells a turn, since then each has a fixed side for which it is timely. */
    for (; height >= HEIGHTS; height -= 2) {
        pass_cell(evaluator, view, height, HEIGHTS - 1, CLOSER, state);
        pass_cell(evaluator, view, height - 1, HEIGHTS - 1, CHASER, state);
    }
    if (height == 2) pass_cell(evaluator, view, 2, 2, CLOSER, state);
    if (room > 1) pass_cell(evaluator, view, 1, 1, timely_side(1, room), state);
    pass_cell(evaluator, view, 0, 0, timely_side(0, room), state);
    const int16_t *place =
        evaluator->network->places[room_feature(pos, column)][edge_feature(pos, column)];
    EACH_PART (PARTS) state[part] += ((const Shorts *)place)[part];
}

INLINE int centipawns(int32_t sum) {
    return (sum >> WEIGHT_BITS) * CENTIPAWNS_OF_LOG_ODDS / (1 << UNIT_BITS);
}

/* `sums` get the `width` outputs of a layer with `count` inputs, at UNIT_BITS + WEIGHT_BITS. */
INLINE void run_layer(const Shorts *inputs, int count, const int16_t *biases, const void *weights,
                      int width, Longs *sums) {
    typedef uint32_t Pair __attribute__((may_alias));
    const Shorts *row = weights;
    EACH_PART (width / LONGS)
        sums[part] = __builtin_convertvector(((const Halves *)biases)[part], Longs) << WEIGHT_BITS;
    _Pragma("GCC unroll 4") for (int pair = 0; pair < count / 2; pair++, row += width / LONGS) {
        Shorts both = (Shorts)((Longs){0} + ((const Pair *)inputs)[pair]);
        EACH_PART (width / LONGS) sums[part] += (Longs)MULTIPLY_PAIRS(both, row[part]);
    }
}

/* Runs a hidden layer, and adds what its units say of the result to `value`. */
INLINE void run_hidden(const Shorts *inputs, int count, const int16_t *biases, const void *weights,
                       const int16_t *outputs, Shorts *units, Longs *value) {
    Longs sums[HIDDEN / LONGS];
    run_layer(inputs, count, biases, weights, HIDDEN, sums);
    EACH_PART (HIDDEN / LONGS) {
        Longs active = (sums[part] & ~(Longs)((SignedLongs)sums[part] >> 31)) >> WEIGHT_BITS;
        Longs is_over = (Longs)((SignedLongs)active > INT16_MAX);
        active = (active | is_over) & INT16_MAX;
        ((Halves *)units)[part] = __builtin_convertvector(active, Halves);
        *value += active * __builtin_convertvector(((const Halves *)outputs)[part], Longs);
    }
}

/* The whole board decides what to look for in a column. */
INLINE void run_policy(const NetworkHead *head, const Position *pos, const Shorts *hidden,
                       Shorts columns[MAX_SIDE][PARTS], int policy[MAX_SIDE]) {
    Longs sums[UNITS / LONGS];
    Shorts wanted[PARTS];
    run_layer(hidden, HIDDEN, head->policy_biases, head->policy, UNITS, sums);
    EACH_PART (UNITS / LONGS)
        ((Halves *)wanted)[part] = __builtin_convertvector(sums[part] >> UNIT_BITS, Halves);
    for (Move column = 0; column < pos->layout->geometry.width; column++) {
        if (!pos->rooms[column]) continue;
        Longs logit = {0};
        EACH_PART (PARTS) logit += (Longs)MULTIPLY_PAIRS(columns[column][part], wanted[part]);
        policy[column] = centipawns(total_of(logit));
    }
}

TARGET int EVALUATE(const Evaluator *evaluator, Position *pos, const Accumulator *stale,
                    Accumulator *fresh, int policy[MAX_SIDE]) {
    Side mover = position_mover(pos);
    Shorts columns[MAX_SIDE][PARTS], sum[PARTS] = {0}, pool[PARTS];
    for (Move column = 0; column < pos->layout->geometry.width; column++) {
        if (!pos->rooms[column]) continue;
        Shorts units[PARTS];
        if (pos->changed >> column & 1)
            fold_column(evaluator, pos, column, units);
        else
            EACH_PART (PARTS) units[part] = ((const Shorts *)stale->columns[column])[part];
        const Shorts *top = (const Shorts *)evaluator->network
                                ->tops[mover][room_feature(pos, column)][run_feature(pos, column)];
        EACH_PART (PARTS) {
            ((Shorts *)fresh->columns[column])[part] = units[part];
            sum[part] += columns[column][part] = (Shorts)CLIP(units[part] + top[part], FULL_UNIT);
        }
    }
    pos->changed = 0;
    EACH_PART (PARTS) pool[part] = sum[part];

    const NetworkHead *head = &evaluator->network->heads[mover];
    Shorts first[HIDDEN * 2 / BYTES], second[HIDDEN * 2 / BYTES];
    Longs value = {0};
    run_hidden(pool, UNITS, head->first_biases[phase_feature(pos)], head->first, head->outputs[0],
               first, &value);
    run_hidden(first, HIDDEN, head->second_biases, head->second, head->outputs[1], second, &value);
    if (policy) run_policy(head, pos, first, columns, policy);
    return centipawns(total_of(value));
}
