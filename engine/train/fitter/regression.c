#include "train/fitter/regression.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

/* Each feature has an early and a late weight. */
enum { WEIGHTS = 2 * EVALUATION_FEATURES };

static const double MEMORY = 0.9; /* how much of a round is left after the next */
static const double RIDGE = 3;    /* keeps the weights of rare features small */

typedef struct {
    double weights[WEIGHTS]; /* in log-odds */
    double gradient[WEIGHTS], curvature[WEIGHTS][WEIGHTS];
    Valuation valuation;
} Fit;

static void learn(Fit *fit, const Lesson *lesson) {
    static Position pos;
    int counts[EVALUATION_FEATURES];
    evaluation_prepare(&pos, &lesson->board, &fit->valuation);
    evaluation_count_features(&pos, counts);
    double lateness = (double)lesson->board.ply / geometry_cells(lesson->board.geometry);

    int indexes[WEIGHTS], count = 0;
    double inputs[WEIGHTS], log_odds = 0;
    for (int i = 0; i < WEIGHTS; i++) {
        int times = counts[i / 2];
        if (!times) continue;
        indexes[count] = i;
        inputs[count] = times * (i % 2 ? lateness : 1 - lateness);
        log_odds += fit->weights[i] * inputs[count++];
    }
    double expected = logistic(log_odds), slope = expected * (1 - expected);
    for (int i = 0; i < count; i++) {
        fit->gradient[indexes[i]] += (lesson->target - expected) * inputs[i];
        for (int j = 0; j <= i; j++)
            fit->curvature[indexes[i]][indexes[j]] += slope * inputs[i] * inputs[j];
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

void fit_valuation(const Course *course, int index) {
    static Fit fit;
    static Lesson lessons[MAX_CELLS];
    memset(&fit, 0, sizeof fit);
    Random random = {course->seed};
    Manner manner = {.valuation = &fit.valuation};
    for (long long round = 0; round < course->rounds; round++) {
        for (long long game = 0; game < course->games; game++) {
            int count =
                self_play(self_play_geometry(index, game), manner, course->nodes, &random, lessons);
            for (int i = 0; i < count; i++) learn(&fit, &lessons[i]);
        }
        finish_round(&fit);
    }
    print_valuation(&fit.valuation);
}
