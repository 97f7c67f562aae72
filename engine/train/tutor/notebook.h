/* What the guide learns from: positions that the prover has searched, with how that went. */
#ifndef TRAIN_TUTOR_NOTEBOOK_H
#define TRAIN_TUTOR_NOTEBOOK_H

#include <stddef.h>

#include "base/random.h"
#include "solver/student.h"

/* A sketch, with the kinds of its empty cells in place of the planes. */
typedef struct {
    float chance;            /* of reaching the goal; 0 or 1 after a real search */
    float yes_cost, no_cost; /* binary logarithms of nodes */
    uint8_t column_count, head, facts[FACTS];
    ColumnSketch columns[MAX_SIDE]; /* `playable_bit` is the place of that cell in `kinds` */
    uint8_t kinds[MAX_CELLS][2];
} GuideLesson;

/* The latest of some lessons. */
typedef struct {
    GuideLesson *lessons;
    size_t capacity, seen;
} Ring;

/* The prover's student. Trees that are too large to search are learnt from looking ahead. Those
 * estimates go stale as the guide learns, so fewer are kept. */
typedef struct {
    Student student; /* first, so that a call finds its notebook */
    Random random;
    Ring searched, estimated;
    uint64_t proof_nodes; /* the limit on the proof in hand */
} Notebook;

bool notebook_init(Notebook *notebook, size_t capacity, uint64_t seed);

/* One of those that it holds, at random. It must hold some from a real search. */
const GuideLesson *notebook_draw(Notebook *notebook);

#endif
