/* The network's weights, and the file that stores them. README.md shows how they are used. */
#ifndef EVAL_NETWORK_H
#define EVAL_NETWORK_H

#include "eval/features.h"

enum { UNITS = 64, HIDDEN = 32 };

/* The weights, in integers for the engine and in floating point for their training. In integers, a
 * layer has the weights from two inputs side by side, as the vector instructions take them. */
/* NOLINTBEGIN(bugprone-macro-parentheses): the argument is a type */
#define HEAD_WEIGHTS(Weight)                                                                       \
    struct {                                                                                       \
        Weight first_biases[PHASES][HIDDEN], second_biases[HIDDEN];                                \
        Weight first[UNITS][HIDDEN], second[HIDDEN][HIDDEN], outputs[2][HIDDEN];                   \
        Weight policy_biases[UNITS], policy[HIDDEN][UNITS];                                        \
    }
#define NETWORK_WEIGHTS(Weight, Head)                                                              \
    struct {                                                                                       \
        /* By height, by whose timely cell it is, and by side; a term and a gate. */               \
        _Alignas(64) Weight cells[HEIGHTS][2][2][PROSPECTS][2][UNITS];                             \
        Weight patterns[HEIGHTS][2][PATTERNS][UNITS];                                              \
        Weight places[ROOMS][EDGES][UNITS];                                                        \
        Weight tops[2][ROOMS][RUNS][UNITS]; /* by the side to move, like the heads */              \
        Head heads[2];                                                                             \
    }
/* NOLINTEND(bugprone-macro-parentheses) */

typedef HEAD_WEIGHTS(int16_t) NetworkHead;
typedef NETWORK_WEIGHTS(int16_t, NetworkHead) Network;

/* The bits after the point: of gates, of the layers and outputs of a head, and of all else. */
enum { GATE_BITS = 14, WEIGHT_BITS = 11, UNIT_BITS = 9 };

/* A column's units are clipped here, so that those of MAX_SIDE columns add up within 16 bits. */
enum { FULL_UNIT = INT16_MAX / MAX_SIDE };

/* The file is this line, padded with zeros to 64 bytes, and then a Network of each kind. */
#define NETWORKS_HEADER "Fourfold networks 2\n"
enum { NETWORKS_HEADER_BYTES = 64 };
typedef enum { LONG_LINES, SHORT_LINES, NETWORKS } NetworkKind;

NetworkKind network_kind(Geometry geometry);

const Network *network_built_in(NetworkKind kind);

#endif
