/* The network in floating point, and its gradient. */
#ifndef TRAIN_FITTER_MODEL_H
#define TRAIN_FITTER_MODEL_H

#include "eval/network.h"
#include "train/fitter/self_play.h"

typedef HEAD_WEIGHTS(float) ModelHead;
typedef NETWORK_WEIGHTS(float, ModelHead) Model;

/* The features of an empty cell. */
typedef struct {
    uint8_t prospects[2];
    uint16_t patterns[SLOPES];
} ExampleCell;

/* A lesson's features. */
typedef struct {
    float target;
    uint16_t choices;
    uint8_t mover, phase, best, width;
    struct {
        uint8_t room, first_cell, room_feature, edge_feature, run_feature;
    } columns[MAX_SIDE];
    ExampleCell cells[MAX_CELLS];
} Example;

void example_init(Example *example, const Lesson *lesson, const FeatureTables *features);

void model_randomise(Model *model, Random *random);

/* Each is the other's inverse, but for rounding. */
void model_quantise(const Model *model, Network *network);
void model_restore(Model *model, const Network *network);

/* Adds the gradient of the cross-entropy, and returns the error of the expected result. */
float model_learn(const Model *model, const Example *example, Model *gradient);

#endif
