#include "match/report.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

#include "common/output.h"
#include "match/league.h"

typedef struct {
    const Totals *totals;
    int count;
    League league;
    int name_width; /* a longer name is cut off */
    bool is_brief;  /* the standings have no wins, losses and draws */
} Ranking;

enum {
    FULL_STANDINGS = 3 + 56,
    BRIEF_STANDINGS = FULL_STANDINGS - 24,
    LEAST_NAME = 8
}; /* columns, but for the name */

/* In characters, where printf would count bytes. */
static int width_of(const char *text) {
    int width = 0;
    for (; *text; text++) width += (*text & 0xc0) != 0x80;
    return width;
}

static Ranking rank_entrants(const Totals *totals) {
    Ranking ranking = {totals, totals->plan->entrant_count, league_rate(totals),
                       .name_width = width_of("Engine")};
    for (int i = 0; i < ranking.count; i++) {
        int width = width_of(totals->plan->entrants[i].name);
        if (width > ranking.name_width) ranking.name_width = width;
    }
    return ranking;
}

static void start_heading(const Ranking *ranking) {
    printf("\n # %-*s", ranking->name_width, "Engine");
}

static const Standing *start_row(const Ranking *ranking, int place) {
    const char *name = ranking->totals->plan->entrants[ranking->league.order[place]].name;
    char shown[ENTRANT_NAME_SIZE];
    size_t size = sizeof shown;
    do text_copy_printable(shown, size--, name);
    while (width_of(shown) > ranking->name_width);
    printf("%2d %s%*s", place + 1, shown, ranking->name_width - width_of(shown), "");
    return &ranking->totals->standings[ranking->league.order[place]];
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
    printf("     Elo     +/-   Games%s   Score\n",
           ranking->is_brief ? "" : "    Wins  Losses   Draws");
    for (int place = 0; place < ranking->count; place++) {
        Wdl score = start_row(ranking, place)->score;
        Rating rating = ranking->league.ratings[ranking->league.order[place]];
        print_figure(7, rating.elo, "");
        print_figure(7, rating.error, "");
        printf(" %7d", wdl_games(score));
        if (!ranking->is_brief) printf(" %7d %7d %7d", score.wins, score.losses, score.draws);
        print_figure(7, 100 * wdl_share(score), "%");
        putchar('\n');
    }
}

static void explain_missing_figures(const Ranking *ranking) {
    bool swept = false, unlinked = false;
    for (int i = 0; i < ranking->count; i++) {
        swept |= isinf(ranking->league.ratings[i].error);
        unlinked |= isnan(ranking->league.ratings[i].elo);
    }
    if (swept)
        puts("An error of inf marks a gap across which one side won every game. It is shown as if\n"
             "one more game had been drawn, and may be far wider.");
    if (unlinked) puts("An engine has no Elo until a chain of games links it to the others.");
}

static void print_cross_table(const Ranking *ranking) {
    int most = 0;
    for (int a = 0; a < ranking->count; a++)
        for (int b = 0; b < a; b++)
            most = (int)fmax(most, wdl_games(ranking->totals->standings[a].against[b]));
    int width = 2 * snprintf(NULL, 0, "%d", most) + 5;
    start_heading(ranking);
    for (int place = 0; place < ranking->count; place++) printf("%*d", width, place + 1);
    putchar('\n');
    for (int place = 0; place < ranking->count; place++) {
        const Standing *standing = start_row(ranking, place);
        for (int other = 0; other < ranking->count; other++) {
            Wdl score = standing->against[ranking->league.order[other]];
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
        Accuracy accuracy = standing_accuracy(start_row(ranking, place));
        printf(" %13lld", accuracy.proven);
        print_figure(12, 100 * (double)accuracy.kept / (double)accuracy.proven, "%");
        print_figure(8, 100 * (double)accuracy.best / (double)accuracy.measured, "%");
        printf(" %9lld\n", accuracy.unproven);
    }
}

static void print_unproven(const Totals *totals) {
    long long unproven = 0, proven = 0;
    for (int i = 0; i < totals->plan->entrant_count; i++) {
        Accuracy accuracy = standing_accuracy(&totals->standings[i]);
        unproven += accuracy.unproven;
        proven += accuracy.proven;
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

void report_print_accuracy(const Totals *totals) {
    Ranking ranking = rank_entrants(totals);
    for (int i = 0; i < ranking.count; i++) ranking.league.order[i] = i;
    print_accuracy(&ranking);
    print_forfeits(totals);
}

int report_print_live(const Totals *totals, int rows, int columns) {
    Ranking ranking = rank_entrants(totals);
    ranking.is_brief = columns <= FULL_STANDINGS + LEAST_NAME;
    int room = columns - 1 - (ranking.is_brief ? BRIEF_STANDINGS : FULL_STANDINGS);
    if (room < LEAST_NAME || rows < 3) return 0;
    if (ranking.name_width > room) ranking.name_width = room;
    if (ranking.count > rows - 2) ranking.count = rows - 2;
    print_standings(&ranking);
    return 2 + ranking.count;
}

void report_print(const Totals *totals) {
    const Plan *plan = totals->plan;
    Ranking ranking = rank_entrants(totals);
    print_standings(&ranking);
    if (plan->entrant_count > 2) print_cross_table(&ranking);
    if (totals_are_judged(totals)) print_accuracy(&ranking);
    Wdl first = totals->first_player;
    printf("\nThe first player won %d, lost %d and drew %d.\n", first.wins, first.losses,
           first.draws);
    if (plan->entrant_count == 2)
        print_duel(totals);
    else
        explain_missing_figures(&ranking);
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
