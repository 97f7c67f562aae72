#include "match/report_json.h"

#include <math.h>

#include "base/quote.h"
#include "base/replacement.h"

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

static void print_rating(FILE *out, const Pentanomial *pairs) {
    Rating rating = rating_estimate(pairs);
    print_real(out, "elo", rating.elo);
    print_real(out, "elo_error", rating.error);
    print_real(out, "normalized_elo", rating.normalized_elo);
    print_real(out, "normalized_elo_error", rating.normalized_error);
    print_real(out, "los", rating.superiority);
    fputs("\"pentanomial\": [", out);
    for (int i = 0; i < PAIR_OUTCOMES; i++) fprintf(out, "%s%lld", i ? ", " : "", pairs->count[i]);
    putc(']', out);
}

static void print_engine(FILE *out, const Totals *totals, int index) {
    const Standing *standing = &totals->standings[index];
    fputs("    {\n      \"name\": ", out);
    quote_json(out, totals->plan->entrants[index].name);
    fputs(",\n      ", out);
    print_score(out, standing->score);
    fputs(",\n      ", out);
    print_rating(out, &standing->pairs);
    fputs(",\n      \"against\": [", out);
    for (int i = 0; i < totals->plan->entrant_count; i++) {
        fputs(i ? ", {" : "{", out);
        print_score(out, standing->against[i]);
        putc('}', out);
    }
    fputs("],\n      \"forfeits\": {", out);
    for (Termination kind = TERMINATION_TIME; kind < TERMINATION_COUNT; kind++)
        fprintf(out, "%s\"%s\": %d", kind > TERMINATION_TIME ? ", " : "", termination_name(kind),
                standing->forfeits[kind]);
    putc('}', out);
    const Accuracy *moves = &standing->accuracy;
    if (totals->plan->judge_fingerprint)
        fprintf(out,
                ",\n      \"moves\": {\"proven\": %lld, \"kept\": %lld, \"measured\": %lld, "
                "\"best\": %lld, \"unproven\": %lld}",
                moves->proven, moves->kept, moves->measured, moves->best, moves->unproven);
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
            totals->games, plan_shard_games(plan));
    fprintf(out, "  \"size\": \"%dx%d\",\n  \"connect\": %d,\n", plan->geometry.width,
            plan->geometry.height, plan->geometry.connect);
    fprintf(out, "  \"repeated_games\": %d,\n  \"first_player\": {", totals->repeats);
    print_score(out, totals->first_player);
    fputs("},\n", out);
    if (plan->sprt.enabled) print_sprt(out, totals);
    fputs("  \"engines\": [\n", out);
    for (int i = 0; i < plan->entrant_count; i++) {
        if (i) fputs(",\n", out);
        print_engine(out, totals, i);
    }
    fputs("\n  ]\n}\n", out);
}

bool report_json_write(const Totals *totals, const char *path, Error *error) {
    Replacement file;
    if (!replacement_open(&file, path, error)) return false;
    print_results(file.out, totals);
    return replacement_commit(&file, error);
}
