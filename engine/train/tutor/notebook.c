#include "train/tutor/notebook.h"

#include <assert.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "eval/guide.h"

/* Every octave of sizes matters alike to the cost of a proof, but small trees are far more common.
 * So each halving of the size keeps only two thirds as many. The positions of one proof have much
 * in common, so a larger proof gives a smaller share of them: one of this many nodes gives all. */
static const double ALL_KEPT_NODES = 1 << 12, ALL_KEPT_SIZE = 7.5, SIZE_POWER = 0.7,
                    PROOF_POWER = 0.5;

/* One price in so many is moved, by up to so much either way. */
enum { WHIM_ODDS = 8, WHIM = 2 * OCTAVE };

enum { LEAST_TAUGHT_PLIES = 3, LEAST_ESTIMATED_SIZE = 11 * OCTAVE };
enum { SEARCHED_PER_ESTIMATED = 16, DRAWS_PER_ESTIMATE = 4 };

static bool wants(Student *student, int parent_size) {
    Notebook *notebook = (Notebook *)student;
    double chance = exp2(SIZE_POWER * ((double)parent_size / OCTAVE - ALL_KEPT_SIZE)) *
                    pow(ALL_KEPT_NODES / (double)notebook->proof_nodes, PROOF_POWER);
    return (double)random_next(&notebook->random) < chance * 0x1p64;
}

static int whim(Student *student) {
    Random *random = &((Notebook *)student)->random;
    return random_below(random, WHIM_ODDS) ? 0 : (int)random_below(random, 2 * WHIM) - WHIM;
}

static uint8_t kind_at(const Sketch *sketch, int side, int bit) {
    unsigned planes = 0;
    for (int plane = 0; plane < PLANES; plane++)
        planes |= (sketch->planes[plane][side][bit / 64] >> bit % 64 & 1) << plane;
    return KIND_OF_PLANES[planes];
}

static void note(Ring *ring, const Sketch *sketch, float chance, float yes_cost, float no_cost) {
    GuideLesson *lesson = &ring->lessons[ring->seen++ % ring->capacity];
    *lesson = (GuideLesson){chance, yes_cost, no_cost, .column_count = sketch->column_count,
                            .head = sketch->head};
    memcpy(lesson->facts, sketch->facts, FACTS);
    for (int i = 0, cells = 0; i < sketch->column_count; i++) {
        ColumnSketch column = lesson->columns[i] = sketch->columns[i];
        lesson->columns[i].playable_bit = (uint8_t)cells;
        for (int height = 0; height < column.room; height++, cells++)
            for (int side = 0; side < 2; side++)
                lesson->kinds[cells][side] = kind_at(sketch, side, column.playable_bit + height);
    }
}

static void learn(Student *student, const Sketch *sketch, bool reaches_goal, uint64_t nodes) {
    float cost = log2f((float)nodes);
    note(&((Notebook *)student)->searched, sketch, reaches_goal, cost, cost);
}

static bool wants_estimate(int plies, int size) {
    return plies >= LEAST_TAUGHT_PLIES && size >= LEAST_ESTIMATED_SIZE;
}

static void learn_estimate(Student *student, const Sketch *sketch, Prediction estimate) {
    note(&((Notebook *)student)->estimated, sketch, 1 / (1 + exp2f((float)-estimate.odds / OCTAVE)),
         (float)estimate.yes_cost / OCTAVE, (float)estimate.no_cost / OCTAVE);
}

static Ring ring_of(size_t capacity) {
    return (Ring){calloc(capacity, sizeof(GuideLesson)), capacity, 0};
}

bool notebook_init(Notebook *notebook, size_t capacity, uint64_t seed) {
    *notebook = (Notebook){.student = {wants, learn, wants_estimate, learn_estimate, 0, whim},
                           .random = {seed},
                           .searched = ring_of(capacity),
                           .estimated = ring_of(capacity / SEARCHED_PER_ESTIMATED + 1)};
    return notebook->searched.lessons && notebook->estimated.lessons;
}

const GuideLesson *notebook_draw(Notebook *notebook) {
    bool takes_estimate =
        notebook->estimated.seen && !random_below(&notebook->random, DRAWS_PER_ESTIMATE);
    const Ring *ring = takes_estimate ? &notebook->estimated : &notebook->searched;
    size_t held = ring->seen < ring->capacity ? ring->seen : ring->capacity;
    assert(held > 0);
    return &ring->lessons[random_below(&notebook->random, held)];
}
