#include "common/locate.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

const char *locate_engine(const char *program) {
    static char path[PATH_MAX + sizeof ENGINE_PROGRAM];
    /* Only Linux has the first. A program that was itself found on PATH has no slash in its name,
     * and then the engine beside it is on PATH too. */
    if (!realpath("/proc/self/exe", path) && !(strchr(program, '/') && realpath(program, path)))
        return ENGINE_PROGRAM;
    memcpy(strrchr(path, '/') + 1, ENGINE_PROGRAM, sizeof ENGINE_PROGRAM);
    return access(path, X_OK) == 0 ? path : ENGINE_PROGRAM;
}
