#include "cli/prove_report.h"

#include <math.h>
#include <stdio.h>

#include "checker/checker.h"
#include "proof/forecast.h"

static void print_time(double seconds) {
    static const struct {
        const char *name;
        double seconds;
    } UNITS[] = {{"years", 31557600}, {"days", 86400}, {"hours", 3600}, {"minutes", 60}, {"s", 1}};
    int unit = 0;
    while (UNITS[unit].seconds > 1 && seconds < 2 * UNITS[unit].seconds) unit++;
    printf("%.3g %s of one thread\n", seconds / UNITS[unit].seconds, UNITS[unit].name);
}

void report_status(LongProof *proof) {
    ProofForecast forecast = proof_forecast(proof);
    const Cost *spent = proof->costs;
    char subject[SUBJECT_SIZE];
    subject_format(&proof->folder.root, subject);
    puts(subject);
    if (proof->folder.damaged_lines)
        printf("damaged %lld lines, left out\n", proof->folder.damaged_lines);
    printf("jobs %lld confirmed, %lld refuted, %lld too big, %lld waiting\n", spent[FACT_YES].count,
           spent[FACT_NO].count, spent[FACT_BIG].count, forecast.left.count);
    printf("nodes %.0f, of which %.0f in guesses\n", proof->total.nodes, spent[FACT_GUESS].nodes);
    printf("time ");
    print_time(proof->total.seconds);
    if (forecast.left.nodes > 0) {
        printf("done %s %.0f%%\n", forecast.is_minimum ? "at most" : "about",
               floor(100 * forecast.done));
        printf("left %s %.2g nodes, ", forecast.is_minimum ? "at least" : "about",
               forecast.left.nodes);
        print_time(forecast.left.seconds);
    } else if (tree_result(&proof->tree) == RESULT_NONE) {
        puts(forecast.left.count ? "left unknown until a job has been tried"
                                 : "left unknown until the next plan");
    }
    printf("result %s\n", RESULT_WORDS[tree_result(&proof->tree)]);
}
