#include "match/progress.h"

#include <math.h>
#include <stdio.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "base/program.h"
#include "common/output.h"
#include "match/report.h"
#include "notation/pgn.h"

void progress_start(Progress *progress, const Totals *totals, int interval) {
    const Plan *plan = totals->plan;
    *progress = (Progress){.totals = totals,
                           .interval = interval,
                           .on_terminal = stream_takes_escapes(STDOUT_FILENO),
                           .games_at_start = totals->games,
                           .started_at = clock_now()};
    int games = schedule_shard_games(plan);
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

static void erase(Progress *progress) {
    if (progress->on_terminal) fputs("\r\033[K", stdout);
    for (; progress->rows > 0; progress->rows--) fputs("\033[A\033[K", stdout);
}

void progress_clear(Progress *progress) {
    erase(progress);
    output_flush();
}

void progress_warn(Progress *progress, const char *format, ...) {
    Error warning;
    va_list arguments;
    va_start(arguments, format);
    error_set_list(&warning, format, arguments);
    va_end(arguments);
    progress_clear(progress);
    fprintf(stderr, "Warning: %s.\n", warning.text);
}

static void print_game(const Plan *plan, const GameRecord *record) {
    Fixture fixture = record->fixture;
    const char *white = plan->entrants[fixture.entrants[0]].name;
    const char *black = plan->entrants[fixture.entrants[1]].name;
    printf("Game %d: %s - %s %s", record->number + 1, white, black, pgn_result(record->result));
    if (record_is_forfeit(record))
        printf(" (%s: %s %s)", termination_name(record->termination),
               record_points(record, 0) ? black : white, record->cause);
}

static void print_record(const char *name, Wdl score) {
    printf("%s +%d -%d =%d", name, score.wins, score.losses, score.draws);
}

/* A line that wrapped, or that scrolled off the terminal, could not be erased. */
static void print_table(Progress *progress) {
    struct winsize size = {0};
    ioctl(STDOUT_FILENO, TIOCGWINSZ, &size);
    if (!size.ws_row || !size.ws_col) size = (struct winsize){.ws_row = 24, .ws_col = 80};
    progress->rows = report_print_live(progress->totals, size.ws_row - 1, size.ws_col);
}

static void print_duel(const Totals *totals) {
    const Standing *first = &totals->standings[0];
    char name[16];
    text_copy_printable(name, sizeof name, totals->plan->entrants[0].name);
    print_record(name, first->score);
    Rating rating = rating_estimate(&first->pairs);
    if (totals->plan->sprt.enabled)
        printf(", LLR %.2f", totals->llr);
    else if (isfinite(rating.error))
        printf(", Elo %.0f +/- %.0f, ", rating.elo, rating.error);
    else
        fputs(", ", stdout);
}

static void print_score(Progress *progress) {
    const Totals *totals = progress->totals;
    const Plan *plan = totals->plan;
    int total = schedule_shard_games(plan);
    bool is_duel = plan->entrant_count == 2;
    if (progress->on_terminal) print_table(progress);
    printf("[%d/%d] ", totals->games, total);
    if (is_duel) print_duel(totals);
    for (int i = 0; !is_duel && !progress->on_terminal && i < plan->entrant_count; i++) {
        print_record(plan->entrants[i].name, totals->standings[i].score);
        fputs(", ", stdout);
    }
    if (plan->sprt.enabled) return; /* it ends when it will */
    double pace = clock_seconds(clock_now() - progress->started_at) /
                  (totals->games - progress->games_at_start);
    long long left = llround(pace * (total - totals->games));
    printf("%lld:%02lld:%02lld left", left / 3600, left / 60 % 60, left % 60);
}

void progress_show(Progress *progress, const GameRecord *record) {
    const Totals *totals = progress->totals;
    bool forfeited = record_is_forfeit(record);
    erase(progress);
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
