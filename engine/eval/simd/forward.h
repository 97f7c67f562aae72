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

enum { PARTS = UNITS * 2 / BYTES, LONGS = BYTES / 4 };

#define EACH_PART(count) _Pragma("GCC unroll 8") for (int part = 0; part < (count); part++)
#define INLINE static inline __attribute__((always_inline)) TARGET

INLINE const Shorts *row_at(const Evaluator *evaluator, int row) {
    return (const Shorts *)evaluator->network.rows[row];
}

INLINE int32_t total_of(Longs sums) {
    typedef uint32_t Quad __attribute__((vector_size(16)));
    Quad total = {0};
    EACH_PART (LONGS / 4)
        total += (Quad){sums[4 * part], sums[4 * part + 1], sums[4 * part + 2], sums[4 * part + 3]};
    total += (Quad){total[2], total[3], total[0], total[1]};
    return (int32_t)(total[0] + total[1]);
}

INLINE void pass_cell(const Evaluator *evaluator, uint32_t counts, int height, int room,
                      Shorts state[PARTS]) {
    const Prospects *prospects = &evaluator->prospects;
    const Shorts *chasers = row_at(evaluator, cell_rows(height, room, CHASER)) +
                            (size_t)prospect_of(prospects, (Count)counts) * 2 * PARTS;
    const Shorts *closers = row_at(evaluator, cell_rows(height, room, CLOSER)) +
                            (size_t)prospect_of(prospects, counts >> 16) * 2 * PARTS;
    EACH_PART (PARTS) {
        Shorts gate = chasers[PARTS + part] + closers[PARTS + part];
        state[part] =
            (Shorts)MULTIPLY(state[part] + state[part], gate) + (chasers[part] + closers[part]);
    }
}

/* From the top down, each cell scales what lies above it and adds its own term. */
INLINE void fold_column(const Evaluator *evaluator, const Position *pos, Move column,
                        Shorts state[PARTS]) {
    const uint32_t *counts = pos->counts + position_cell(pos, column);
    int room = pos->rooms[column];
    EACH_PART (PARTS) state[part] = (Shorts){0};
    for (int height = room - 1; height >= HEIGHTS - 1; height--)
        pass_cell(evaluator, counts[height], height, room, state);
    if (room > 1) pass_cell(evaluator, counts[1], 1, room, state);
    pass_cell(evaluator, counts[0], 0, room, state);
    EACH_PART (PARTS) state[part] += row_at(evaluator, place_row(pos, column))[part];
}

INLINE int centipawns(int32_t sum) {
    return (sum >> WEIGHT_BITS) * CENTIPAWNS_OF_LOG_ODDS / (1 << UNIT_BITS);
}

INLINE int run_head(const Evaluator *evaluator, const Position *pos, const Shorts pool[PARTS]) {
    typedef int16_t Halves __attribute__((vector_size(BYTES / 2), may_alias));
    const Halves *biases = (const Halves *)row_at(evaluator, bias_row(pos));
    const Halves *outputs = (const Halves *)row_at(evaluator, OUTPUT_ROWS + position_mover(pos));
    const Shorts *weights = row_at(evaluator, HIDDEN_ROWS + position_mover(pos) * UNITS);
    Longs hidden[2 * PARTS], output = {0};
    EACH_PART (2 * PARTS)
        hidden[part] = __builtin_convertvector(biases[part], Longs) << WEIGHT_BITS;
    for (int pair = 0; pair < UNITS / 2; pair++, weights += 2 * PARTS) {
        Shorts inputs = (Shorts)((Longs){0} + ((Longs)pool[pair / LONGS])[pair % LONGS]);
        EACH_PART (2 * PARTS) hidden[part] += (Longs)MULTIPLY_PAIRS(inputs, weights[part]);
    }
    EACH_PART (2 * PARTS) {
        Longs active = hidden[part] & ~(Longs)((SignedLongs)hidden[part] >> 31);
        output += (active >> WEIGHT_BITS) * __builtin_convertvector(outputs[part], Longs);
    }
    return centipawns(total_of(output));
}

TARGET int EVALUATE(const Evaluator *evaluator, Position *pos, const Accumulator *stale,
                    Accumulator *fresh, int policy[MAX_SIDE]) {
    const Shorts *policy_row = row_at(evaluator, POLICY_ROWS + position_mover(pos));
    Shorts pool[PARTS] = {0};
    for (Move column = 0; column < pos->layout->geometry.width; column++) {
        if (!pos->rooms[column]) continue;
        Shorts units[PARTS];
        if (pos->changed >> column & 1)
            fold_column(evaluator, pos, column, units);
        else
            EACH_PART (PARTS) units[part] = ((const Shorts *)stale->columns[column])[part];
        const Shorts *top = row_at(evaluator, top_row(pos, column));
        EACH_PART (PARTS) {
            ((Shorts *)fresh->columns[column])[part] = units[part];
            pool[part] += units[part] = (Shorts)CLIP(units[part] + top[part], FULL_UNIT);
        }
        if (!policy) continue;
        Longs sums = {0};
        EACH_PART (PARTS) sums += (Longs)MULTIPLY_PAIRS(units[part], policy_row[part]);
        policy[column] = centipawns(total_of(sums));
    }
    pos->changed = 0;
    return run_head(evaluator, pos, pool);
}
