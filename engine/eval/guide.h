/* The guide, a network that tells the prover how likely a position is to reach a goal, and how many
 * nodes it will take to find out. README.md shows how its weights are used. All of it is in
 * integers, so every instruction set gives the same result. */
#ifndef EVAL_GUIDE_H
#define EVAL_GUIDE_H

#include "eval/sketch.h"

/* Odds and costs are binary logarithms, with this many steps to a doubling. */
enum { OCTAVE = 256 };

typedef struct {
    int odds;              /* that the side to move reaches its goal */
    int yes_cost, no_cost; /* in nodes, if it does and if it does not */
} Prediction;

enum { GUIDE_UNITS = 32, GUIDE_OUTPUTS = 3 };

/* The planes of a cell make one of these kinds for each side. */
enum { CELL_KINDS = 2 + 9 * 7 };
extern const uint8_t KIND_OF_PLANES[1 << PLANES];

/* A cell's tier is its height above the playable one. The lowest two also tell who is to move. */
enum { TIERS = 6 };

static inline int tier_of(int height, int closer_moves) {
    return height < 2 ? 2 * height + closer_moves : height == 2 ? 4 : 5;
}

static inline int room_row(int room) {
    return room <= GUIDE_ROOMS ? room - 1 : GUIDE_ROOMS - 1 - room % 2;
}

/* The weights, in integers for the engine and in floating point for their training. */
/* NOLINTBEGIN(bugprone-macro-parentheses): the argument is a type */
#define GUIDE_WEIGHTS(Weight)                                                                      \
    struct {                                                                                       \
        /* By tier, the parity of the cells above, and side; a term and a gate. */                 \
        _Alignas(64) Weight cells[TIERS][2][2][CELL_KINDS][2][GUIDE_UNITS];                        \
        Weight places[GUIDE_ROOMS][GUIDE_EDGES][GUIDE_UNITS];                                      \
        Weight tops[2][GUIDE_ROOMS][GUIDE_RUNS][GUIDE_UNITS];                                      \
        /* What is added to every column, and what to the hidden layer. */                         \
        Weight facts[FACT_ROWS][2][GUIDE_UNITS];                                                   \
        Weight heads[HEADS][2][GUIDE_UNITS];                                                       \
        /* The weights from two inputs lie side by side, as the vector instructions take them. */  \
        Weight hidden[HEADS][GUIDE_UNITS / 2][GUIDE_UNITS][2];                                     \
        Weight outputs[HEADS][GUIDE_OUTPUTS][GUIDE_UNITS];                                         \
    }
/* NOLINTEND(bugprone-macro-parentheses) */

typedef GUIDE_WEIGHTS(int16_t) GuideNetwork;

/* The bits after the point: of gates, of `hidden` and `outputs`, and of all else. */
enum { GUIDE_GATE_BITS = 14, GUIDE_WEIGHT_BITS = 11, GUIDE_UNIT_BITS = 9 };

/* Units are clipped here, so that those of MAX_SIDE columns add up within 16 bits. A hidden unit
 * may go as high as their sum. */
enum { GUIDE_FULL_UNIT = INT16_MAX / MAX_SIDE };

typedef Prediction Predict(const GuideNetwork *network, const Sketch *sketch);
Predict predict_portable, predict_avx2, predict_avx512, predict_neon;

typedef struct {
    const GuideNetwork *network;
    Predict *predict;
} Guide;

/* The file is this line, padded with zeros to 64 bytes, and then a GuideNetwork. */
#define GUIDE_HEADER "Fourfold guide 1\n"
enum { GUIDE_HEADER_BYTES = 64 };

/* The network that is built in. `kernel` names an instruction set that this processor has. */
Guide guide_built_in(const char *kernel);

#endif
