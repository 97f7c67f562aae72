#include "match/file_check.h"

#include <fcntl.h>
#include <string.h>
#include <unistd.h>

#include "base/path.h"

typedef struct {
    const char *purpose;
    const char *path; /* or NULL */
    bool can_share;   /* with a stream that is appended to */
} FileUse;

static bool check_apart(FileUse output, const char *purpose, const char *path, Error *error) {
    if (!path || !path_is_same_file(output.path, path)) return true;
    return error_set(error, "%s is named for two purposes: it is %s, and as %s also %s",
                     output.path, output.purpose, path, purpose);
}

static bool check_program(FileUse output, const EngineSpec *spec, Error *error) {
    char path[PATH_MAX];
    const char *program = engine_spec_program(spec, path);
    return (!strchr(program, '/') && spec->protocol != SPEAKS_KAGGLE) ||
           check_apart(output, "an engine", program, error);
}

static bool check_inputs(FileUse output, const MatchOptions *options, Error *error) {
    for (int i = 0; i < options->merge.count; i++)
        if (!check_apart(output, "a file to merge", options->merge.words[i], error)) return false;
    for (int i = 0; i < options->plan.entrant_count; i++)
        if (!check_program(output, &options->engines[i], error)) return false;
    return check_program(output, &options->judge, error) &&
           check_apart(output, "the suite", options->suite_path, error) &&
           check_apart(output, "the openings", options->openings.path, error);
}

/* With `-pgnout games > games`, the report would be printed over the games. */
static bool check_stream(FileUse output, int stream, const char *path, Error *error) {
    return !path_is_regular(output.path) ||
           (output.can_share && fcntl(stream, F_GETFL) & O_APPEND) ||
           check_apart(output, "where the runner prints", path, error);
}

bool file_check_outputs(const MatchOptions *options, Error *error) {
    const FileUse outputs[] = {{"the PGN", options->pgn_path, true},
                               {"the JSON", options->json_path, false},
                               {"the page", options->html_path, false},
                               {"the log", options->log_path, true},
                               {"the state", options->state_path, false}};
    for (size_t i = 0; i < sizeof outputs / sizeof *outputs; i++) {
        FileUse output = outputs[i];
        if (!output.path) continue;
        for (const FileUse *other = outputs; other < &outputs[i]; other++) {
            /* Outputs may share a stream, wherever it goes: they all append to it. */
            if (!other->path || (!path_is_regular(output.path) && !path_is_regular(other->path)))
                continue;
            if (!check_apart(output, other->purpose, other->path, error)) return false;
        }
        if (!check_inputs(output, options, error) ||
            !check_stream(output, STDOUT_FILENO, "/dev/stdout", error) ||
            !check_stream(output, STDERR_FILENO, "/dev/stderr", error))
            return false;
    }
    return true;
}
