/* A long proof and its directory. All that is known is in files that are only ever added to, each
 * line a fact of its own. So the files can be read in any order, and nothing needs a lock. */
#ifndef JOBS_PROOF_PROOF_H
#define JOBS_PROOF_PROOF_H

#include "jobs/proof/record.h"

/* What some records add up to. */
typedef struct {
    long long count;
    double nodes, seconds;
} Cost;

static inline void cost_add(Cost *sum, Cost cost) {
    *sum = (Cost){sum->count + cost.count, sum->nodes + cost.nodes, sum->seconds + cost.seconds};
}

typedef struct {
    const char *directory;
    Game root;
    Tree tree;
    int estimate;                            /* of the root, in centipawns for its side to move */
    Cost costs[RECORD_KINDS][MAX_CELLS + 1]; /* by ply */
    long long damaged_lines;
    Record *jobs; /* as the last plan listed them */
    size_t job_count, job_room;
    size_t firm_jobs; /* if not 0, the first so many are likely to upset the plan for the rest */
    int log;          /* the file that this process adds to, or -1 */
    char log_name[32];
    bool has_root, has_estimate;
} Proof;

/* Reads the directory. With `root`, the proof must be of that game, and is begun if there is none.
 * The proof is to be closed even after a failure. */
bool proof_open(Proof *proof, const char *directory, const Game *root, Error *error);
void proof_close(Proof *proof);

/* Whether the directory has a proof, and of which game. */
bool proof_peek(const char *directory, Game *root);

/* From now on, facts go to the file of this shard, counted from 1. */
void proof_log_as_shard(Proof *proof, int shard);

/* Adds a fact to the tree and to the disk. */
bool proof_record(Proof *proof, const Record *record, Error *error);

void proof_list_job(Proof *proof, const Record *job);
bool proof_write_jobs(const Proof *proof, Error *error);

/* The position of a record that the proof has read or made. */
Game proof_game(const Proof *proof, const Record *record);

/* The jobs of a ply that have ended, in any way. */
Cost proof_tried(const Proof *proof, int ply);

/* Not if it has been done, nor if its parent is settled. */
bool proof_needs_job(Proof *proof, const Record *job);

static inline Result proof_result(Proof *proof) {
    return tree_result(&proof->tree, &proof->root.board);
}

#endif
