#include "match/game_log.h"

#include "base/path.h"
#include "notation/pgn.h"

bool game_log_is_complete(const GameLog *log) {
    return log->totals.verdict != SPRT_OPEN || log->totals.games == schedule_shard_games(log->plan);
}

const GameRecord *game_log_find(const GameLog *log, int turn) {
    const GameRecord *record = &log->window[turn % GAME_LOG_WINDOW];
    return record->result != RESULT_NONE ? record : NULL;
}

bool game_log_find_opening(const GameLog *log, int number, Game *opening) {
    /* A game that was passed on stays in the window until its place is needed. */
    int partner = number + schedule_fixture(log->plan, number).partner;
    const GameRecord *other =
        &log->window[schedule_turn_of_number(log->plan, partner) % GAME_LOG_WINDOW];
    if (partner == number || other->number != partner || !*other->date) return false;
    game_init_from(opening, &other->game.start);
    while (opening->length < other->opening_length)
        game_play(opening, other->game.moves[opening->length]);
    return true;
}

static bool pass_on(GameLog *log, Error *error) {
    while (!game_log_is_complete(log)) {
        GameRecord *record = &log->window[log->totals.games % GAME_LOG_WINDOW];
        if (record->result == RESULT_NONE || (log->plan->judge_fingerprint && !record->judged))
            break;
        if (!pgn_file_add(&log->pgn, log->plan, record, error)) return false;
        if (!totals_add(&log->totals, record, error)) return false;
        report_html_add(log->html, record);
        if (log->progress) progress_show(log->progress, record);
        record->result = RESULT_NONE;
    }
    return true;
}

static bool enter(GameLog *log, const GameRecord *record, Error *error) {
    int turn = schedule_turn_of_number(log->plan, record->number);
    log->window[turn % GAME_LOG_WINDOW] = *record;
    return pass_on(log, error);
}

bool game_log_add(GameLog *log, const GameRecord *record, Error *error) {
    if (!log->state.path || state_write_record(&log->state, record, error))
        return enter(log, record, error);
    /* The message is the only place left for it. */
    char moves[MOVES_TEXT_SIZE];
    moves_format(&record->game, NOTATION_DIGITS, " ", moves);
    return error_prefix(error, "game %d (%s, %s) is not saved", record->number + 1, moves,
                        pgn_result(record->result));
}

static bool begin(GameLog *log, const char *pgn_path, Error *error) {
    if (pgn_path && !pgn_file_open_at_end(&log->pgn, pgn_path, error)) return false;
    return !log->state.path || (append_file_truncate(&log->state, 0, error) &&
                                state_write_plan(&log->state, log->plan, log->pgn.next, error));
}

/* Starts afresh over an old state, unless that would lose games that no PGN has for certain. */
static bool replace(GameLog *log, StateReader *reader, const MatchOptions *options, Error *error) {
    GameRecord record;
    bool has_games = false;
    ReadStatus status;
    while ((status = state_read_record(reader, &record, error)) == READ_OK) has_games = true;
    if (status != READ_END) return false;
    if (has_games && !(reader->finished && options->state_is_implied))
        return error_set(error, "%s holds %s match; add -resume, or delete the file to start anew",
                         reader->path, reader->finished ? "a finished" : "an unfinished");
    return begin(log, options->pgn_path, error);
}

static bool resume(GameLog *log, Plan *plan, StateReader *reader, const char *pgn_path,
                   Error *error) {
    if (!state_plan_continues(&reader->plan, plan, error))
        return error_prefix(error, "%s is from another match", reader->path);
    if (pgn_path && !pgn_file_open_at(&log->pgn, pgn_path, reader->pgn_start, error)) return false;
    GameRecord record;
    for (ReadStatus status; (status = state_read_record(reader, &record, error)) != READ_END;) {
        if (status != READ_OK) return false;
        int turn = schedule_turn_of_number(log->plan, record.number);
        if (turn < log->totals.games || !game_log_has_room(log, turn))
            return error_set(error, "%s:%lld: game %d is out of place", reader->path,
                             reader->lines.number, record.number + 1);
        if (!enter(log, &record, error)) return false;
    }
    log->state_has_end = reader->finished && plan->growths == reader->plan.growths;
    if (log->pgn.next < log->pgn.file.size && !game_log_is_complete(log))
        return error_set(error, "%s holds more than the games of %s", pgn_path, reader->path);
    return state_reopen(&log->state, reader, plan, error);
}

bool game_log_open(GameLog *log, Plan *plan, const MatchOptions *options, Error *error) {
    log->plan = log->totals.plan = plan;
    const char *path = options->state_path;
    if (path && !path_is_regular(path)) return error_set(error, "%s is not a regular file", path);
    if (path && !append_file_open(&log->state, path, error)) return false;
    if (log->state.size == 0) return begin(log, options->pgn_path, error);

    StateReader reader;
    if (!state_read_plan(&reader, log->state.descriptor, path, error)) return false;
    return options->resume ? resume(log, plan, &reader, options->pgn_path, error)
                           : replace(log, &reader, options, error);
}

bool game_log_finish(GameLog *log, Error *error) {
    return !log->state.path || log->state_has_end || state_write_end(&log->state, error);
}

bool game_log_close(GameLog *log, Error *error) {
    totals_destroy(&log->totals);
    bool pgn_ok = append_file_close(&log->pgn.file, error);
    return append_file_close(&log->state, error) && pgn_ok;
}
