#include "base/path.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MAX_LINKS = 40 };

bool path_is_regular(const char *path) {
    static const char *const STREAMS[] = {"/dev/std", "/dev/fd/", "/proc/self/fd/"};
    for (size_t i = 0; i < sizeof STREAMS / sizeof *STREAMS; i++)
        if (strncmp(path, STREAMS[i], strlen(STREAMS[i])) == 0) return false;
    struct stat status;
    return stat(path, &status) < 0 || S_ISREG(status.st_mode);
}

static char *last_name(char *path) {
    char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

/* realpath() would not do, as it fails on a link to a file that is yet to be made. */
bool path_follow(const char *path, char target[PATH_MAX]) {
    char link[PATH_MAX], *start = target;
    for (int links = 0; links <= MAX_LINKS; links++) {
        int room = (int)(target + PATH_MAX - start);
        errno = ENAMETOOLONG;
        if (snprintf(start, (size_t)room, "%s", links ? link : path) >= room) return false;
        ssize_t length = readlink(target, link, sizeof link - 1);
        if (length < 0) return true;
        link[length] = '\0';
        start = *link == '/' ? target : last_name(target);
    }
    errno = ELOOP;
    return false;
}

/* A file that does not exist yet is known by its folder and its name there. */
typedef struct {
    struct stat status;
    char name[PATH_MAX];
} FileIdentity;

static bool identify(const char *path, FileIdentity *identity) {
    *identity->name = '\0';
    if (stat(path, &identity->status) == 0) return S_ISREG(identity->status.st_mode);
    char folder[PATH_MAX + 1];
    if (!path_follow(path, folder)) return false;
    char *name = last_name(folder);
    memcpy(identity->name, name, strlen(name) + 1);
    memcpy(name, ".", sizeof ".");
    return stat(folder, &identity->status) == 0;
}

bool path_is_same_file(const char *one, const char *other) {
    FileIdentity a, b;
    return identify(one, &a) && identify(other, &b) && a.status.st_dev == b.status.st_dev &&
           a.status.st_ino == b.status.st_ino && strcmp(a.name, b.name) == 0;
}
