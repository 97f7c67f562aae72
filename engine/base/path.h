/* What a file's name stands for. */
#ifndef BASE_PATH_H
#define BASE_PATH_H

#include <limits.h>
#include <stdbool.h>

/* Whether the path is, or would be created as, a regular file. A name for an open stream, such as
 * /dev/stdout, never counts as one, even where the stream goes to a file. */
bool path_is_regular(const char *path);

/* Follows links to the name that writing would create or change. A failure sets errno. */
bool path_follow(const char *path, char target[PATH_MAX]);

/* Whether both lead to one regular file, which need not exist yet, by any spelling or link. */
bool path_is_same_file(const char *one, const char *other);

#endif
