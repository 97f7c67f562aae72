#include "base/replacement.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static char draft[PATH_MAX + 32];
static atomic_bool has_draft;

static bool cannot_write(const char *path, int cause, Error *error) {
    return error_set(error, "cannot write %s: %s", path, strerror(cause));
}

/* A process holds this lock on its draft, which also tells other machines that it is alive. */
static bool lock(int descriptor) {
    return fcntl(descriptor, F_SETLK, &(struct flock){.l_type = F_WRLCK}) == 0;
}

/* Whether the name is that of a draft of `target`, by a process that is gone from this machine. */
static bool is_orphan(const char *name, const char *target) {
    size_t length = strlen(target);
    if (strncmp(name, target, length) != 0 || name[length] != '.') return false;
    char *end;
    long process = strtol(name + length + 1, &end, 10);
    return process > 0 && strcmp(end, ".tmp") == 0 && kill((pid_t)process, 0) < 0 && errno == ESRCH;
}

/* After kill -9 or a power cut, nobody else would. */
static void remove_orphans(const char *target) {
    char path[PATH_MAX];
    const char *slash = strrchr(target, '/');
    DIR *folder = opendir(dirname(memcpy(path, target, strlen(target) + 1)));
    if (!folder) return;
    for (struct dirent *file; (file = readdir(folder));) {
        if (!is_orphan(file->d_name, slash ? slash + 1 : target)) continue;
        int descriptor = openat(dirfd(folder), file->d_name, O_WRONLY | O_NONBLOCK | O_NOFOLLOW);
        if (descriptor < 0) continue;
        if (lock(descriptor)) unlinkat(dirfd(folder), file->d_name, 0);
        close(descriptor);
    }
    closedir(folder);
}

static FILE *open_draft(Replacement *file) {
    struct stat old;
    bool exists = stat(file->path, &old) == 0;
    if (!exists && errno != ENOENT) return NULL;
    if (!path_follow(file->path, file->target) || (exists && access(file->path, W_OK) < 0))
        return NULL;
    remove_orphans(file->target);
    snprintf(draft, sizeof draft, "%s.%ld.tmp", file->target, (long)getpid());
    unlink(draft); /* in a container, a killed run has had the same process number */
    has_draft = true;
    FILE *out = fopen(draft, "wx");
    has_draft = out != NULL;
    if (out) lock(fileno(out));
    if (out && exists) fchmod(fileno(out), old.st_mode);
    return out;
}

bool replacement_open(Replacement *file, const char *path, Error *error) {
    *file = (Replacement){.path = path};
    file->out = path_is_regular(path) ? open_draft(file) : fopen(path, "a");
    return file->out || cannot_write(path, errno, error);
}

bool replacement_commit(Replacement *file, Error *error) {
    bool written = fflush(file->out) == 0 && !ferror(file->out) &&
                   (!*file->target || fsync(fileno(file->out)) == 0);
    int cause = written ? 0 : errno;
    if (fclose(file->out) != 0 && !cause) cause = errno;
    if (!cause && *file->target && rename(draft, file->target) < 0) cause = errno;
    replacement_abandon();
    return !cause || cannot_write(file->path, cause, error);
}

void replacement_abandon(void) {
    if (has_draft) unlink(draft);
    has_draft = false;
}

bool replacement_check(const char *path, Error *error) {
    struct stat status;
    if (stat(path, &status) == 0 && S_ISDIR(status.st_mode))
        return cannot_write(path, EISDIR, error);
    if (!path_is_regular(path)) return true; /* a pipe's reader would take this for the end */
    Replacement file;
    if (!replacement_open(&file, path, error)) return false;
    fclose(file.out);
    replacement_abandon();
    return true;
}
