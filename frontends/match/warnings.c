#include "match/warnings.h"

#include "base/system.h"

void warn_if_crowded(Progress *progress, const MatchOptions *options) {
    const Plan *plan = progress->totals->plan;
    int games = schedule_shard_games(plan) - progress->totals->games,
        threads = options_most_threads(options);
    if (games > options->concurrency) games = options->concurrency;
    bool timed = false;
    for (int i = 0; i < plan->entrant_count; i++)
        timed |= time_control_is_limited(&options->engines[i].time);
    int processors = system_processors();
    long long busy = (long long)games * threads;
    if (timed && busy > processors)
        progress_warn(progress,
                      "timed games will keep %lld threads busy on %d processor%s, so engines may "
                      "lose on time; lower -concurrency%s",
                      busy, processors, processors == 1 ? "" : "s",
                      threads > 1 ? " or option.Threads" : "");
}

void warn_if_openings_run_out(Progress *progress, const Openings *openings, int *reported) {
    const OpeningSettings *settings = &openings->settings;
    int needed = plan_opening_count(progress->totals->plan), most = openings->most;
    if (needed <= most || most == *reported || (!settings->path && !settings->plies)) return;
    *reported = most;
    bool at_limit = !settings->path && most == MAX_RANDOM_OPENINGS;
    progress_warn(progress,
                  "the match needs %d openings, but they start over and repeat after %d%s", needed,
                  most, at_limit ? " at the latest, the limit for random ones" : "");
}
