#include "match/league.h"

#include <math.h>

/* A strength is the logarithm of the odds: A scores 1 / (1 + exp(b - a)) against B. */
#define ELO_PER_STRENGTH (400 / M_LN10)

#define TOLERANCE 1e-9
enum { MAX_STEPS = 1000 };

typedef uint64_t EngineSet;
_Static_assert(MAX_ENGINES <= 64, "an EngineSet has a bit for each engine");
/* NOLINTBEGIN(bugprone-macro-parentheses): `engine` is declared here */
#define EACH_ENGINE(engine, set)                                                                   \
    for (int engine = 0; engine < MAX_ENGINES; engine++)                                           \
        if ((set) >> (engine)&1)
/* NOLINTEND(bugprone-macro-parentheses) */

typedef double Matrix[MAX_ENGINES][MAX_ENGINES];

typedef struct {
    const Totals *totals;
    /* Engines share a tier if a chain leads from each to the other, in which every engine took
     * points off the next. Between two tiers all games went one way, which no finite gap fits. */
    EngineSet tier_of[MAX_ENGINES];
    EngineSet rated; /* the largest set that is linked by games */
    EngineSet core;  /* the largest tier in it */
    Matrix points;   /* that one engine is taken to have scored against another */
    double strength[MAX_ENGINES];
} Fit;

static int size_of(EngineSet set) { return __builtin_popcountll(set); }

static Wdl score_of(const Fit *fit, int a, int b) { return fit->totals->standings[a].against[b]; }

static double games_of(const Fit *fit, int a, int b) { return wdl_games(score_of(fit, a, b)); }

static double expected_score(const Fit *fit, int a, int b) {
    return 1 / (1 + exp(fit->strength[b] - fit->strength[a]));
}

/* Of one game without draws, which is the most that a game can have. */
static double game_variance(const Fit *fit, int a, int b) {
    return expected_score(fit, a, b) * expected_score(fit, b, a);
}

/* Warshall's algorithm: each set grows to all that a chain of links leads to. */
static void follow_links(EngineSet *reach, EngineSet all) {
    EACH_ENGINE (via, all)
        EACH_ENGINE (a, all)
            if (reach[a] >> via & 1) reach[a] |= reach[via];
}

static EngineSet largest(const EngineSet *sets, EngineSet among) {
    EngineSet best = 0;
    EACH_ENGINE (a, among)
        if (size_of(sets[a]) > size_of(best)) best = sets[a];
    return best;
}

static void find_tiers(Fit *fit) {
    EngineSet all = UINT64_MAX >> (64 - fit->totals->plan->entrant_count);
    EngineSet met[MAX_ENGINES] = {0}, scored[MAX_ENGINES] = {0};
    EACH_ENGINE (a, all)
        EACH_ENGINE (b, all) {
            met[a] |= (EngineSet)(games_of(fit, a, b) > 0) << b;
            scored[a] |= (EngineSet)(a == b || wdl_points(score_of(fit, a, b)) > 0) << b;
        }
    follow_links(met, all);
    follow_links(scored, all);
    EACH_ENGINE (a, all)
        EACH_ENGINE (b, scored[a]) fit->tier_of[a] |= (scored[b] >> a & 1) << b;
    fit->rated = largest(met, all);
    fit->core = largest(fit->tier_of, fit->rated);
}

/* A tier's games against the others count as if one more had been played and drawn. */
static void soften_sweeps(Fit *fit) {
    double outside_games[MAX_ENGINES] = {0};
    EACH_ENGINE (a, fit->rated)
        EACH_ENGINE (member, fit->tier_of[a])
            EACH_ENGINE (b, fit->rated & ~fit->tier_of[a])
                outside_games[a] += games_of(fit, member, b);
    EACH_ENGINE (a, fit->rated)
        EACH_ENGINE (b, fit->rated) {
            fit->points[a][b] = wdl_points(score_of(fit, a, b));
            if (fit->tier_of[a] == fit->tier_of[b]) continue;
            double gift = games_of(fit, a, b) / 2 / (fmin(outside_games[a], outside_games[b]) + 1);
            fit->points[a][b] += fit->points[a][b] > 0 ? -gift : gift;
        }
}

/* Gauss-Jordan elimination. A positive definite matrix needs no search for pivots. */
static void invert(Matrix matrix, EngineSet set) {
    EACH_ENGINE (pivot, set) {
        double divisor = matrix[pivot][pivot];
        matrix[pivot][pivot] = 1;
        for (int b = 0; b < MAX_ENGINES; b++) matrix[pivot][b] /= divisor;
        EACH_ENGINE (a, set & ~((EngineSet)1 << pivot)) {
            double factor = matrix[a][pivot];
            matrix[a][pivot] = 0;
            for (int b = 0; b < MAX_ENGINES; b++) matrix[a][b] -= factor * matrix[pivot][b];
        }
    }
}

/* How far each strength moves when an engine gains a point: the inverse of the information matrix.
 * That is singular, since only differences count; adding 1 to every entry pins the mean. */
static void find_response(const Fit *fit, EngineSet set, Matrix response) {
    EACH_ENGINE (a, set) {
        for (int b = 0; b < MAX_ENGINES; b++) response[a][b] = (double)(set >> b & 1);
        EACH_ENGINE (b, set) {
            double information = games_of(fit, a, b) * game_variance(fit, a, b);
            response[a][a] += information;
            response[a][b] -= information;
        }
    }
    invert(response, set);
}

/* One step of Newton's method towards the strengths at which every engine is expected to score
 * what it did. Those are the most likely ones. Returns the length of the step. */
static double improve(Fit *fit) {
    Matrix response;
    find_response(fit, fit->rated, response);
    double step[MAX_ENGINES] = {0}, length = TOLERANCE / 2;
    EACH_ENGINE (a, fit->rated) {
        double surplus = 0;
        EACH_ENGINE (b, fit->rated)
            surplus += fit->points[a][b] - games_of(fit, a, b) * expected_score(fit, a, b);
        EACH_ENGINE (b, fit->rated) step[b] += response[a][b] * surplus;
    }
    EACH_ENGINE (a, fit->rated) length = fmax(length, 2 * fabs(step[a]));
    /* The curvature changes by at most exp(length) on the way, so this share never overshoots. */
    EACH_ENGINE (a, fit->rated) fit->strength[a] += step[a] * log1p(length) / length;
    return length;
}

/* Of the points that a scored against b, from how far their pairs of games lie from the fit. */
static double pairing_variance(const Fit *fit, int a, int b) {
    const Pentanomial *pairs = &fit->totals->standings[a].pairs_against[b];
    double variance = 0, single_games = games_of(fit, a, b);
    for (int half_points = 0; half_points < PAIR_OUTCOMES; half_points++) {
        double miss = half_points / 2.0 - 2 * expected_score(fit, a, b);
        variance += (double)pairs->count[half_points] * miss * miss;
        single_games -= 2 * (double)pairs->count[half_points];
    }
    return variance + single_games * game_variance(fit, a, b);
}

/* The variance of a strength, if pairs of games are independent. Each fitted gap hides the spread
 * of one pair, which is put back, shared among the pairings. */
static double variance_by_pairs(const Fit *fit, const double *response) {
    double seen = 0, hidden = 0, pairings = 0;
    EACH_ENGINE (a, fit->core)
        EACH_ENGINE (b, fit->core) {
            if (b <= a || games_of(fit, a, b) == 0) continue;
            double weight = (response[a] - response[b]) * (response[a] - response[b]);
            seen += weight * pairing_variance(fit, a, b);
            hidden += weight * 2 * game_variance(fit, a, b);
            pairings++;
        }
    return seen + hidden * (size_of(fit->core) - 1) / pairings;
}

/* The same, if only openings are independent. All pairings play the same ones, and one that is
 * lopsided, say, holds the strongest engine to an even score in each. NaN with fewer than two. */
static double variance_by_openings(const Fit *fit, const double *response) {
    const OpeningSpread *spread = &fit->totals->opening_spread;
    double count = spread->openings, variance = 0;
    if (count < 2) return NAN;
    EACH_ENGINE (a, fit->core)
        EACH_ENGINE (b, fit->core)
            variance += response[a] * response[b] *
                        (spread->products[a][b] - spread->sums[a] * spread->sums[b] / count);
    /* Few openings say little about their spread. This is the first term of Student's t. */
    double widening = 1 + (Z_95 * Z_95 + 1) / (4 * (count - 1));
    double played = (double)fit->totals->games / plan_opening_games(fit->totals->plan);
    return variance / (count - 1) * played * widening * widening;
}

/* Errors are of the distance from the mean of the core, and only its own games bear on that. */
static void find_errors(const Fit *fit, Rating *ratings) {
    if (size_of(fit->core) < 2) return;
    Matrix response;
    find_response(fit, fit->core, response);
    EACH_ENGINE (a, fit->core) {
        double by_openings = variance_by_openings(fit, response[a]);
        double deviation = sqrt(fmax(variance_by_pairs(fit, response[a]), by_openings));
        /* As in a duel, results that never vary say nothing about the spread. */
        if (fit->totals->opening_spread.openings > 1 && !fit->totals->opening_spread.varies)
            deviation = NAN;
        ratings[a].error = Z_95 * deviation * ELO_PER_STRENGTH;
        if (fit->core == fit->rated)
            ratings[a].superiority = erfc(-fit->strength[a] / deviation / M_SQRT2) / 2;
    }
}

static void fit_ratings(const Totals *totals, Rating *ratings) {
    Fit fit = {.totals = totals};
    find_tiers(&fit);
    soften_sweeps(&fit);
    for (int step = 0; step < MAX_STEPS && improve(&fit) > TOLERANCE; step++) continue;
    for (int a = 0; a < totals->plan->entrant_count; a++)
        ratings[a] = (Rating){NAN, NAN, NAN, NAN, NAN};
    EACH_ENGINE (a, fit.rated) {
        /* Rounded, so that equal results get equal ratings, and none is -0. */
        ratings[a].elo = round(fit.strength[a] * ELO_PER_STRENGTH * 1e4) / 1e4 + 0.0;
        ratings[a].error = INFINITY;
    }
    find_errors(&fit, ratings);
}

static bool ranks_above(const League *league, const Totals *totals, int a, int b) {
    double elo = league->ratings[a].elo, other = league->ratings[b].elo;
    if (totals->plan->entrant_count > 2 && !(isnan(elo) && isnan(other)))
        return elo > other || isnan(other);
    return wdl_share(totals->standings[a].score) > wdl_share(totals->standings[b].score);
}

League league_rate(const Totals *totals) {
    League league;
    int count = totals->plan->entrant_count;
    if (count > 2)
        fit_ratings(totals, league.ratings);
    else
        for (int a = 0; a < 2; a++)
            league.ratings[a] = rating_estimate(&totals->standings[a].pairs);
    for (int a = 0; a < count; a++) {
        int place = a;
        for (; place > 0 && ranks_above(&league, totals, a, league.order[place - 1]); place--)
            league.order[place] = league.order[place - 1];
        league.order[place] = a;
    }
    return league;
}
