/* Prints a new eval/fitted_valuations.c or eval/fitted_networks.c. */
#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "train/fitter/descent.h"
#include "train/fitter/regression.h"

typedef struct {
    const char *name, *header, *declaration;
    void (*fit)(const Course *course, int index);
} Subject;

static const Subject VALUATIONS = {"valuations", "evaluation", "Valuation FITTED_VALUATIONS",
                                   fit_valuation};
static const Subject NETWORKS = {"networks", "network", "Network FITTED_NETWORKS", fit_network};

static bool read_course(char **words, Course *course, Error *error) {
    return text_to_integer(words[0], "ROUNDS", 1, INT32_MAX, &course->rounds, error) &&
           text_to_integer(words[1], "GAMES", 1, INT32_MAX, &course->games, error) &&
           text_to_integer(words[2], "NODES", 1, INT32_MAX, &course->nodes, error) &&
           text_to_integer(words[3], "SEED", 0, INT32_MAX, &course->seed, error);
}

int main(int argc, char **argv) {
    const Subject *subject = argc != 6                           ? NULL
                             : !strcmp(argv[1], VALUATIONS.name) ? &VALUATIONS
                             : !strcmp(argv[1], NETWORKS.name)   ? &NETWORKS
                                                                 : NULL;
    Course course;
    Error error = {"a subject and four numbers are needed"};
    if (!subject || !read_course(argv + 2, &course, &error)) {
        fprintf(stderr, "fitter: %s\nUsage: fitter valuations|networks ROUNDS GAMES NODES SEED\n",
                error.text);
        return 2;
    }
    printf("/* Written by `make fit-%s ARGS='%lld %lld %lld %lld'`. */\n", subject->name,
           course.rounds, course.games, course.nodes, course.seed);
    printf("#include \"eval/%s.h\"\n\n// clang-format off\n", subject->header);
    printf("const %s[2] = {\n", subject->declaration);
    for (int index = 0; index < 2; index++) subject->fit(&course, index);
    puts("};\n// clang-format on");
    return 0;
}
