/* Fits the evaluation to games that the lookahead plays against itself, on boards of each parity.
 * It starts from nothing. After each round of games it takes one Newton step of a logistic
 * regression, in which the earlier rounds fade. Prints the new fitted_valuations.c. */
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "rules/random.h"
#include "rules/text.h"
#include "search/lookahead.h"

/* Each feature has an early and a late weight. */
enum { WEIGHTS = 2 * EVALUATION_FEATURES, BOARDS = 6, MOST_RANDOM_PLIES = 12, MISJUDGEMENT = 30 };

static const double CENTIPAWNS_OF_LOG_ODDS = 100;
static const double FORESIGHT =
    0.85;                         /* how much of a position's target comes from the next one's */
static const double MEMORY = 0.9; /* how much of a round is left after the next */
static const double RIDGE = 3;    /* keeps the weights of rare features small */

static const Geometry GEOMETRIES[2][BOARDS] = {
    {{7, 6, 4}, {9, 7, 4}, {8, 7, 4}, {8, 8, 4}, {9, 6, 4}, {9, 7, 4}},
    {{9, 6, 5}, {9, 7, 5}, {10, 7, 5}, {10, 8, 5}, {9, 6, 5}, {12, 9, 6}},
};

typedef struct {
    double weights[WEIGHTS]; /* in log-odds */
    double gradient[WEIGHTS], curvature[WEIGHTS][WEIGHTS];
    Valuation valuation;
    Random random;
    uint64_t nodes;
} Fit;

typedef struct {
    int counts[EVALUATION_FEATURES];
    bool is_quiet;   /* the evaluation is not asked about a position with a win in one */
    double lateness; /* the share of the board that is filled */
    double outlook;  /* the closer's expected result by the search, from 0 to 1 */
} Sample;

static double logistic(double log_odds) { return 1 / (1 + exp(-log_odds)); }

static void learn(Fit *fit, const Sample *sample, double target) {
    int indexes[WEIGHTS], count = 0;
    double inputs[WEIGHTS], log_odds = 0;
    for (int i = 0; i < WEIGHTS; i++) {
        int times = sample->counts[i / 2];
        if (!times) continue;
        indexes[count] = i;
        inputs[count] = times * (i % 2 ? sample->lateness : 1 - sample->lateness);
        log_odds += fit->weights[i] * inputs[count++];
    }
    double expected = logistic(log_odds), slope = expected * (1 - expected);
    for (int i = 0; i < count; i++) {
        fit->gradient[indexes[i]] += (target - expected) * inputs[i];
        for (int j = 0; j <= i; j++)
            fit->curvature[indexes[i]][indexes[j]] += slope * inputs[i] * inputs[j];
    }
}

/* Describes the position and searches it. */
static Report think(Fit *fit, const Board *board, Sample *sample) {
    static Lookahead lookahead;
    Budget budget = UNLIMITED_BUDGET;
    budget.max_nodes = fit->nodes;
    Manner manner = {&fit->valuation, true, MISJUDGEMENT, random_next(&fit->random)};
    lookahead_init(&lookahead, board, manner, &budget);
    const Tally *tally = &lookahead.tally;
    evaluation_count_features(tally, sample->counts);
    sample->is_quiet = !(tally->now.threats[tally_mover(tally)] & tally_playable(tally));
    sample->lateness = (double)board->ply / geometry_cells(board->geometry);

    uint32_t columns = 0;
    for (int column = 0; column < board->geometry.width; column++)
        columns |= (uint32_t)board_can_play(board, column) << column;
    Report report = {0};
    while (report.depth < tally_empty_cells(tally) && !lookahead.proven &&
           lookahead_search(&lookahead, columns, report.depth + 1, &report, 1)) {
    }
    double outlook = lookahead.proven ? lookahead.proven > 0
                                      : logistic(report.score.value / CENTIPAWNS_OF_LOG_ODDS);
    sample->outlook = tally_mover(tally) == CLOSER ? outlook : 1 - outlook;
    lookahead_destroy(&lookahead);
    return report;
}

/* A position's target is a blend of what the searches after it expected, as in TD(lambda). The last
 * of them sees the end. */
static void play_game(Fit *fit, Geometry geometry) {
    static Sample samples[MAX_CELLS];
    Board board;
    random_position(&fit->random, geometry, 1 + (int)random_below(&fit->random, MOST_RANDOM_PLIES),
                    &board);
    int count = 0;
    while (board.result == RESULT_NONE)
        board_play(&board, think(fit, &board, &samples[count++]).variation[0]);
    double target = samples[count - 1].outlook;
    while (count--) {
        target = FORESIGHT * target + (1 - FORESIGHT) * samples[count].outlook;
        if (samples[count].is_quiet) learn(fit, &samples[count], target);
    }
}

/* Solves (curvature + RIDGE) x = vector in place, by Cholesky's method. */
static void solve_linear(const Fit *fit, double vector[WEIGHTS]) {
    static double root[WEIGHTS][WEIGHTS];
    for (int i = 0; i < WEIGHTS; i++) {
        for (int j = 0; j <= i; j++) {
            double rest = fit->curvature[i][j] + (i == j ? RIDGE : 0);
            for (int k = 0; k < j; k++) rest -= root[i][k] * root[j][k];
            root[i][j] = i == j ? sqrt(rest) : rest / root[j][j];
        }
        for (int k = 0; k < i; k++) vector[i] -= root[i][k] * vector[k];
        vector[i] /= root[i][i];
    }
    for (int i = WEIGHTS - 1; i >= 0; i--) {
        for (int k = i + 1; k < WEIGHTS; k++) vector[i] -= root[k][i] * vector[k];
        vector[i] /= root[i][i];
    }
}

static void finish_round(Fit *fit) {
    for (int i = 0; i < WEIGHTS; i++) fit->gradient[i] -= (1 - MEMORY) * RIDGE * fit->weights[i];
    solve_linear(fit, fit->gradient);
    for (int i = 0; i < WEIGHTS; i++) {
        fit->weights[i] += fit->gradient[i];
        fit->gradient[i] = 0;
        for (int j = 0; j <= i; j++) fit->curvature[i][j] *= MEMORY;
        Worth *worth = &fit->valuation.of[i / 2];
        *(i % 2 ? &worth->late : &worth->early) =
            (int16_t)lround(fit->weights[i] * CENTIPAWNS_OF_LOG_ODDS * WORTH_OF_CENTIPAWN);
    }
}

static void print_valuation(const Valuation *valuation) {
    enum { PER_LINE = 6 };
    printf("    {{");
    for (int i = 0; i < EVALUATION_FEATURES; i++) {
        const char *group = i == LINE_FEATURES       ? "lines"
                            : i == THREAT_FEATURES   ? "threats"
                            : i == ZUGZWANG_FEATURES ? "zugzwang"
                            : i == MOVER_FEATURES    ? "the side to move"
                                                     : NULL;
        if (group) printf("\n        /* %s */", group);
        printf("%s {%5d, %5d},", i % PER_LINE ? "" : "\n       ", valuation->of[i].early,
               valuation->of[i].late);
    }
    puts("\n    }},");
}

int main(int argc, char **argv) {
    long long rounds, games, nodes, seed;
    Error error = {"four numbers are needed"};
    if (argc != 5 || !text_to_integer(argv[1], "ROUNDS", 1, INT32_MAX, &rounds, &error) ||
        !text_to_integer(argv[2], "GAMES", 1, INT32_MAX, &games, &error) ||
        !text_to_integer(argv[3], "NODES", 1, INT32_MAX, &nodes, &error) ||
        !text_to_integer(argv[4], "SEED", 0, INT32_MAX, &seed, &error)) {
        fprintf(stderr, "fitter: %s\nUsage: fitter ROUNDS GAMES NODES SEED\n", error.text);
        return 2;
    }
    printf("/* Written by `make fit ARGS='%lld %lld %lld %lld'`. */\n", rounds, games, nodes, seed);
    puts("#include \"search/evaluation.h\"\n\n// clang-format off");
    puts("const Valuation FITTED_VALUATIONS[2] = {");
    for (int index = 0; index < 2; index++) {
        static Fit fit;
        memset(&fit, 0, sizeof fit);
        fit.random.state = seed;
        fit.nodes = nodes;
        for (int round = 0; round < rounds; round++) {
            for (int game = 0; game < games; game++)
                play_game(&fit, GEOMETRIES[index][game % BOARDS]);
            finish_round(&fit);
        }
        print_valuation(&fit.valuation);
    }
    puts("};\n// clang-format on");
    return 0;
}
