#include "jobs/proof/proof.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <fnmatch.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/line_reader.h"
#include "base/replacement.h"
#include "base/system.h"

#define FACTS ".facts"
#define JOB_LIST "jobs.list"

static void path_of(const Proof *proof, const char *name, char path[PATH_MAX]) {
    snprintf(path, PATH_MAX, "%s/%s", proof->directory, name);
}

Game proof_game(const Proof *proof, const Record *record) {
    Game game;
    moves_word_parse(&game, proof->root.board.geometry, record->moves);
    return game;
}

void proof_list_job(Proof *proof, const Record *job) {
    if (proof->job_count == proof->job_room) {
        proof->job_room = 2 * proof->job_room + 64;
        proof->jobs = realloc(proof->jobs, proof->job_room * sizeof *proof->jobs);
        if (!proof->jobs) system_fail("out of memory");
    }
    proof->jobs[proof->job_count++] = *job;
}

Cost proof_tried(const Proof *proof, int ply) {
    Cost tried = {0};
    for (RecordKind kind = RECORD_YES; kind <= RECORD_BIG && ply <= MAX_CELLS; kind++)
        cost_add(&tried, proof->costs[kind][ply]);
    return tried;
}

bool proof_needs_job(Proof *proof, const Record *job) {
    Game game = proof_game(proof, job);
    Board *board = &game.board;
    const TreeNode *node = tree_find(&proof->tree, board);
    if ((node && node->goals[job->value].is_split) ||
        tree_verdict(&proof->tree, board, job->value) != VERDICT_OPEN)
        return false;
    if (game.length == proof->root.length) return true;
    board_undo(board, game.moves[game.length - 1]);
    return tree_verdict(&proof->tree, board, goal_of_reply(job->value)) == VERDICT_OPEN;
}

static void learn_guess(Proof *proof, const Record *record, const Board *board) {
    tree_node(&proof->tree, board)->is_guess = true;
    if (proof->has_estimate || board->ply != proof->root.length + 1) return;
    proof->estimate = (int)record->value;
    proof->has_estimate = true;
}

/* An answer splits every position on the way to it, so that no job's work hangs on another line. */
static bool learn(Proof *proof, const Record *record, const Game *game, Error *error) {
    cost_add(&proof->costs[record->kind][game->length],
             (Cost){1, (double)record->nodes, (double)record->milliseconds / 1000});
    if (record->kind == RECORD_GUESS) {
        learn_guess(proof, record, &game->board);
        return true;
    }
    Board board = proof->root.board;
    Goal goal = (game->length - board.ply) % 2 ? goal_of_reply(record->value) : record->value;
    for (; board.ply < game->length; goal = goal_of_reply(goal)) {
        tree_split(&proof->tree, &board, goal);
        board_play(&board, game->moves[board.ply]);
    }
    if (record->kind == RECORD_BIG || record->kind == RECORD_SPLIT) {
        tree_split(&proof->tree, &board, goal);
        return true;
    }
    return tree_settle(&proof->tree, &board, goal,
                       record->kind == RECORD_YES ? VERDICT_YES : VERDICT_NO) ||
           error_set(error, "two answers for the moves %s contradict each other", record->moves);
}

/* Reading */

static bool adopt_root(Proof *proof, const Game *root, Error *error) {
    char ours[SUBJECT_SIZE], theirs[SUBJECT_SIZE];
    if (!proof->has_root) proof->root = *root;
    proof->has_root = true;
    subject_format(&proof->root, ours);
    subject_format(root, theirs);
    return strcmp(ours, theirs) == 0 ||
           error_set(error, "belongs to another proof: %s, not %s", theirs, ours);
}

static bool read_heading(Proof *proof, const char *line, Error *error) {
    Game root;
    HeadingStatus status = heading_parse(&root, line);
    if (status == HEADING_OF_OTHER_VERSION)
        return error_set(error, "written in a format that this version cannot read");
    return status == HEADING_NONE || adopt_root(proof, &root, error);
}

static bool read_record(Proof *proof, const char *line, Error *error) {
    Record record;
    Game game;
    if (!record_parse(&proof->root, line, &record, &game))
        proof->damaged_lines += *line && heading_parse(&game, line) == HEADING_NONE;
    else if (record.kind == RECORD_JOB)
        proof_list_job(proof, &record);
    else
        return learn(proof, &record, &game, error);
    return true;
}

typedef bool LineHandler(Proof *proof, const char *line, Error *error);

static bool read_file(Proof *proof, const char *name, LineHandler *handle, Error *error) {
    char path[PATH_MAX];
    path_of(proof, name, path);
    LineReader reader;
    line_reader_init(&reader, open(path, O_RDONLY | O_NONBLOCK));
    if (reader.descriptor < 0) return error_set(error, "cannot read %s: %s", path, strerror(errno));
    bool ok = true;
    for (ReadStatus status; ok && (status = line_reader_next(&reader, error)) != READ_END;)
        ok = status != READ_FAILED && handle(proof, status == READ_OK ? reader.line : "?", error);
    close(reader.descriptor);
    return ok || error_prefix(error, "%s", path);
}

static int is_ours(const struct dirent *file) {
    return fnmatch("*" FACTS, file->d_name, FNM_PERIOD) == 0 || strcmp(file->d_name, JOB_LIST) == 0;
}

static bool read_directory(Proof *proof, LineHandler *handle, Error *error) {
    struct dirent **files;
    int count = scandir(proof->directory, &files, is_ours, alphasort);
    if (count < 0) return error_set(error, "cannot read %s: %s", proof->directory, strerror(errno));
    bool ok = true;
    for (int i = 0; i < count; free(files[i++]))
        ok = ok && read_file(proof, files[i]->d_name, handle, error);
    free(files);
    return ok;
}

bool proof_peek(const char *directory, Game *root) {
    Proof proof = {.directory = directory};
    Error error;
    read_directory(&proof, read_heading, &error);
    if (proof.has_root) *root = proof.root;
    return proof.has_root;
}

/* Writing */

/* Each process starts with a heading, after a line feed that ends any line which a crash or a full
 * disk has torn. */
static bool append(Proof *proof, const char *line, Error *error) {
    char path[PATH_MAX], start[1 + RECORD_SIZE] = "";
    path_of(proof, proof->log_name, path);
    if (proof->log < 0 && (proof->log = open(path, O_WRONLY | O_CREAT | O_APPEND, 0666)) >= 0)
        heading_format(&proof->root, stpcpy(start, lseek(proof->log, 0, SEEK_END) ? "\n" : ""));
    return (proof->log >= 0 && dprintf(proof->log, "%s%s", start, line) >= 0) ||
           error_set(error, "cannot write %s: %s", path, strerror(errno));
}

bool proof_record(Proof *proof, const Record *record, Error *error) {
    char line[RECORD_SIZE];
    Game game = proof_game(proof, record);
    record_format(&proof->root, record, line);
    if (!append(proof, line, error)) return false;
    /* Only what took a while is worth waiting for the disk. */
    if (record->milliseconds >= 1000 && fsync(proof->log) < 0)
        return error_set(error, "cannot write in %s: %s", proof->directory, strerror(errno));
    return learn(proof, record, &game, error);
}

void proof_log_as_shard(Proof *proof, int shard) {
    snprintf(proof->log_name, sizeof proof->log_name, "shard-%d" FACTS, shard);
}

bool proof_write_jobs(const Proof *proof, Error *error) {
    char path[PATH_MAX], line[RECORD_SIZE];
    path_of(proof, JOB_LIST, path);
    Replacement file;
    if (!replacement_open(&file, path, error)) return false;
    heading_format(&proof->root, line);
    fputs(line, file.out);
    for (size_t i = 0; i < proof->job_count; i++) {
        record_format(&proof->root, &proof->jobs[i], line);
        fputs(line, file.out);
    }
    return replacement_commit(&file, error);
}

bool proof_open(Proof *proof, const char *directory, const Game *root, Error *error) {
    *proof = (Proof){.directory = directory, .log = -1, .log_name = "main" FACTS};
    if (root && mkdir(directory, 0777) < 0 && errno != EEXIST)
        return error_set(error, "cannot create %s: %s", directory, strerror(errno));
    if (root) adopt_root(proof, root, error);
    if (!read_directory(proof, read_heading, error)) return false;
    if (!proof->has_root) return error_set(error, "%s holds no proof; start with plan", directory);
    if (!read_directory(proof, read_record, error)) return false;
    /* From here on the directory remembers its board, and is known to be writable. */
    return !root || proof->tree.size || append(proof, "", error);
}

void proof_close(Proof *proof) {
    if (proof->log >= 0) close(proof->log);
    tree_destroy(&proof->tree);
    free(proof->jobs);
}
