/* The games of match states and PGN files, in memory, with their engines told apart by name. */
#ifndef MATCH_ARCHIVE_H
#define MATCH_ARCHIVE_H

#include "match/record.h"

/* A game is kept as its line of a state, which is a fraction of the size of a GameRecord. */
typedef struct {
    int source;       /* the index of its file */
    int number;       /* in its match, or in its PGN file */
    size_t sequence;  /* in which the games were read */
    Fixture fixture;  /* with the archive's entrants */
    uint64_t opening; /* fingerprints: of where the engines took over, and of the whole game */
    uint64_t identity;
    int points; /* half points of the first player */
    bool judged;
    char *line;
} ArchivedGame;

typedef struct {
    char *const *paths;
    Geometry default_geometry; /* of PGN that names none */
    /* That of the whole match while all files are its shards. In a pool it has only the board and
     * the entrants. */
    Plan plan;
    bool is_pool;
    int shard_count;
    int sources[MAX_ENGINES]; /* the state that gave an entrant its fingerprint */
    ArchivedGame *games;
    size_t count;
} Archive;

/* Start with `paths` and `default_geometry`, and read the files in order. */
bool archive_read(Archive *archive, int source, Error *error);

/* Cuts up the game's line. */
bool archive_take_record(const Archive *archive, ArchivedGame *game, GameRecord *record,
                         Error *error);

void archive_destroy(Archive *archive);

#endif
