/* The files of a long proof. Each process adds its facts to a file of its own, with a name that no
 * other has, and renames that when it ends. A finished file never changes. So nothing needs a lock,
 * and a stale copy of the folder can be copied over a newer one without harm. */
#ifndef PROOF_FOLDER_H
#define PROOF_FOLDER_H

#include <limits.h>

#include "base/clock.h"
#include "base/error.h"
#include "proof/fact.h"

typedef struct {
    const char *path, *writer;
    Route root;
    bool has_root;
    long long damaged_lines;
    int log; /* this process's file, or -1 until it has a fact */
    char log_path[PATH_MAX];
    Microseconds synced;
    long long milliseconds; /* of processor time, that the facts so far account for */
} ProofFolder;

/* Whether the folder has a proof, and of which position. */
bool folder_peek(const char *path, Route *root);

/* As proof_open(), but it reads only the headings. */
bool folder_open(ProofFolder *folder, const char *path, const Route *root, const char *writer,
                 Error *error);
void folder_close(ProofFolder *folder);

typedef bool FactReader(void *context, const Fact *fact, Error *error);

/* Hands on every fact and every listed job, up to the first failure. */
bool folder_read(ProofFolder *folder, FactReader *take, void *context, Error *error);

/* Sets the fact's time to what the process has used since its last fact, and writes it. */
bool folder_add(ProofFolder *folder, Fact *fact, Error *error);

bool folder_replace_jobs(const ProofFolder *folder, const Fact *jobs, size_t count, Error *error);

#endif
