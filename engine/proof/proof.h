/* A long proof: what its facts add up to. Each fact stands by itself, so they may come in any order
 * and from any number of processes. */
#ifndef PROOF_PROOF_H
#define PROOF_PROOF_H

#include "proof/folder.h"
#include "proof/tree.h"

/* What some facts add up to. */
typedef struct {
    long long count;
    double nodes, seconds;
} Cost;

static inline void cost_add(Cost *sum, Cost cost) {
    *sum = (Cost){sum->count + cost.count, sum->nodes + cost.nodes, sum->seconds + cost.seconds};
}

typedef struct {
    ProofFolder folder;
    Tree tree;
    Cost total, costs[FACT_KINDS];
    long long tried[MAX_CELLS + 1]; /* the jobs of each ply that have ended, in any way */
    Fact *jobs;                     /* as the last plan listed them */
    size_t job_count, job_room;
} LongProof;

/* Reads the folder. With `root`, the proof must be of that position, and is begun if there is none.
 * `writer` names the file that new facts go to. The proof is to be closed even after a failure. */
bool proof_open(LongProof *proof, const char *path, const Route *root, const char *writer,
                Error *error);
void proof_close(LongProof *proof);

/* Adds a fact to the tree and to the disk. */
bool proof_record(LongProof *proof, Fact fact, Error *error);

void proof_list_job(LongProof *proof, Fact job);

/* The place of a fact that the proof has read or made. */
Place proof_place(const LongProof *proof, const Fact *fact);

/* Not if it has been tried, nor if a question on the way to it is settled. */
bool proof_needs_job(LongProof *proof, const Fact *job);

#endif
