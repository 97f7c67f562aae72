#include "common/output.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

static int failure; /* an error number */

void output_flush(void) {
    if ((fflush(stdout) != 0 || ferror(stdout)) && !failure) failure = errno ? errno : EIO;
}

bool output_check(Error *error) {
    output_flush();
    return !failure || error_set(error, "cannot write the output: %s", strerror(failure));
}
