#include "cli/prove_report.h"

#include <inttypes.h>
#include <math.h>

#include "jobs/proof/forecast.h"

static void print_board(const Game *game) {
    char subject[SUBJECT_SIZE];
    subject_format(game, subject);
    puts(subject);
}

static void print_time(double seconds) {
    static const struct {
        const char *name;
        double seconds;
    } UNITS[] = {{"years", 31557600}, {"days", 86400}, {"hours", 3600}, {"minutes", 60}, {"s", 1}};
    int unit = 0;
    while (UNITS[unit].seconds > 1 && seconds < 2 * UNITS[unit].seconds) unit++;
    printf("%.3g %s of one thread\n", seconds / UNITS[unit].seconds, UNITS[unit].name);
}

void report_status(Proof *proof) {
    Forecast forecast = proof_forecast(proof);
    const Cost *spent = forecast.spent;
    print_board(&proof->root);
    if (proof->damaged_lines) printf("damaged %lld lines, left out\n", proof->damaged_lines);
    printf("jobs %lld confirmed, %lld refuted, %lld too big, %lld waiting\n",
           spent[RECORD_YES].count, spent[RECORD_NO].count, spent[RECORD_BIG].count,
           forecast.left.count);
    printf("nodes %.0f, of which %.0f in guesses\n", forecast.total.nodes,
           spent[RECORD_GUESS].nodes);
    printf("time ");
    print_time(forecast.total.seconds);
    if (forecast.left.nodes > 0) {
        printf("done %s %.0f%%\n", forecast.is_minimum ? "at most" : "about",
               floor(100 * forecast.total.nodes / (forecast.total.nodes + forecast.left.nodes)));
        printf("left %s %.2g nodes, ", forecast.is_minimum ? "at least" : "about",
               forecast.left.nodes);
        print_time(forecast.left.seconds);
    } else if (proof_result(proof) == RESULT_NONE) {
        puts(forecast.left.count ? "left unknown until a job has been tried"
                                 : "left unknown until the next plan");
    }
    printf("result %s\n", RESULT_WORDS[proof_result(proof)]);
}

void report_finding(const Finding *finding, long long checked_jobs, long long jobs) {
    print_board(&finding->game);
    printf("checked %" PRIu64 " positions and %" PRIu64 " pairings\n", finding->positions,
           finding->pairings);
    if (checked_jobs < jobs)
        printf("this was a sample: the top of the tree and %lld of %lld jobs hold\n", checked_jobs,
               jobs);
    else
        puts("the whole proof holds");
    printf("result %s\n", RESULT_WORDS[finding->result]);
}
