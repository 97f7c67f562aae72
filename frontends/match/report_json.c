#include "match/report_json.h"

#include <math.h>

#include "base/quote.h"
#include "base/replacement.h"
#include "match/league.h"

static void print_real(FILE *out, const char *key, double value) {
    if (isfinite(value))
        fprintf(out, "\"%s\": %.6g, ", key, value);
    else
        fprintf(out, "\"%s\": null, ", key);
}

static void print_score(FILE *out, Wdl score) {
    fprintf(out, "\"wins\": %d, \"losses\": %d, \"draws\": %d", score.wins, score.losses,
            score.draws);
}

static void print_rating(FILE *out, Rating rating, const Pentanomial *pairs) {
    print_real(out, "elo", rating.elo);
    print_real(out, "elo_error", rating.error);
    print_real(out, "normalized_elo", rating.normalized_elo);
    print_real(out, "normalized_elo_error", rating.normalized_error);
    print_real(out, "los", rating.superiority);
    fputs("\"pentanomial\": [", out);
    for (int i = 0; i < PAIR_OUTCOMES; i++) fprintf(out, "%s%lld", i ? ", " : "", pairs->count[i]);
    putc(']', out);
}

void report_json_print_faults(FILE *out, const Standing *standing, bool is_judged) {
    fputs(",\n      \"forfeits\": {", out);
    for (Termination kind = TERMINATION_TIME; kind < TERMINATION_COUNT; kind++)
        fprintf(out, "%s\"%s\": %d", kind > TERMINATION_TIME ? ", " : "", termination_name(kind),
                standing->forfeits[kind]);
    putc('}', out);
    Accuracy moves = standing_accuracy(standing);
    if (is_judged)
        fprintf(out,
                ",\n      \"moves\": {\"proven\": %lld, \"kept\": %lld, \"measured\": %lld, "
                "\"best\": %lld, \"unproven\": %lld}",
                moves.proven, moves.kept, moves.measured, moves.best, moves.unproven);
}

static void print_engine(FILE *out, const Totals *totals, int index, Rating rating) {
    const Standing *standing = &totals->standings[index];
    fputs("    {\n      \"name\": ", out);
    quote_json(out, totals->plan->entrants[index].name);
    fputs(",\n      ", out);
    print_score(out, standing->score);
    fputs(",\n      ", out);
    print_rating(out, rating, &standing->pairs);
    fputs(",\n      \"against\": [", out);
    for (int i = 0; i < totals->plan->entrant_count; i++) {
        fputs(i ? ", {" : "{", out);
        print_score(out, standing->against[i]);
        putc('}', out);
    }
    putc(']', out);
    report_json_print_faults(out, standing, totals_are_judged(totals));
    fputs("\n    }", out);
}

static void print_sprt(FILE *out, const Totals *totals) {
    static const char *const VERDICTS[] = {
        [SPRT_OPEN] = "null", [SPRT_H0] = "\"H0\"", [SPRT_H1] = "\"H1\""};
    const Sprt *sprt = &totals->plan->sprt;
    fprintf(out, "  \"sprt\": {\"model\": \"%s\", ", sprt->normalized ? "normalized" : "logistic");
    print_real(out, "elo0", sprt->elo0);
    print_real(out, "elo1", sprt->elo1);
    print_real(out, "alpha", sprt->alpha);
    print_real(out, "beta", sprt->beta);
    print_real(out, "llr", totals->llr);
    print_real(out, "lower", sprt_lower_bound(sprt));
    print_real(out, "upper", sprt_upper_bound(sprt));
    fprintf(out, "\"pairs\": %lld, \"verdict\": %s},\n", totals->sprt_pairs,
            VERDICTS[totals->verdict]);
}

static void print_results(FILE *out, const Totals *totals) {
    const Plan *plan = totals->plan;
    fprintf(out, "{\n  \"version\": 1,\n  \"games\": %d,\n  \"planned_games\": %d,\n",
            totals->games, totals_planned_games(totals));
    fprintf(out, "  \"size\": \"%dx%d\",\n  \"connect\": %d,\n", plan->geometry.width,
            plan->geometry.height, plan->geometry.connect);
    fprintf(out, "  \"swap_after\": %d,\n", plan->swap_after);
    fprintf(out, "  \"repeated_games\": %d,\n  \"first_player\": {", totals->repeats);
    print_score(out, totals->first_player);
    fputs("},\n", out);
    if (plan->sprt.enabled) print_sprt(out, totals);
    fputs("  \"engines\": [\n", out);
    League league = league_rate(totals);
    for (int i = 0; i < plan->entrant_count; i++) {
        if (i) fputs(",\n", out);
        print_engine(out, totals, i, league.ratings[i]);
    }
    fputs("\n  ]\n}\n", out);
}

bool report_json_write(const Totals *totals, const char *path, Error *error) {
    Replacement file;
    if (!replacement_open(&file, path, error)) return false;
    print_results(file.out, totals);
    return replacement_commit(&file, error);
}
