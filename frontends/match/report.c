#include "match/report.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

#include "common/output.h"

typedef struct {
    const Totals *totals;
    int count;
    int order[MAX_ENGINES]; /* of the entrants, by their share of the points */
    int name_width;
} Ranking;

/* In characters, where printf would count bytes. */
static int width_of(const char *text) {
    int width = 0;
    for (; *text; text++) width += (*text & 0xc0) != 0x80;
    return width;
}

static double share_of(Wdl score) { return wdl_points(score) / wdl_games(score); }

static Ranking rank_entrants(const Totals *totals) {
    Ranking ranking = {totals, totals->plan->entrant_count, .name_width = width_of("Engine")};
    for (int i = 0; i < ranking.count; i++) {
        int place = i, width = width_of(totals->plan->entrants[i].name);
        for (; place > 0 && share_of(totals->standings[ranking.order[place - 1]].score) <
                                share_of(totals->standings[i].score);
             place--)
            ranking.order[place] = ranking.order[place - 1];
        ranking.order[place] = i;
        if (width > ranking.name_width) ranking.name_width = width;
    }
    return ranking;
}

static void start_heading(const Ranking *ranking) {
    printf("\n # %-*s", ranking->name_width, "Engine");
}

static const Standing *start_row(const Ranking *ranking, int place) {
    const char *name = ranking->totals->plan->entrants[ranking->order[place]].name;
    printf("%2d %s%*s", place + 1, name, ranking->name_width - width_of(name), "");
    return &ranking->totals->standings[ranking->order[place]];
}

/* After a space; `unit` counts towards the width. */
static void print_figure(int width, double value, const char *unit) {
    if (isnan(value))
        printf(" %*s", width, "n/a");
    else
        printf(" %*.1f%s", width ? width - (int)strlen(unit) : 0, value, unit);
}

static void print_standings(const Ranking *ranking) {
    start_heading(ranking);
    printf("     Elo     +/-   Games    Wins  Losses   Draws   Score\n");
    for (int place = 0; place < ranking->count; place++) {
        const Standing *standing = start_row(ranking, place);
        Rating rating = rating_estimate(&standing->pairs);
        Wdl score = standing->score;
        print_figure(7, rating.elo, "");
        print_figure(7, rating.error, "");
        printf(" %7d %7d %7d %7d", wdl_games(score), score.wins, score.losses, score.draws);
        print_figure(7, 100 * share_of(score), "%");
        putchar('\n');
    }
}

static void print_cross_table(const Ranking *ranking) {
    int width =
        2 * snprintf(NULL, 0, "%d", ranking->totals->plan->games * ranking->totals->plan->rounds) +
        5;
    start_heading(ranking);
    for (int place = 0; place < ranking->count; place++) printf("%*d", width, place + 1);
    putchar('\n');
    for (int place = 0; place < ranking->count; place++) {
        const Standing *standing = start_row(ranking, place);
        for (int other = 0; other < ranking->count; other++) {
            Wdl score = standing->against[ranking->order[other]];
            char cell[48] = "-";
            if (wdl_games(score) > 0)
                snprintf(cell, sizeof cell, "%.1f/%d", wdl_points(score), wdl_games(score));
            printf("%*s", width, cell);
        }
        putchar('\n');
    }
}

static void print_accuracy(const Ranking *ranking) {
    start_heading(ranking);
    printf("  Proven moves  Kept result     Best  Unproven\n");
    for (int place = 0; place < ranking->count; place++) {
        const Accuracy *accuracy = &start_row(ranking, place)->accuracy;
        printf(" %13lld", accuracy->proven);
        print_figure(12, 100 * (double)accuracy->kept / (double)accuracy->proven, "%");
        print_figure(8, 100 * (double)accuracy->best / (double)accuracy->measured, "%");
        printf(" %9lld\n", accuracy->unproven);
    }
}

static void print_unproven(const Totals *totals) {
    long long unproven = 0, proven = 0;
    for (int i = 0; i < totals->plan->entrant_count; i++) {
        unproven += totals->standings[i].accuracy.unproven;
        proven += totals->standings[i].accuracy.proven;
    }
    printf(
        "Not judged: %lld of %lld moves, in %d of %d games and up to ply %d, had no proof within\n"
        "the judge's limit. -judge nodes=N sets another.\n",
        unproven, unproven + proven, totals->unproven_games, totals->games,
        totals->last_unproven_ply);
}

static void print_duel(const Totals *totals) {
    const Pentanomial *pairs = &totals->standings[0].pairs;
    Rating rating = rating_estimate(pairs);
    printf("Pairs in which %s scored 0, 0.5, 1, 1.5, 2:", totals->plan->entrants[0].name);
    for (int i = 0; i < PAIR_OUTCOMES; i++) printf("%s %lld", i ? "," : "", pairs->count[i]);
    printf("\nIts normalized Elo:");
    print_figure(0, rating.normalized_elo, "");
    printf(" +/-");
    print_figure(0, rating.normalized_error, "");
    printf(", likelihood of superiority:");
    print_figure(0, 100 * rating.superiority, "%");
    putchar('\n');
}

static void print_sprt(const Totals *totals) {
    static const char *const VERDICTS[] = {
        [SPRT_OPEN] = "no verdict", [SPRT_H0] = "H0 accepted", [SPRT_H1] = "H1 accepted"};
    const Sprt *sprt = &totals->plan->sprt;
    printf("SPRT [%g, %g] %s: LLR %.2f (%.2f, %.2f), %s after %lld pair%s\n", sprt->elo0,
           sprt->elo1, sprt->normalized ? "normalized" : "logistic", totals->llr,
           sprt_lower_bound(sprt), sprt_upper_bound(sprt), VERDICTS[totals->verdict],
           totals->sprt_pairs, totals->sprt_pairs == 1 ? "" : "s");
}

static void print_forfeits(const Totals *totals) {
    for (int i = 0; i < totals->plan->entrant_count; i++)
        for (Termination kind = 0; kind < TERMINATION_COUNT; kind++)
            if (totals->standings[i].forfeits[kind])
                printf("Forfeited by %s: %d (%s)\n", totals->plan->entrants[i].name,
                       totals->standings[i].forfeits[kind], termination_name(kind));
}

void report_print(const Totals *totals) {
    const Plan *plan = totals->plan;
    Ranking ranking = rank_entrants(totals);
    print_standings(&ranking);
    if (plan->entrant_count > 2) print_cross_table(&ranking);
    if (plan->judge_fingerprint) print_accuracy(&ranking);
    Wdl first = totals->first_player;
    printf("\nThe first player won %d, lost %d and drew %d.\n", first.wins, first.losses,
           first.draws);
    if (plan->entrant_count == 2) print_duel(totals);
    if (plan->sprt.enabled) print_sprt(totals);
    if (totals->unproven_games) print_unproven(totals);
    print_forfeits(totals);
    output_flush();
    if (totals->repeats)
        fprintf(stderr,
                "Warning: %d of %d games repeated an earlier one exactly, so the results are less "
                "certain than they look.\n",
                totals->repeats, totals->games);
}
