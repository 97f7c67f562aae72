#include "match/progress.h"

#include <math.h>
#include <stdio.h>
#include <unistd.h>

#include "base/program.h"
#include "common/output.h"
#include "notation/pgn.h"

void progress_start(Progress *progress, const Totals *totals, int interval) {
    const Plan *plan = totals->plan;
    *progress = (Progress){.totals = totals,
                           .interval = interval,
                           .on_terminal = stream_takes_escapes(STDOUT_FILENO),
                           .games_at_start = totals->games,
                           .started_at = clock_now()};
    int games = plan_shard_games(plan);
    printf("%d game%s", games, games == 1 ? "" : "s");
    if (plan->shard.count > 1) printf(" in shard %d/%d", plan->shard.index + 1, plan->shard.count);
    if (totals->games > 0) printf(", resumed after %d", totals->games);
    for (int i = 0; i < plan->entrant_count; i++) {
        const Entrant *entrant = &plan->entrants[i];
        printf("%s %s", i ? "," : ":", entrant->name);
        if (*entrant->time_control != '-') printf(" at %s", entrant->time_control);
    }
    putchar('\n');
    output_flush();
}

void progress_clear(const Progress *progress) {
    if (progress->on_terminal) fputs("\r\033[K", stdout);
    output_flush();
}

void progress_warn(const Progress *progress, const char *format, ...) {
    Error warning;
    va_list arguments;
    va_start(arguments, format);
    error_set_list(&warning, format, arguments);
    va_end(arguments);
    progress_clear(progress);
    fprintf(stderr, "Warning: %s.\n", warning.text);
}

static void print_game(const Plan *plan, const Record *record) {
    Fixture fixture = plan_fixture(plan, record->number);
    const char *white = plan->entrants[fixture.entrants[0]].name;
    const char *black = plan->entrants[fixture.entrants[1]].name;
    printf("Game %d: %s - %s %s", record->number + 1, white, black, pgn_result(record->result));
    if (record->termination != TERMINATION_NORMAL)
        printf(" (%s: %s %s)", termination_name(record->termination),
               record_points(record, 0) ? black : white, record->cause);
}

/* With its name cut short, this fits 80 columns. */
static void print_score(const Progress *progress) {
    const Totals *totals = progress->totals;
    const Standing *first = &totals->standings[0];
    int total = plan_shard_games(totals->plan);
    char name[16];
    text_copy_printable(name, sizeof name, totals->plan->entrants[0].name);
    printf("[%d/%d] %s +%d -%d =%d", totals->games, total, name, first->score.wins,
           first->score.losses, first->score.draws);
    Rating rating = rating_estimate(&first->pairs);
    if (totals->plan->sprt.enabled) {
        printf(", LLR %.2f", totals->llr);
        return;
    }
    if (isfinite(rating.error)) printf(", Elo %.0f +/- %.0f", rating.elo, rating.error);
    double pace = clock_seconds(clock_now() - progress->started_at) /
                  (totals->games - progress->games_at_start);
    long long left = llround(pace * (total - totals->games));
    printf(", %lld:%02lld:%02lld left", left / 3600, left / 60 % 60, left % 60);
}

void progress_show(Progress *progress, const Record *record) {
    const Totals *totals = progress->totals;
    bool forfeited = record->termination != TERMINATION_NORMAL;
    if (progress->on_terminal) fputs("\r\033[K", stdout);
    if (totals->repeats && !progress->warned_of_repeats) {
        progress->warned_of_repeats = true;
        progress_warn(progress,
                      "games repeat exactly; vary them with -openings plies=6 or a longer file");
    }
    if (progress->on_terminal) {
        if (forfeited) {
            print_game(totals->plan, record);
            putchar('\n');
        }
        print_score(progress);
    } else if (forfeited || totals->games % progress->interval == 0) {
        print_game(totals->plan, record);
        fputs("  ", stdout);
        print_score(progress);
        putchar('\n');
    }
}
