/* Trains the guide on the prover's own searches. eval/README.md describes the course. */
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "base/replacement.h"
#include "base/system.h"
#include "base/text.h"
#include "train/tutor/exercises.h"
#include "train/tutor/learner.h"

enum {
    REPEATS = 5,           /* how often the average lesson is learnt */
    PROOFS_PER_ROUND = 10, /* a round takes as many nodes as this many of its largest proofs */
    LESSONS_PER_NODE = 12, /* are kept, for each node of the course's largest proof */
};

/* A part of the course, over which the rate of learning falls to almost nothing. */
typedef struct {
    long long rounds, most_nodes, millionths; /* the last is the rate at the start */
} Term;

typedef struct {
    Engine *engine;
    Notebook notebook;
    Learner learner;
    GuideNetwork network;
} School;

static bool read_term(char **words, Term *term, Error *error) {
    return text_to_integer(words[0], "ROUNDS", 1, INT32_MAX, &term->rounds, error) &&
           text_to_integer(words[1], "NODES", 1, INT32_MAX, &term->most_nodes, error) &&
           text_to_integer(words[2], "RATE", 0, 1000000, &term->millionths, error);
}

/* Returns false if there is no such file. */
static bool load(const char *path, GuideNetwork *network) {
    FILE *file = fopen(path, "rb");
    if (!file) return false;
    char header[GUIDE_HEADER_BYTES];
    if (!fread(header, sizeof header, 1, file) || !fread(network, sizeof *network, 1, file) ||
        strncmp(header, GUIDE_HEADER, sizeof header) != 0)
        system_fail("the file holds something other than a guide");
    fclose(file);
    return true;
}

static void save(const char *path, const GuideNetwork *network) {
    static const char HEADER[GUIDE_HEADER_BYTES] = GUIDE_HEADER;
    Replacement file;
    Error error;
    if (!replacement_open(&file, path, &error)) system_fail("%s", error.text);
    fwrite(HEADER, sizeof HEADER, 1, file.out);
    fwrite(network, sizeof *network, 1, file.out);
    if (!replacement_commit(&file, &error)) system_fail("%s", error.text);
}

static void teach(School *school, Term term, const char *path) {
    Notebook *notebook = &school->notebook;
    uint64_t round_nodes = PROOFS_PER_ROUND * (uint64_t)term.most_nodes;
    for (long long round = 0; round < term.rounds; round++) {
        size_t before = notebook->searched.seen;
        for (uint64_t spent = 0; spent < round_nodes || notebook->searched.seen == before;)
            spent += exercise(school->engine, notebook, (uint64_t)term.most_nodes);
        size_t lessons = notebook->searched.seen - before;
        float rate = (float)term.millionths / 1e6F * (1 - (float)round / (float)term.rounds);
        Losses losses = learner_study(&school->learner, notebook, REPEATS * lessons, rate);
        learner_quantise(&school->learner, &school->network);
        save(path, &school->network);
        fprintf(stderr, "round %lld: %zu lessons, surprise %.4f bits, cost error %.3f octaves\n",
                round + 1, lessons, losses.surprise, losses.cost_error);
    }
}

static int refuse(const Error *error) {
    fprintf(stderr, "tutor: %s\nUsage: tutor FILE SEED ROUNDS NODES RATE [ROUNDS NODES RATE]...\n",
            error->text);
    return 2;
}

int main(int argc, char **argv) {
    static School school;
    Error error = {.text = "a file, a seed and three numbers for each term are needed"};
    long long seed;
    Term term;
    if (argc < 6 || argc % 3 || !text_to_integer(argv[2], "SEED", 0, INT32_MAX, &seed, &error))
        return refuse(&error);
    long long most_nodes = 0;
    for (int i = 3; i < argc; i += 3) {
        if (!read_term(argv + i, &term, &error)) return refuse(&error);
        if (term.most_nodes > most_nodes) most_nodes = term.most_nodes;
    }

    school.engine = engine_create();
    if (!school.engine || !engine_set_hash(school.engine, 64, &error) ||
        !notebook_init(&school.notebook, LESSONS_PER_NODE * (size_t)most_nodes, (uint64_t)seed))
        system_fail("not enough memory for the lessons");
    engine_use_book(school.engine, false);
    bool goes_on = load(argv[1], &school.network);
    learner_init(&school.learner, goes_on ? &school.network : NULL, &school.notebook.random);
    learner_quantise(&school.learner, &school.network);
    school.engine->context.guide.network = &school.network;
    for (int i = 3; i < argc && read_term(argv + i, &term, &error); i += 3)
        teach(&school, term, argv[1]);
    engine_destroy(school.engine);
    return 0;
}
