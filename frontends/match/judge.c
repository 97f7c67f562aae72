#include "match/judge.h"

#include "game/geometry.h"
#include "game/score.h"
#include "notation/fen.h"

enum { DEFAULT_NODES = 5000000, FIRST_TAPERED_NODES = 1000000, LAST_TAPERED_NODES = 20000 };

void judge_init(Judge *judge, const EngineSpec *spec, Geometry geometry) {
    *judge = (Judge){*spec, "judge", .engine.geometry = geometry};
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

static bool search_within_limits(Judge *judge, const Game *game, Score *best, Move *move,
                                 Error *error) {
    GameClock clock = game_clock_start(judge->spec.time);
    EngineAnswer answer;
    if (engine_instance_search(&judge->engine, game, &clock, &clock, &answer, error))
        return blame_judge(judge, &game->board, error);
    *best = answer.search.lines[0].score;
    *move = answer.search.move;
    return true;
}

bool judge_position(Judge *judge, const Game *game, Score *proof, Move *move, Error *error) {
    *move = NO_MOVE;
    Score best = {SCORE_EXACT, score_of_finished(&game->board)};
    if (game->board.result == RESULT_NONE && !search_within_limits(judge, game, &best, move, error))
        return false;
    /* Until the colours are settled, a distance does not say whose disc wins. */
    if (swap_is_ahead(game)) best = score_without_distance(best);
    *proof = score_is_proven(best) ? best : (Score){SCORE_NONE, 0};
    return true;
}

/* No move can be better than perfect play. */
static bool is_consistent(const GameRecord *record, int ply) {
    Change change = record_change(record, ply);
    if (change.before.kind == SCORE_EXACT && change.after.kind == SCORE_EXACT)
        return change.before.value >= change.after.value;
    return change_grade(change) == GRADE_UNPROVEN ||
           score_outcome(change.before) >= score_outcome(change.after);
}

/* Without a book, the positions before one that was too hard are mostly harder still. A small
 * search still finds the quick wins among them. */
static void taper(Judge *judge) {
    judge->spec.nodes /= 2;
    if (judge->spec.nodes < LAST_TAPERED_NODES) judge->spec.nodes = LAST_TAPERED_NODES;
}

bool judge_game(Judge *judge, GameRecord *record, Error *error) {
    judge->engine.game = record->number + 1;
    if (!judge_start(judge, error)) return false;
    if (judge->tapers) judge->spec.nodes = FIRST_TAPERED_NODES;
    /* From the end, so that each search finds the later positions in the judge's table. */
    for (Game game = record->game;; game_undo(&game)) {
        Move best;
        if (!judge_position(judge, &game, &record->proofs[game.length], &best, error)) return false;
        record->best_moves[game.length] = (int8_t)best;
        if (game.length < record->game.length && !is_consistent(record, game.length)) {
            error_set(error, "its proof is wrong: column %d does better",
                      game.moves[game.length] + 1);
            return blame_judge(judge, &game.board, error);
        }
        if (game.length == record->opening_length) break;
        if (judge->tapers && record->proofs[game.length].kind != SCORE_EXACT) taper(judge);
    }
    engine_instance_end_game(&judge->engine);
    judge->engine.game = 0;
    record->judged = true;
    return true;
}

bool judge_is_drawn(Judge *judge, const Game *game, bool *drawn, Error *error) {
    if (!judge_start(judge, error)) return false;
    Analysis search;
    Microseconds deadline = clock_now() + engine_spec_move_timeout(&judge->spec);
    const char *no_limit = judge->spec.protocol == SPEAKS_UGI ? "infinite" : "";
    if (client_search(&judge->engine.client, game, no_limit, deadline, &search, error))
        return blame_judge(judge, &game->board, error);
    *drawn = search.lines[0].score.value == 0;
    if (score_is_proven(search.lines[0].score)) return true;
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
    Score best = {0};
    if (!search_within_limits(judge, game, &best, &(Move){0}, error)) return false;
    *balanced = score_is_balanced(best);
    return true;
}
