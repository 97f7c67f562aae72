#include "match/worker.h"

#include <signal.h>
#include <stdatomic.h>
#include <stdio.h>

#include "base/program.h"
#include "match/referee.h"

/* How often this program has gone on after Ctrl-Z or the like. */
static atomic_int resumptions;

static void on_continue(int number UNUSED) { resumptions++; }

void worker_init(Worker *worker, int index, const Options *options) {
    worker->options = options;
    for (int side = 0; side < 2; side++) {
        worker->engines[side].worker = index;
        worker->engines[side].geometry = options->plan.geometry;
    }
    judge_init(&worker->judge, &options->judge, options->plan.geometry, index);
    struct sigaction action = {.sa_handler = on_continue, .sa_flags = SA_RESTART};
    sigaction(SIGCONT, &action, NULL);
}

bool worker_meet_engines(Worker *worker, Plan *plan, Error *error) {
    for (int i = 0; i < plan->entrant_count; i++) {
        const EngineSpec *spec = &worker->options->engines[i];
        Entrant *entrant = &plan->entrants[i];
        EngineInstance *engine = &worker->engines[i > 0];
        char stand_in[32];
        snprintf(stand_in, sizeof stand_in, "engine %d", i + 1);
        plan_name_entrant(plan, i, spec->name ? spec->name : stand_in);
        if (!engine_instance_start(engine, spec, entrant->name, error)) return false;
        if (!spec->name && *engine->client.name) plan_name_entrant(plan, i, engine->client.name);
        engine_instance_warn_of_options(engine);
        time_control_format(&spec->time, entrant->time_control);
        entrant->fingerprint = engine_spec_fingerprint(spec);
    }
    if (!worker->options->judges_games) return true;
    plan->judge_fingerprint = engine_spec_fingerprint(&worker->judge.spec) | 1;
    if (!judge_start(&worker->judge, error)) return false;
    engine_instance_warn_of_options(&worker->judge.engine);
    return true;
}

/* An engine that is running already is kept, whichever side it plays. */
static bool start_engines(Worker *worker, const Plan *plan, const Fixture *fixture,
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

bool worker_play(Worker *worker, const Plan *plan, const Game *opening, Record *record,
                 Error *error) {
    int number = record->number;
    Fixture fixture = plan_fixture(plan, number);
    for (;;) {
        *record = (Record){.number = number, .game = *opening, .opening_length = opening->length};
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

void worker_stop_engines(Worker *worker) {
    client_stop(&worker->engines[0].client);
    client_stop(&worker->engines[1].client);
    client_stop(&worker->judge.engine.client);
}
