#include "match/append_file.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/path.h"

static bool cannot_write(const AppendFile *file, Error *error) {
    return error_set(error, "cannot write %s: %s", file->path, strerror(errno));
}

bool append_file_open(AppendFile *file, const char *path, Error *error) {
    *file = (AppendFile){.path = path, .is_regular = path_is_regular(path)};
    int access = file->is_regular ? O_RDWR : O_WRONLY;
    file->descriptor = open(path, access | O_CREAT | O_APPEND | O_CLOEXEC, 0666);
    if (file->descriptor < 0) return cannot_write(file, error);
    file->draft = open_memstream(&file->draft_text, &file->draft_length);
    if (!file->draft) return cannot_write(file, error);
    if (!file->is_regular) return true;

    /* Any other failure means a file system without locks, which clusters often have. */
    struct flock lock = {.l_type = F_WRLCK, .l_whence = SEEK_SET};
    if (fcntl(file->descriptor, F_SETLK, &lock) < 0 && (errno == EACCES || errno == EAGAIN))
        return error_set(error, "another match is writing %s", path);
    struct stat status;
    if (fstat(file->descriptor, &status) < 0) return cannot_write(file, error);
    file->size = status.st_size;
    return true;
}

bool append_file_take_draft(AppendFile *file, Error *error) {
    if (fflush(file->draft) != 0 || ferror(file->draft)) return cannot_write(file, error);
    rewind(file->draft);
    return true;
}

bool append_file_write(AppendFile *file, const char *text, size_t length, Error *error) {
    for (size_t done = 0; done < length;) {
        ssize_t written = write(file->descriptor, text + done, length - done);
        if (written < 0) {
            cannot_write(file, error);
            Error ignored;
            if (file->is_regular) append_file_truncate(file, file->size, &ignored);
            return false;
        }
        done += (size_t)written;
    }
    file->size += (off_t)length;
    return true;
}

bool append_file_commit(AppendFile *file, Error *error) {
    return append_file_take_draft(file, error) &&
           append_file_write(file, file->draft_text, file->draft_length, error);
}

bool append_file_truncate(AppendFile *file, off_t size, Error *error) {
    file->size = size;
    return ftruncate(file->descriptor, size) == 0 || cannot_write(file, error);
}

bool append_file_close(AppendFile *file, Error *error) {
    bool ok = true;
    if (file->path && file->descriptor >= 0) {
        if (file->is_regular && fsync(file->descriptor) < 0) ok = cannot_write(file, error);
        close(file->descriptor);
    }
    if (file->draft) fclose(file->draft);
    free(file->draft_text);
    *file = (AppendFile){0};
    return ok;
}
