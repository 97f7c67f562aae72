/* Has the checker read a certificate while another process writes it. So no solver runs in the
 * checker's memory, and no certificate has to fit on a disk. */
#ifndef JOBS_PROOF_CHECK_H
#define JOBS_PROOF_CHECK_H

#include "checker/checker.h"

typedef bool CertificateSource(void *context, FILE *out, Error *error);

/* The calling process must have no other threads. */
bool check_stream(CertificateSource *source, void *context, Finding *finding, Error *error);

#endif
