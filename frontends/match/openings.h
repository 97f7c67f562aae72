/* The positions that games start from: the empty board, a file, or random moves.
 *
 * Each source is a row of numbered candidates. They are sifted only as games call for them, since
 * proving a draw is slow and a sequential test may stop at any time. */
#ifndef MATCH_OPENINGS_H
#define MATCH_OPENINGS_H

#include <pthread.h>
#include <stdatomic.h>

#include "match/judge.h"

enum { MAX_RANDOM_OPENINGS = 400000 };

typedef struct {
    const char *path;
    int plies;   /* the length of random openings, or where a file's are cut off; 0 for neither */
    int skipped; /* before the first that is played */
    long long seed;
    bool shuffled, drawn_only, balanced_only;
} OpeningSettings;

typedef struct {
    uint32_t *items;
    size_t count;
} NumberList;

/* A position of a file. */
typedef struct {
    uint32_t row;   /* its number in the file */
    uint32_t place; /* in the order of play */
    uint32_t start; /* of its text */
} StoredOpening;

typedef struct {
    OpeningSettings settings;
    Geometry geometry;
    bool has_fens;
    uint64_t fingerprint;

    size_t places;         /* how many of a file's positions the match can get to */
    char *text;            /* of each, a FEN or nothing, and its moves; both end in a zero byte */
    StoredOpening *stored; /* by row while the file is read, then by place */
    size_t stored_count;

    uint32_t *seen; /* a hash set of the random positions so far */
    size_t seen_count;

    atomic_int most; /* distinct openings, as far as is known; any thread may read it */

    pthread_mutex_t lock;
    Judge balance_judge;
    NumberList accepted;
    int rejected; /* since the last that was accepted */
    uint32_t next_candidate;
    bool exhausted;
    Error failure;
} Openings;

/* `count` is how many openings the match plays. Whatever the outcome, openings_destroy follows. */
bool openings_init(Openings *openings, const OpeningSettings *settings, Geometry geometry,
                   int count, const char *own_engine, Error *error);

void openings_destroy(Openings *openings);

/* Refuses FENs for an engine that has fen=no. */
bool openings_suit_engines(const Openings *openings, const EngineSpec *engines, int count,
                           Error *error);

/* Starts over after the last one. Any thread may call it, with a judge of its own. */
bool openings_get(Openings *openings, int index, Judge *judge, Game *game, Error *error);

#endif
