/* What `prove` prints. Each report ends with the line of the result. */
#ifndef CLI_PROVE_REPORT_H
#define CLI_PROVE_REPORT_H

#include "checker/checker.h"
#include "jobs/proof/proof.h"

void report_status(Proof *proof);

/* It was a sample if fewer than all jobs were checked. */
void report_finding(const Finding *finding, long long checked_jobs, long long jobs);

#endif
