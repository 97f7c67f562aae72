/* What `prove` prints about the state of a proof. */
#ifndef CLI_PROVE_REPORT_H
#define CLI_PROVE_REPORT_H

#include "proof/proof.h"

void report_status(LongProof *proof);

#endif
