/* Trains the networks by self-play, and prints a new eval/networks.bin. */
#include <inttypes.h>
#include <math.h>
#include <stdio.h>

#include "base/system.h"
#include "base/text.h"
#include "train/fitter/descent.h"

enum {
    REPEATS = 8,      /* how often the average lesson is learnt */
    FULL_RATE = 6000, /* in millionths */
    WARMING = 16,     /* the rate is reached after one such part of a course */
};

typedef struct {
    long long rounds, games; /* after each round the weights change */
    long long nodes, seed;
    long long rate; /* if it is given, the course goes on from the weights that are built in */
} Course;

enum { SHARES = 56 };

typedef struct {
    Geometry geometry;
    int share; /* of a round's games, out of SHARES */
} Venue;

/* Boards of every parity, and most of all those that people play. Longer lines get fewer games,
 * which last longer. Each list ends with a zero. */
static const Venue VENUES[NETWORKS][12] = {
    [LONG_LINES] =
        {{{9, 6, 5}, 3}, {{9, 7, 5}, 1}, {{10, 7, 5}, 1}, {{10, 8, 5}, 1}, {{12, 9, 6}, 1}},
    [SHORT_LINES] = {{{9, 7, 4}, 11},
                     {{9, 8, 4}, 9},
                     {{9, 9, 4}, 8},
                     {{10, 10, 4}, 5},
                     {{8, 8, 4}, 6},
                     {{7, 6, 4}, 4},
                     {{12, 8, 4}, 2},
                     {{8, 7, 4}, 1},
                     {{9, 6, 4}, 1},
                     {{14, 7, 4}, 1},
                     {{7, 12, 4}, 1}},
};

/* Returns the number of lessons. */
static uint64_t play_round(SelfPlayer *player, Descent *descent, const Venue *venue,
                           long long games) {
    static Lesson lessons[MAX_CELLS];
    Evaluator *evaluator = &player->evaluator;
    const Network *network = descent_quantise(descent);
    uint64_t total = 0;
    for (; venue->share; venue++) {
        evaluator_prepare(evaluator, venue->geometry, engine_kernel_name(player->solver));
        evaluator->network = network;
        for (long long game = 0; game * SHARES < games * venue->share; game++) {
            int count = self_play(player, lessons);
            for (int i = 0; i < count; i++)
                descent_remember(descent, &lessons[i], &evaluator->features);
            total += count;
        }
    }
    return total;
}

/* The searches grow from half of their nodes, since an early network has less to teach. */
static void fit(SelfPlayer *player, const Course *course, NetworkKind kind) {
    Descent *descent = descent_create(course->seed, course->rate ? network_built_in(kind) : NULL,
                                      (double)course->rounds * (double)course->games * MAX_CELLS);
    float rate = 1e-6F * (float)(course->rate ? course->rate : FULL_RATE);
    if (!descent) system_fail("not enough memory for the lessons");
    player->random.state = course->seed;
    for (long long round = 0; round < course->rounds; round++) {
        float progress = (float)round / (float)course->rounds;
        player->nodes = 1 + (uint64_t)((float)course->nodes * (1 + progress) / 2);
        uint64_t lessons = play_round(player, descent, VENUES[kind], course->games);
        /* The first steps are small, since the first few lessons would be learnt by heart. */
        float pace = fminf(WARMING * (float)(round + 1) / (float)course->rounds, 1 - progress);
        float error = descent_learn(descent, REPEATS * lessons, rate * pace);
        fprintf(stderr, "network %d, round %lld: %" PRIu64 " lessons, squared error %.5f\n",
                kind + 1, round + 1, lessons, error);
    }
    fwrite(descent_quantise(descent), sizeof(Network), 1, stdout);
    system_flush();
    free(descent);
}

static bool read_course(char **words, Course *course, Error *error) {
    return text_to_integer(words[0], "ROUNDS", 1, INT32_MAX, &course->rounds, error) &&
           text_to_integer(words[1], "GAMES", 1, INT32_MAX, &course->games, error) &&
           text_to_integer(words[2], "NODES", 1, INT32_MAX, &course->nodes, error) &&
           text_to_integer(words[3], "SEED", 0, INT32_MAX, &course->seed, error) &&
           (!words[4] || text_to_integer(words[4], "RATE", 1, 1000000, &course->rate, error));
}

int main(int argc, char **argv) {
    static SelfPlayer player;
    Course course = {0};
    Error error = {.text = "four or five numbers are needed"};
    if (argc < 5 || argc > 6 || !read_course(argv + 1, &course, &error)) {
        fprintf(stderr, "fitter: %s\nUsage: fitter ROUNDS GAMES NODES SEED [RATE]\n", error.text);
        return 2;
    }
    player.solver = engine_create();
    if (!player.solver || !engine_set_hash(player.solver, 2, &error) ||
        !search_tt_resize(&player.tt, 1))
        system_fail("not enough memory for the tables");
    engine_use_book(player.solver, false);
    fwrite((char[NETWORKS_HEADER_BYTES]){NETWORKS_HEADER}, NETWORKS_HEADER_BYTES, 1, stdout);
    for (NetworkKind kind = 0; kind < NETWORKS; kind++) fit(&player, &course, kind);
    engine_destroy(player.solver);
    search_tt_destroy(&player.tt);
    return 0;
}
