#include "match/statistics.h"

#include <math.h>

/* Normalized Elo for a lead of one standard deviation of a pair's mean score. */
#define NORMALIZED_SCALE (800 / M_LN10 / M_SQRT2)

/* Stands in for an outcome not yet seen, which either hypothesis must still be free to use. */
#define UNSEEN_COUNT 1e-3

/* Wald's bounds assume that the ratio moves in small steps, which it does not at the very start. */
enum { MIN_SPRT_PAIRS = 10 };

typedef struct {
    double share[PAIR_OUTCOMES];
} Distribution;

static double score_of(int outcome) { return outcome / (PAIR_OUTCOMES - 1.0); }

static double mean_of(const Distribution *distribution) {
    double mean = 0;
    for (int i = 0; i < PAIR_OUTCOMES; i++) mean += distribution->share[i] * score_of(i);
    return mean;
}

static double deviation_of(const Distribution *distribution) {
    double mean = mean_of(distribution), variance = 0;
    for (int i = 0; i < PAIR_OUTCOMES; i++)
        variance += distribution->share[i] * (score_of(i) - mean) * (score_of(i) - mean);
    return sqrt(variance);
}

static long long pentanomial_total(const Pentanomial *pairs) {
    long long total = 0;
    for (int i = 0; i < PAIR_OUTCOMES; i++) total += pairs->count[i];
    return total;
}

static double elo_of(double score) { return 400 * log10(score / (1 - score)); }

Rating rating_estimate(const Pentanomial *pairs) {
    double total = (double)pentanomial_total(pairs);
    if (total == 0) return (Rating){NAN, NAN, NAN, NAN, NAN};
    Distribution seen;
    for (int i = 0; i < PAIR_OUTCOMES; i++) seen.share[i] = (double)pairs->count[i] / total;
    double mean = mean_of(&seen), deviation = deviation_of(&seen);
    /* Pairs that are all alike say nothing about the spread. */
    if (deviation == 0) return (Rating){elo_of(mean), NAN, NAN, NAN, NAN};
    double standard_error = deviation / sqrt(total), reach = Z_95 * standard_error;
    return (Rating){
        .elo = elo_of(mean),
        .error = (elo_of(mean + reach) - elo_of(mean - reach)) / 2,
        .normalized_elo = (mean - 0.5) / deviation * NORMALIZED_SCALE,
        .normalized_error = Z_95 / sqrt(total) * NORMALIZED_SCALE,
        .superiority = erfc((0.5 - mean) / standard_error / M_SQRT2) / 2,
    };
}

/* The distribution most likely to have given `seen`, among those under which `value` has mean 0.
 * By Lagrange it is seen / (1 + t * value) for the t that meets the constraint. The mean falls as
 * t grows, so bisection finds it. */
static Distribution fit_zero_mean(const Distribution *seen, const double value[PAIR_OUTCOMES]) {
    double least = 0, most = 0;
    for (int i = 0; i < PAIR_OUTCOMES; i++) {
        least = fmin(least, value[i]);
        most = fmax(most, value[i]);
    }
    Distribution fit = *seen;
    if (least == 0 || most == 0) return fit;
    double low = -1 / most, high = -1 / least;
    for (int step = 0; step < 50; step++) {
        double t = (low + high) / 2, mean = 0;
        for (int i = 0; i < PAIR_OUTCOMES; i++) {
            fit.share[i] = seen->share[i] / (1 + t * value[i]);
            mean += fit.share[i] * value[i];
        }
        *(mean > 0 ? &low : &high) = t;
    }
    return fit;
}

static Distribution fit_logistic(const Distribution *seen, double elo) {
    double expected = 1 / (1 + pow(10, -elo / 400)), value[PAIR_OUTCOMES];
    for (int i = 0; i < PAIR_OUTCOMES; i++) value[i] = score_of(i) - expected;
    return fit_zero_mean(seen, value);
}

/* The constraint, mean - 1/2 = lead * deviation, is not linear. So it is replaced by its tangent at
 * the last fit, until the fit stands still. */
static Distribution fit_normalized(const Distribution *seen, double elo) {
    double lead = elo / NORMALIZED_SCALE, change = 1;
    Distribution fit = {{0.2, 0.2, 0.2, 0.2, 0.2}};
    for (int step = 0; step < 50 && change > 1e-9; step++) {
        double mean = mean_of(&fit), deviation = deviation_of(&fit), value[PAIR_OUTCOMES];
        for (int i = 0; i < PAIR_OUTCOMES; i++) {
            double z = (score_of(i) - mean) / deviation;
            value[i] = score_of(i) - 0.5 - lead * deviation * (1 + z * z) / 2;
        }
        Distribution next = fit_zero_mean(seen, value);
        change = 0;
        for (int i = 0; i < PAIR_OUTCOMES; i++) change += fabs(next.share[i] - fit.share[i]);
        fit = next;
    }
    return fit;
}

double sprt_llr(const Sprt *sprt, const Pentanomial *pairs) {
    Distribution seen;
    double total = 0, llr = 0;
    for (int i = 0; i < PAIR_OUTCOMES; i++)
        total += seen.share[i] = pairs->count[i] ? (double)pairs->count[i] : UNSEEN_COUNT;
    for (int i = 0; i < PAIR_OUTCOMES; i++) seen.share[i] /= total;

    Distribution (*fit)(const Distribution *, double) =
        sprt->normalized ? fit_normalized : fit_logistic;
    Distribution h0 = fit(&seen, sprt->elo0), h1 = fit(&seen, sprt->elo1);
    for (int i = 0; i < PAIR_OUTCOMES; i++)
        llr += (double)pairs->count[i] * log(h1.share[i] / h0.share[i]);
    return llr;
}

double sprt_lower_bound(const Sprt *sprt) { return log(sprt->beta / (1 - sprt->alpha)); }

double sprt_upper_bound(const Sprt *sprt) { return log((1 - sprt->beta) / sprt->alpha); }

SprtVerdict sprt_verdict(const Sprt *sprt, double llr, long long pairs) {
    if (pairs < MIN_SPRT_PAIRS) return SPRT_OPEN;
    if (llr >= sprt_upper_bound(sprt)) return SPRT_H1;
    return llr <= sprt_lower_bound(sprt) ? SPRT_H0 : SPRT_OPEN;
}
