#include "proof/folder.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <fnmatch.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/line_reader.h"
#include "base/random.h"
#include "base/replacement.h"

#define FACTS ".facts"
#define UNFINISHED ".part" FACTS
#define JOB_LIST "jobs.list"

static void path_of(const ProofFolder *folder, const char *name, char path[PATH_MAX]) {
    snprintf(path, PATH_MAX, "%s/%s", folder->path, name);
}

/* Turns the path of an unfinished file into the one that it gets in the end. */
static bool finished_path(const char *path, char finished[PATH_MAX]) {
    if (fnmatch("*" UNFINISHED, path, 0) != 0) return false;
    snprintf(finished, PATH_MAX, "%.*s" FACTS, (int)(strlen(path) - strlen(UNFINISHED)), path);
    return true;
}

/* Reading */

typedef struct {
    ProofFolder *folder;
    FactReader *take; /* NULL to read only the headings */
    void *context;
} FolderScan;

static bool adopt_root(ProofFolder *folder, const Route *root, Error *error) {
    char ours[SUBJECT_SIZE], theirs[SUBJECT_SIZE];
    if (!folder->has_root) folder->root = *root;
    folder->has_root = true;
    subject_format(&folder->root, ours);
    subject_format(root, theirs);
    return strcmp(ours, theirs) == 0 ||
           error_set(error, "belongs to another proof: %s, not %s", theirs, ours);
}

static bool read_line(const FolderScan *scan, const char *line, Error *error) {
    Route root;
    HeadingStatus status = heading_parse(&root, line);
    if (status == HEADING_OF_OTHER_VERSION)
        return error_set(error, "written in a format that this version cannot read");
    if (status == HEADING_READ) return adopt_root(scan->folder, &root, error);
    if (!scan->take || !*line) return true;
    Fact fact;
    if (fact_parse(&scan->folder->root, line, &fact))
        return scan->take(scan->context, &fact, error);
    scan->folder->damaged_lines++;
    return true;
}

/* An unfinished file beside its finished one is an early copy of it. One that is gone has just been
 * finished, and the next process will read it. */
static bool read_file(const FolderScan *scan, const char *name, Error *error) {
    char path[PATH_MAX], finished[PATH_MAX];
    path_of(scan->folder, name, path);
    bool is_unfinished = finished_path(path, finished);
    if (is_unfinished && access(finished, F_OK) == 0) return true;
    LineReader reader;
    line_reader_init(&reader, open(path, O_RDONLY | O_NONBLOCK));
    if (reader.descriptor < 0)
        return (is_unfinished && errno == ENOENT) ||
               error_set(error, "cannot read %s: %s", path, strerror(errno));
    bool ok = true;
    for (ReadStatus status; ok && (status = line_reader_next(&reader, error)) != READ_END;)
        ok = status != READ_FAILED && read_line(scan, status == READ_OK ? reader.line : "?", error);
    close(reader.descriptor);
    return ok || error_prefix(error, "%s", path);
}

static int is_ours(const struct dirent *file) {
    return fnmatch("*" FACTS, file->d_name, FNM_PERIOD) == 0 || strcmp(file->d_name, JOB_LIST) == 0;
}

bool folder_read(ProofFolder *folder, FactReader *take, void *context, Error *error) {
    struct dirent **files;
    int count = scandir(folder->path, &files, is_ours, alphasort);
    if (count < 0) return error_set(error, "cannot read %s: %s", folder->path, strerror(errno));
    bool ok = true;
    for (int i = 0; i < count; free(files[i++]))
        ok = ok && read_file(&(FolderScan){folder, take, context}, files[i]->d_name, error);
    free(files);
    return ok;
}

bool folder_peek(const char *path, Route *root) {
    ProofFolder folder = {.path = path};
    Error error;
    folder_read(&folder, NULL, NULL, &error);
    if (folder.has_root) *root = folder.root;
    return folder.has_root;
}

/* Writing */

/* Machines that do not see each other's files must still choose different names. */
static uint64_t unique_number(void) {
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    Random mixer = {(uint64_t)now.tv_sec << 30 | (uint64_t)now.tv_nsec};
    mixer.state = random_next(&mixer) ^ (uint64_t)clock_now() << 22 ^ (uint64_t)getpid();
    return random_next(&mixer) >> 16;
}

static bool append(ProofFolder *folder, const char *line, Error *error) {
    char heading[FACT_SIZE] = "";
    if (folder->log < 0) {
        snprintf(folder->log_path, PATH_MAX, "%s/%s-%012" PRIx64 UNFINISHED, folder->path,
                 folder->writer, unique_number());
        folder->log = open(folder->log_path, O_WRONLY | O_CREAT | O_EXCL | O_APPEND, 0666);
        heading_format(&folder->root, heading);
    }
    return (folder->log >= 0 && dprintf(folder->log, "%s%s", heading, line) >= 0) ||
           error_set(error, "cannot write %s: %s", folder->log_path, strerror(errno));
}

bool folder_add(ProofFolder *folder, Fact *fact, Error *error) {
    fact->milliseconds = (long long)clock() / (CLOCKS_PER_SEC / 1000) - folder->milliseconds;
    folder->milliseconds += fact->milliseconds;
    char line[FACT_SIZE];
    fact_format(&folder->root, fact, line);
    if (!append(folder, line, error)) return false;
    /* Less than a second's work is not worth waiting for the disk. */
    if (clock_now() - folder->synced < SECOND) return true;
    if (fsync(folder->log) < 0)
        return error_set(error, "cannot write %s: %s", folder->log_path, strerror(errno));
    folder->synced = clock_now();
    return true;
}

bool folder_replace_jobs(const ProofFolder *folder, const Fact *jobs, size_t count, Error *error) {
    char path[PATH_MAX], line[FACT_SIZE];
    path_of(folder, JOB_LIST, path);
    Replacement file;
    if (!replacement_open(&file, path, error)) return false;
    heading_format(&folder->root, line);
    fputs(line, file.out);
    for (size_t i = 0; i < count; i++) {
        fact_format(&folder->root, &jobs[i], line);
        fputs(line, file.out);
    }
    return replacement_commit(&file, error);
}

bool folder_open(ProofFolder *folder, const char *path, const Route *root, const char *writer,
                 Error *error) {
    *folder = (ProofFolder){path, writer, .log = -1, .synced = clock_now()};
    if (root && mkdir(path, 0777) < 0 && errno != EEXIST)
        return error_set(error, "cannot create %s: %s", path, strerror(errno));
    bool is_new = root && !folder_peek(path, &folder->root);
    if (root) adopt_root(folder, root, error);
    if (!folder_read(folder, NULL, NULL, error)) return false;
    if (!folder->has_root) return error_set(error, "%s holds no proof; start with plan", path);
    /* From here on the folder remembers its board. */
    return !is_new || append(folder, "", error);
}

void folder_close(ProofFolder *folder) {
    char finished[PATH_MAX];
    if (folder->log < 0) return;
    close(folder->log);
    /* If this fails, the file counts under its old name. */
    if (finished_path(folder->log_path, finished)) rename(folder->log_path, finished);
}
