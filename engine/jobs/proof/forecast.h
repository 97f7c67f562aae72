/* What a proof has cost, and what the jobs of its plan are likely to cost yet. */
#ifndef JOBS_PROOF_FORECAST_H
#define JOBS_PROOF_FORECAST_H

#include "jobs/proof/proof.h"

typedef struct {
    Cost spent[RECORD_KINDS], total;
    Cost left;       /* its nodes and seconds are 0 until some job has been tried */
    bool is_minimum; /* jobs were too big, and none of their parts has been tried */
} Forecast;

Forecast proof_forecast(Proof *proof);

#endif
