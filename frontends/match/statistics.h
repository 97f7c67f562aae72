/* Elo and the sequential test. Both count pairs of games, because the two games from one opening
 * are not independent. */
#ifndef MATCH_STATISTICS_H
#define MATCH_STATISTICS_H

#include <stdbool.h>

#define Z_95 1.959963984540054

enum { PAIR_OUTCOMES = 5, MAX_ELO = 1000 /* for the bounds of a test */ };

/* The number of pairs in which an engine scored 0, 1/2, 1, 3/2 and 2 points. */
typedef struct {
    long long count[PAIR_OUTCOMES];
} Pentanomial;

/* Errors are half of the 95% interval. A figure that the pairs do not bound is not finite. */
typedef struct {
    double elo, error;
    double normalized_elo, normalized_error;
    double superiority; /* the likelihood that the true difference is positive */
} Rating;

typedef struct {
    bool enabled;
    bool normalized; /* the bounds are normalized Elo, not logistic */
    double elo0, elo1, alpha, beta;
} Sprt;

typedef enum { SPRT_OPEN, SPRT_H0, SPRT_H1 } SprtVerdict;

Rating rating_estimate(const Pentanomial *pairs);

/* The generalized log-likelihood ratio of elo1 against elo0. */
double sprt_llr(const Sprt *sprt, const Pentanomial *pairs);

double sprt_lower_bound(const Sprt *sprt);
double sprt_upper_bound(const Sprt *sprt);

SprtVerdict sprt_verdict(const Sprt *sprt, double llr, long long pairs);

#endif
