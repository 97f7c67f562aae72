#include "match/judge.h"

#include <stdlib.h>

#include "game/geometry.h"
#include "game/score.h"
#include "notation/fen.h"

/* 50 centipawns is an expected score of 62%. */
enum { BALANCE_NODES = 20000, BALANCE_CENTIPAWNS = 50 };

enum { DEFAULT_NODES = 5000000, FIRST_TAPERED_NODES = 1000000, LAST_TAPERED_NODES = 20000 };

void judge_init(Judge *judge, const EngineSpec *spec, Geometry geometry, int worker) {
    *judge = (Judge){*spec, "judge", .engine = {.worker = worker, .geometry = geometry}};
    if (engine_spec_has_limit(spec)) return;
    judge->spec.nodes = DEFAULT_NODES;
    judge->tapers = !geometry_equals(geometry, STANDARD_GEOMETRY);
}

bool judge_start(Judge *judge, Error *error) {
    return engine_instance_start(&judge->engine, &judge->spec, judge->name, error);
}

static bool blame_judge(const Judge *judge, const Board *board, Error *error) {
    char fen[FEN_SIZE];
    fen_format(board, fen);
    return error_prefix(error, "%s, in %s", judge->name, fen);
}

static bool search_within_limits(Judge *judge, const Game *game, Info *best, Error *error) {
    GameClock clock = game_clock_start(judge->spec.time);
    Search search;
    bool out_of_time;
    if (engine_instance_search(&judge->engine, game, &clock, &clock, &search, &out_of_time, error))
        return blame_judge(judge, &game->board, error);
    *best = search.lines[0];
    return true;
}

static bool prove(Judge *judge, const Game *game, Proof *proof, Error *error) {
    Info best = {.kind = SCORE_EXACT, .value = score_of_finished(&game->board)};
    if (game->board.result == RESULT_NONE && !search_within_limits(judge, game, &best, error))
        return false;
    *proof = proof_of(best.kind, best.value);
    return true;
}

/* No move can be better than perfect play. */
static bool is_consistent(const Record *record, int ply) {
    Proof before = record->proofs[ply], after = record->proofs[ply + 1];
    if (record_has_distances(record, ply)) return before.score >= -after.score;
    return grade_move(record->proofs, ply) == GRADE_UNPROVEN ||
           proof_outcome(before) >= -proof_outcome(after);
}

/* Without a book, the positions before one that was too hard are mostly harder still. A small
 * search still finds the quick wins among them. */
static void taper(Judge *judge) {
    judge->spec.nodes /= 2;
    if (judge->spec.nodes < LAST_TAPERED_NODES) judge->spec.nodes = LAST_TAPERED_NODES;
}

bool judge_game(Judge *judge, Record *record, Error *error) {
    if (!judge_start(judge, error)) return false;
    if (judge->tapers) judge->spec.nodes = FIRST_TAPERED_NODES;
    /* From the end, so that each search finds the later positions in the judge's table. */
    for (Game game = record->game;; board_undo(&game.board, game.moves[--game.length])) {
        if (!prove(judge, &game, &record->proofs[game.length], error)) return false;
        if (game.length < record->game.length && !is_consistent(record, game.length)) {
            error_set(error, "its proof is wrong: column %d does better",
                      game.moves[game.length] + 1);
            return blame_judge(judge, &game.board, error);
        }
        if (game.length == record->opening_length) break;
        if (judge->tapers && record->proofs[game.length].kind != SCORE_EXACT) taper(judge);
    }
    engine_instance_end_game(&judge->engine);
    record->judged = true;
    return true;
}

bool judge_is_drawn(Judge *judge, const Game *game, bool *drawn, Error *error) {
    if (!judge_start(judge, error)) return false;
    Search search;
    Microseconds deadline = clock_now() + engine_spec_move_timeout(&judge->spec);
    if (client_search(&judge->engine.client, game, "", deadline, &search, error))
        return blame_judge(judge, &game->board, error);
    Proof proof = proof_of(search.lines[0].kind, search.lines[0].value);
    *drawn = proof.score == 0;
    if (proof.kind != SCORE_NONE) return true;
    error_set(error, "gave no proof, which drawn=yes needs");
    return blame_judge(judge, &game->board, error);
}

void judge_init_for_balance(Judge *judge, const char *own_engine, Geometry geometry) {
    *judge = (Judge){.name = "openings", .engine.geometry = geometry};
    engine_spec_init(&judge->spec, own_engine);
    judge->spec.nodes = BALANCE_NODES;
    judge->spec.options[judge->spec.option_count++] = "Hash=4"; /* quick to empty */
}

bool judge_is_balanced(Judge *judge, const Game *game, bool *balanced, Error *error) {
    if (!judge_start(judge, error)) return false;
    if (engine_instance_new_game(&judge->engine, error))
        return blame_judge(judge, &game->board, error);
    Info best = {0};
    if (!search_within_limits(judge, game, &best, error)) return false;
    *balanced = best.kind == SCORE_ESTIMATE ? abs(best.value) <= BALANCE_CENTIPAWNS
                                            : best.kind == SCORE_EXACT && best.value == 0;
    return true;
}
