/* The guide's forward pass, named PREDICT. It follows forward.h, and uses its vectors. */
#include "eval/guide.h"

enum { GUIDE_PARTS = GUIDE_UNITS * 2 / BYTES };

/* Turns eight planes of bits into a byte for each cell, by swapping ever smaller blocks: first so
 * that the planes become the bits of each byte, and then so that the bytes are in order. */
INLINE void transpose(const Sketch *sketch, uint64_t cells[4][PLANES]) {
    typedef uint64_t Plane __attribute__((vector_size(32), may_alias));
    static const uint64_t LOW[] = {0x5555555555555555, 0x3333333333333333, 0x0f0f0f0f0f0f0f0f,
                                   0x00ff00ff00ff00ff, 0x0000ffff0000ffff, 0x00000000ffffffff};
    Plane planes[PLANES];
    EACH_PART (PLANES) planes[part] = ((const Plane *)sketch->planes)[part];
    _Pragma("GCC unroll 6") for (int stage = 0; stage < 6; stage++) {
        int apart = 1 << stage % 3, shift = 1 << stage;
        EACH_PART (PLANES) {
            if (part & apart) continue;
            Plane swapped = (planes[part] >> shift ^ planes[part + apart]) & LOW[stage];
            planes[part] ^= swapped << shift;
            planes[part + apart] ^= swapped;
        }
    }
    EACH_PART (PLANES)
        for (int word = 0; word < 4; word++) cells[word][part] = planes[part][word];
}

typedef const uint8_t (*CellPlanes)[2 * 64];

INLINE void guide_cell(const GuideNetwork *network, CellPlanes cells, int bit, int tier, int parity,
                       Shorts state[GUIDE_PARTS]) {
    const Shorts *chasers =
        (const Shorts *)network->cells[tier][parity][0][KIND_OF_PLANES[cells[0][bit]]];
    const Shorts *closers =
        (const Shorts *)network->cells[tier][parity][1][KIND_OF_PLANES[cells[1][bit]]];
    EACH_PART (GUIDE_PARTS) {
        Shorts gate = chasers[GUIDE_PARTS + part] + closers[GUIDE_PARTS + part];
        state[part] =
            (Shorts)MULTIPLY(state[part] + state[part], gate) + (chasers[part] + closers[part]);
    }
}

/* From the top down, each cell scales what lies above it and adds its own term. */
INLINE void guide_column(const GuideNetwork *network, CellPlanes cells, ColumnSketch column,
                         int closer_moves, Shorts state[GUIDE_PARTS]) {
    int room = column.room, bit = column.playable_bit;
    EACH_PART (GUIDE_PARTS) state[part] = (Shorts){0};
    for (int height = room - 1; height > 2; height--)
        guide_cell(network, cells, bit + height, TIERS - 1, (room - height) & 1, state);
    if (room > 2) guide_cell(network, cells, bit + 2, tier_of(2, 0), room & 1, state);
    if (room > 1) guide_cell(network, cells, bit + 1, tier_of(1, closer_moves), ~room & 1, state);
    guide_cell(network, cells, bit, tier_of(0, closer_moves), room & 1, state);
    const Shorts *place = (const Shorts *)network->places[room_row(room)][column.edge];
    const Shorts *top = (const Shorts *)network->tops[closer_moves][room_row(room)][column.run];
    EACH_PART (GUIDE_PARTS) state[part] += place[part] + top[part];
}

INLINE Prediction guide_head(const GuideNetwork *network, int head, const Shorts *pool,
                             const Shorts *biases) {
    const Shorts *weights = (const Shorts *)network->hidden[head];
    Longs hidden[2 * GUIDE_PARTS];
    EACH_PART (2 * GUIDE_PARTS)
        hidden[part] = __builtin_convertvector(((const Halves *)biases)[part], Longs)
                       << GUIDE_WEIGHT_BITS;
    for (int pair = 0; pair < GUIDE_UNITS / 2; pair++, weights += 2 * GUIDE_PARTS) {
        Shorts inputs = (Shorts)((Longs){0} + ((Longs)pool[pair / LONGS])[pair % LONGS]);
        EACH_PART (2 * GUIDE_PARTS) hidden[part] += (Longs)MULTIPLY_PAIRS(inputs, weights[part]);
    }
    EACH_PART (2 * GUIDE_PARTS)
        hidden[part] =
            (hidden[part] & ~(Longs)((SignedLongs)hidden[part] >> 31)) >> GUIDE_WEIGHT_BITS;
    int outputs[GUIDE_OUTPUTS];
    _Pragma("GCC unroll 3") for (int output = 0; output < GUIDE_OUTPUTS; output++) {
        const Halves *row = (const Halves *)network->outputs[head][output];
        Longs sums = {0};
        EACH_PART (2 * GUIDE_PARTS)
            sums += hidden[part] * __builtin_convertvector(row[part], Longs);
        outputs[output] = total_of(sums) / ((1 << (GUIDE_WEIGHT_BITS + GUIDE_UNIT_BITS)) / OCTAVE);
    }
    return (Prediction){outputs[0], outputs[1], outputs[2]};
}

TARGET Prediction PREDICT(const GuideNetwork *network, const Sketch *sketch) {
    _Alignas(64) uint64_t cells[4][PLANES];
    transpose(sketch, cells);
    Shorts context[2 * GUIDE_PARTS], pool[GUIDE_PARTS] = {0};
    EACH_PART (2 * GUIDE_PARTS) {
        context[part] = ((const Shorts *)network->heads[sketch->head])[part];
        for (int fact = 0; fact < FACTS; fact++)
            context[part] += ((const Shorts *)network->facts[sketch->facts[fact]])[part];
    }
    for (int column = 0; column < sketch->column_count; column++) {
        Shorts state[GUIDE_PARTS];
        guide_column(network, (CellPlanes)cells, sketch->columns[column], sketch->head & 1, state);
        EACH_PART (GUIDE_PARTS)
            pool[part] += (Shorts)CLIP(state[part] + context[part], GUIDE_FULL_UNIT);
    }
    return guide_head(network, sketch->head, pool, context + GUIDE_PARTS);
}
