/* Trains the networks from nothing, and prints a new eval/networks.bin. */
#include <inttypes.h>
#include <stdio.h>

#include "api/engine.h"
#include "base/system.h"
#include "base/text.h"
#include "train/fitter/descent.h"

enum { REPEATS = 12 }; /* how often the average lesson is learnt */

static const float FIRST_RATE = 0.006F;

typedef struct {
    long long rounds, games; /* after each round the weights change */
    long long nodes, seed;
} Course;

enum { SHARES = 46 };

typedef struct {
    Geometry geometry;
    int share; /* of a round's games, out of SHARES */
} Venue;

/* Boards of every parity, and most of all those that people play. Longer lines get fewer games,
 * which last longer. Each list ends with a zero. */
static const Venue VENUES[NETWORKS][10] = {
    [LONG_LINES] =
        {{{9, 6, 5}, 3}, {{9, 7, 5}, 1}, {{10, 7, 5}, 1}, {{10, 8, 5}, 1}, {{12, 9, 6}, 1}},
    [SHORT_LINES] = {{{9, 7, 4}, 10},
                     {{8, 8, 4}, 9},
                     {{9, 9, 4}, 8},
                     {{7, 6, 4}, 10},
                     {{12, 8, 4}, 3},
                     {{8, 7, 4}, 2},
                     {{9, 6, 4}, 2},
                     {{14, 7, 4}, 1},
                     {{7, 12, 4}, 1}},
};

/* Returns the number of lessons. */
static uint64_t play_round(SelfPlayer *player, Descent *descent, const Venue *venue,
                           long long games) {
    static Lesson lessons[MAX_CELLS];
    Evaluator *evaluator = &player->evaluator;
    uint64_t total = 0;
    for (; venue->share; venue++) {
        evaluator_prepare(evaluator, venue->geometry, engine_kernel_name(player->solver));
        descent_quantise(descent, &evaluator->network);
        for (long long game = 0; game * SHARES < games * venue->share; game++) {
            int count = self_play(player, lessons);
            for (int i = 0; i < count; i++)
                descent_remember(descent, &lessons[i], &evaluator->prospects);
            total += count;
        }
    }
    return total;
}

static void print_network(const Network *network) {
    for (int row = 0; row < NETWORK_ROWS; row++)
        for (int unit = 0; unit < UNITS; unit++) {
            putchar(network->rows[row][unit] & 0xFF);
            putchar((uint16_t)network->rows[row][unit] >> 8);
        }
    system_flush();
}

/* The searches grow from a quarter of their nodes, since an early network has less to teach. */
static void fit(SelfPlayer *player, const Course *course, NetworkKind kind) {
    Descent *descent = descent_create(course->seed);
    if (!descent) system_fail("not enough memory for the lessons");
    player->random.state = course->seed;
    for (long long round = 0; round < course->rounds; round++) {
        float progress = (float)round / (float)course->rounds;
        player->nodes = 1 + (uint64_t)((float)course->nodes * (1 + 3 * progress) / 4);
        uint64_t lessons = play_round(player, descent, VENUES[kind], course->games);
        float error = descent_learn(descent, REPEATS * lessons, FIRST_RATE * (1 - progress));
        fprintf(stderr, "network %d, round %lld: %" PRIu64 " lessons, squared error %.5f\n",
                kind + 1, round + 1, lessons, error);
    }
    descent_quantise(descent, &player->evaluator.network);
    print_network(&player->evaluator.network);
    free(descent);
}

static bool read_course(char **words, Course *course, Error *error) {
    return text_to_integer(words[0], "ROUNDS", 1, INT32_MAX, &course->rounds, error) &&
           text_to_integer(words[1], "GAMES", 1, INT32_MAX, &course->games, error) &&
           text_to_integer(words[2], "NODES", 1, INT32_MAX, &course->nodes, error) &&
           text_to_integer(words[3], "SEED", 0, INT32_MAX, &course->seed, error);
}

int main(int argc, char **argv) {
    static SelfPlayer player;
    Course course;
    Error error = {"four numbers are needed"};
    if (argc != 5 || !read_course(argv + 1, &course, &error)) {
        fprintf(stderr, "fitter: %s\nUsage: fitter ROUNDS GAMES NODES SEED\n", error.text);
        return 2;
    }
    player.solver = engine_create();
    if (!player.solver || !engine_set_hash(player.solver, 1, &error) ||
        !search_tt_resize(&player.tt, 1))
        system_fail("not enough memory for the tables");
    engine_use_book(player.solver, false);
    player.solver->context.evaluator = NULL; /* a seed must not depend on the last networks */
    fputs(NETWORKS_HEADER, stdout);
    for (NetworkKind kind = 0; kind < NETWORKS; kind++) fit(&player, &course, kind);
    engine_destroy(player.solver);
    search_tt_destroy(&player.tt);
    return 0;
}
