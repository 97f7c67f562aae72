/* What the rest of a proof is likely to cost. */
#ifndef PROOF_FORECAST_H
#define PROOF_FORECAST_H

#include "proof/proof.h"

typedef struct {
    Cost left;       /* it counts the waiting jobs; the rest is 0 until some job has been tried */
    double done;     /* the part of all nodes that is spent; 0 if unknown */
    bool is_minimum; /* jobs were too big, and next to nothing has been answered */
} ProofForecast;

ProofForecast proof_forecast(LongProof *proof);

#endif
