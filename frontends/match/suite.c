#include "match/suite.h"

#include <stdlib.h>
#include <string.h>

#include "base/quote.h"
#include "base/replacement.h"
#include "common/output.h"
#include "match/referee.h"
#include "match/report.h"
#include "match/report_json.h"
#include "match/traffic_log.h"
#include "match/worker.h"
#include "notation/fen.h"

enum { WORST = 10, NO_ANSWER = 1 << 20 };

typedef struct {
    int gravity;
    char position[MOVES_TEXT_SIZE];
    Move move; /* NO_MOVE if there was no legal answer in time */
    Move best;
    char fault[sizeof(Error)];
} Blunder;

typedef struct {
    const MatchOptions *options;
    Plan plan;
    Openings positions;
    GameWorker worker;
    EngineInstance engines[MAX_ENGINES];
    Totals totals;
    Blunder worst[MAX_ENGINES][WORST]; /* the gravest first; those without gravity are free */
} Suite;

/* One position, and what the judge has found out about it. */
typedef struct {
    Game game;
    Change changes[MAX_SIDE];
    MoveSet judged;
    Score best;
    Move best_move;
} Problem;

static void format_position(const Game *game, char text[MOVES_TEXT_SIZE]) {
    bool digits_pack = game->board.geometry.width <= WIDEST_PACKED_BOARD;
    moves_format(game, digits_pack ? NOTATION_DIGITS : NOTATION_LETTERS, "", text);
    if (game->start.ply) fen_format(&game->board, text);
    if (!game->board.ply) stpcpy(text, "startpos");
}

static void remember(Blunder worst[WORST], const Game *game, Blunder blunder) {
    int place = WORST;
    while (place > 0 && worst[place - 1].gravity < blunder.gravity) place--;
    if (place == WORST) return;
    memmove(&worst[place + 1], &worst[place], (WORST - 1 - place) * sizeof *worst);
    format_position(game, blunder.position);
    worst[place] = blunder;
}

static bool judge_answer(Suite *suite, Problem *problem, Move move, Error *error) {
    if (problem->judged >> move & 1) return true;
    Game after = problem->game;
    Score reply;
    game_play(&after, move);
    if (!judge_position(&suite->worker.judge, &after, &reply, &(Move){0}, error)) return false;
    problem->changes[move] = (Change){problem->best, score_negated(reply), problem->best_move};
    problem->judged |= 1U << move;
    return true;
}

/* A worse result first, and then the larger fall of the score. */
static int gravity_of(Change change) {
    return 2 * MAX_CELLS * (score_outcome(change.before) - score_outcome(change.after)) +
           change.before.value - change.after.value;
}

static bool examine(Suite *suite, int index, Problem *problem, Error *error) {
    EngineInstance *engine = &suite->engines[index];
    Standing *standing = &suite->totals.standings[index];
    if (!engine_instance_start(engine, &suite->options->engines[index],
                               suite->plan.entrants[index].name, error))
        return false;
    GameClock clock = game_clock_start(engine->spec->time);
    EngineAnswer answer = {.is_out_of_time = false};
    Fault fault = engine_instance_new_game(engine, error);
    if (!fault)
        fault = engine_instance_search(engine, &problem->game, &clock, &clock, &answer, error);
    if (fault) client_kill(&engine->client);
    engine_instance_end_game(engine);
    Blunder blunder = {NO_ANSWER, .move = NO_MOVE, problem->best_move};
    Grade grade = score_is_proven(problem->best) ? GRADE_MISTAKE : GRADE_UNPROVEN;
    if (fault) {
        standing->forfeits[termination_of(fault, answer.is_out_of_time)]++;
        text_copy_printable(blunder.fault, sizeof blunder.fault, error->text);
    } else {
        if (!judge_answer(suite, problem, blunder.move = answer.search.move, error)) return false;
        Change change = problem->changes[blunder.move];
        grade = change_grade(change);
        blunder.gravity = grade == GRADE_MISTAKE ? gravity_of(change) : 0;
        if (grade == GRADE_MISTAKE) change_describe(change, false, blunder.fault);
    }
    standing->grades[0][grade]++;
    remember(suite->worst[index], &problem->game, blunder);
    return true;
}

static bool pose_all(Suite *suite, Error *error) {
    Judge *judge = &suite->worker.judge;
    for (; suite->totals.games < suite->positions.most; suite->totals.games++) {
        Problem problem = {.judged = 0};
        judge->engine.game = suite->totals.games + 1;
        if (!openings_get(&suite->positions, suite->totals.games, judge, &problem.game, error) ||
            !judge_start(judge, error) ||
            !judge_position(judge, &problem.game, &problem.best, &problem.best_move, error))
            return false;
        for (int i = 0; i < suite->plan.entrant_count; i++) {
            suite->engines[i].geometry = suite->plan.geometry;
            suite->engines[i].game = judge->engine.game;
            if (!examine(suite, i, &problem, error)) return false;
        }
    }
    return traffic_log_check(error);
}

static void print_report(const Suite *suite) {
    printf("%d position%s\n", suite->totals.games, suite->totals.games == 1 ? "" : "s");
    report_print_accuracy(&suite->totals);
    for (int i = 0; i < suite->plan.entrant_count; i++) {
        const Blunder *worst = suite->worst[i];
        if (worst->gravity) printf("\nThe worst answers of %s:\n", suite->plan.entrants[i].name);
        for (const Blunder *each = worst; each < worst + WORST && each->gravity; each++)
            if (each->move == NO_MOVE)
                printf("  %s: %s\n", each->position, each->fault);
            else
                printf("  %s: played %d, a %s\n", each->position, each->move + 1, each->fault);
    }
}

static void print_worst(FILE *out, const Blunder worst[WORST]) {
    fputs(",\n      \"worst\": [", out);
    for (const Blunder *each = worst; each < worst + WORST && each->gravity; each++) {
        fprintf(out, "%s\n        {\"position\": \"%s\", \"move\": ", each > worst ? "," : "",
                each->position);
        if (each->move == NO_MOVE)
            fputs("null", out);
        else
            fprintf(out, "%d", each->move + 1);
        fprintf(out, ", \"best\": %d, \"fault\": ", each->best + 1);
        quote_json(out, each->fault);
        putc('}', out);
    }
    putc(']', out);
}

static bool write_json(const Suite *suite, const char *path, Error *error) {
    Replacement file;
    Geometry geometry = suite->plan.geometry;
    if (!replacement_open(&file, path, error)) return false;
    fprintf(file.out,
            "{\n  \"version\": 1,\n  \"positions\": %d,\n  \"size\": \"%dx%d\",\n  \"connect\": "
            "%d,\n  \"engines\": [",
            suite->totals.games, geometry.width, geometry.height, geometry.connect);
    for (int i = 0; i < suite->plan.entrant_count; i++) {
        fprintf(file.out, "%s\n    {\n      \"name\": ", i ? "," : "");
        quote_json(file.out, suite->plan.entrants[i].name);
        report_json_print_faults(file.out, &suite->totals.standings[i], true);
        print_worst(file.out, suite->worst[i]);
        fputs("\n    }", file.out);
    }
    fputs("\n  ]\n}\n", file.out);
    return replacement_commit(&file, error);
}

bool suite_run(const MatchOptions *options, Error *error) {
    Suite *suite = calloc(1, sizeof *suite);
    if (!suite) return error_set(error, "not enough memory");
    suite->options = options;
    suite->plan = options->plan;
    suite->totals.plan = &suite->plan;
    worker_init(&suite->worker, options);
    bool ok = openings_init(&suite->positions, &(OpeningSettings){.path = options->suite_path},
                            suite->plan.geometry, MAX_GAMES, options->judge.own_engine, error) &&
              openings_suit_engines(&suite->positions, options->engines, suite->plan.entrant_count,
                                    error) &&
              (!options->json_path || replacement_check(options->json_path, error)) &&
              (!options->log_path || traffic_log_open(options->log_path, error)) &&
              worker_meet_engines(&suite->worker, &suite->plan, error);
    worker_stop_engines(&suite->worker);
    if ((ok = ok && pose_all(suite, error))) print_report(suite);
    ok = ok && (!options->json_path || write_json(suite, options->json_path, error));
    for (int i = 0; i < suite->plan.entrant_count; i++) engine_instance_stop(&suite->engines[i]);
    worker_stop_engines(&suite->worker);
    traffic_log_close();
    openings_destroy(&suite->positions);
    free(suite);
    return ok;
}
