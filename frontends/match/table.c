#include "match/table.h"

#include <signal.h>
#include <stdatomic.h>
#include <stdio.h>

#include "base/program.h"
#include "match/referee.h"

/* How often this program has gone on after Ctrl-Z or the like. */
static atomic_int resumptions;

static void on_continue(int number UNUSED) { resumptions++; }

void table_init(Table *table, int index, const Options *options) {
    table->options = options;
    table->judge.spec = &options->judge;
    table->seats[0].table = table->seats[1].table = table->judge.seat.table = index;
    table->seats[0].geometry = table->seats[1].geometry = table->judge.seat.geometry =
        options->plan.geometry;
    struct sigaction action = {.sa_handler = on_continue, .sa_flags = SA_RESTART};
    sigaction(SIGCONT, &action, NULL);
}

bool table_meet_engines(Table *table, Plan *plan, Error *error) {
    for (int i = 0; i < plan->entrant_count; i++) {
        const EngineSpec *spec = &table->options->engines[i];
        Entrant *entrant = &plan->entrants[i];
        Seat *seat = &table->seats[i > 0];
        char stand_in[32];
        snprintf(stand_in, sizeof stand_in, "engine %d", i + 1);
        plan_name_entrant(plan, i, spec->name ? spec->name : stand_in);
        if (!seat_fill(seat, spec, entrant->name, error)) return false;
        if (!spec->name && *seat->client.name) plan_name_entrant(plan, i, seat->client.name);
        seat_warn_of_unknown_options(seat);
        time_control_format(&spec->time, entrant->time_control);
        entrant->fingerprint = engine_spec_fingerprint(spec);
    }
    if (!table->options->judges_games) return true;
    plan->judge_fingerprint = engine_spec_fingerprint(table->judge.spec) | 1;
    if (!judge_start(&table->judge, error)) return false;
    seat_warn_of_unknown_options(&table->judge.seat);
    return true;
}

/* An engine that is at the table already keeps its seat, whichever side it plays. */
static bool seat_engines(Table *table, const Plan *plan, const Fixture *fixture, Seat *seats[2],
                         Error *error) {
    const EngineSpec *engines = table->options->engines;
    bool crossed = table->seats[1].spec == &engines[fixture->entrants[0]] ||
                   table->seats[0].spec == &engines[fixture->entrants[1]];
    for (int side = 0; side < 2; side++) {
        int entrant = fixture->entrants[side];
        seats[side] = &table->seats[side != crossed];
        if (!seat_fill(seats[side], &engines[entrant], plan->entrants[entrant].name, error))
            return false;
    }
    return true;
}

bool table_play(Table *table, const Plan *plan, Openings *openings, int number, Record *record,
                Error *error) {
    Fixture fixture = plan_fixture(plan, number);
    Game opening;
    if (!openings_get(openings, fixture.opening, &table->judge, &opening, error)) return false;
    for (;;) {
        *record = (Record){.number = number, .game = opening, .opening_length = opening.length};
        time_t now = time(NULL);
        strftime(record->date, sizeof record->date, "%Y.%m.%d", localtime_r(&now, &(struct tm){0}));

        Seat *seats[2];
        int resumptions_before = resumptions;
        if (!seat_engines(table, plan, &fixture, seats, error)) return false;
        if (!referee_play(seats, record)) return error_set(error, "interrupted");
        /* Time that passed while we were suspended is not the engine's fault. */
        bool was_slow =
            record->termination == TERMINATION_TIME || record->termination == TERMINATION_STALL;
        if (!was_slow || resumptions == resumptions_before) return true;
    }
}

void table_clear(Table *table) {
    client_stop(&table->seats[0].client);
    client_stop(&table->seats[1].client);
    client_stop(&table->judge.seat.client);
}
