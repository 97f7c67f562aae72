#include "match/worker.h"

#include <signal.h>
#include <stdatomic.h>
#include <stdio.h>

#include "base/program.h"
#include "match/referee.h"

/* How often this program has gone on after Ctrl-Z or the like. */
static atomic_int resumptions;

static void on_continue(int number UNUSED) { resumptions++; }

void worker_init(GameWorker *worker, const MatchOptions *options) {
    worker->options = options;
    for (int side = 0; side < 2; side++) worker->engines[side].geometry = options->plan.geometry;
    judge_init(&worker->judge, &options->judge, options->plan.geometry);
    struct sigaction action = {.sa_handler = on_continue, .sa_flags = SA_RESTART};
    sigaction(SIGCONT, &action, NULL);
}

bool worker_meet_engines(GameWorker *worker, Plan *plan, Error *error) {
    for (int i = 0; i < plan->entrant_count; i++) {
        const EngineSpec *spec = &worker->options->engines[i];
        Entrant *entrant = &plan->entrants[i];
        EngineInstance *engine = &worker->engines[i > 0];
        char stand_in[32];
        snprintf(stand_in, sizeof stand_in, "engine %d", i + 1);
        plan_name_entrant(plan, i,
                          spec->name                 ? spec->name
                          : engine_spec_is_bot(spec) ? engine_spec_file_name(spec)
                                                     : stand_in);
        if (!engine_instance_start(engine, spec, entrant->name, error)) return false;
        if (!spec->name && *engine->client.name) plan_name_entrant(plan, i, engine->client.name);
        engine_instance_warn_of_options(engine, plan->swap_after);
        time_control_format(&spec->time, entrant->time_control);
        entrant->fingerprint = engine_spec_fingerprint(spec);
        if (engine_spec_is_bot(spec))
            engine_instance_stop(engine); /* it must not get a head start */
    }
    if (!worker->options->judges_games) return true;
    plan->judge_fingerprint = engine_spec_fingerprint(&worker->judge.spec) | 1;
    if (!judge_start(&worker->judge, error)) return false;
    engine_instance_warn_of_options(&worker->judge.engine, plan->swap_after);
    return true;
}

/* An engine that is running already is kept, whichever side it plays. */
static bool start_engines(GameWorker *worker, const Plan *plan, const Fixture *fixture,
                          EngineInstance *engines[2], Error *error) {
    const EngineSpec *specs = worker->options->engines;
    bool crossed = worker->engines[1].spec == &specs[fixture->entrants[0]] ||
                   worker->engines[0].spec == &specs[fixture->entrants[1]];
    for (int side = 0; side < 2; side++) {
        int entrant = fixture->entrants[side];
        engines[side] = &worker->engines[side != crossed];
        if (!engine_instance_start(engines[side], &specs[entrant], plan->entrants[entrant].name,
                                   error))
            return false;
    }
    return true;
}

bool worker_play(GameWorker *worker, const Plan *plan, const Game *opening, GameRecord *record,
                 Error *error) {
    int number = record->number;
    Fixture fixture = schedule_fixture(plan, number);
    worker->engines[0].game = worker->engines[1].game = number + 1;
    for (;;) {
        *record = (GameRecord){.number = number,
                               .fixture = fixture,
                               .game = *opening,
                               .opening_length = opening->length};
        record->game.swap_after = plan->swap_after;
        time_t now = time(NULL);
        strftime(record->date, sizeof record->date, "%Y.%m.%d", localtime_r(&now, &(struct tm){0}));

        EngineInstance *engines[2];
        int resumptions_before = resumptions;
        if (!start_engines(worker, plan, &fixture, engines, error)) return false;
        if (!referee_play(engines, record)) return error_set(error, "interrupted");
        for (int side = 0; side < 2; side++) engine_instance_end_game(engines[side]);
        /* Time that passed while we were suspended is not the engine's fault. */
        bool was_slow =
            record->termination == TERMINATION_TIME || record->termination == TERMINATION_STALL;
        if (!was_slow || resumptions == resumptions_before) return true;
    }
}

void worker_stop_engines(GameWorker *worker) {
    for (int side = 0; side < 2; side++) {
        worker->engines[side].game = 0;
        engine_instance_stop(&worker->engines[side]);
    }
    engine_instance_stop(&worker->judge.engine);
}
