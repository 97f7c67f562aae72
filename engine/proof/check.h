/* Has the checker read a certificate while another process writes it. So no solver runs in the
 * checker's memory, and no certificate has to fit on a disk. */
#ifndef PROOF_CHECK_H
#define PROOF_CHECK_H

#include "base/error.h"
#include "checker/checker.h"

typedef bool CertificateSource(void *context, FILE *out, Error *error);

/* The calling process must have no other threads. `name` is the proof's, for the error. */
bool check_stream(CertificateSource *source, void *context, const char *name, CheckScope scope,
                  CheckReport *report, Error *error);

#endif
