#include "match/ledger.h"

#include "base/replacement.h"
#include "notation/pgn.h"

bool ledger_is_complete(const Ledger *ledger) {
    return ledger->tally.verdict != SPRT_OPEN ||
           ledger->tally.games == plan_shard_games(ledger->plan);
}

const Record *ledger_find(const Ledger *ledger, int turn) {
    const Record *record = &ledger->window[turn % LEDGER_WINDOW];
    return record->result != RESULT_NONE ? record : NULL;
}

static bool pass_on(Ledger *ledger, Error *error) {
    while (!ledger_is_complete(ledger)) {
        Record *record = &ledger->window[ledger->tally.games % LEDGER_WINDOW];
        if (record->result == RESULT_NONE || (ledger->plan->judge_fingerprint && !record->judged))
            break;
        if (!pgn_file_add(&ledger->pgn, ledger->plan, record, error)) return false;
        tally_add(&ledger->tally, record);
        if (ledger->progress) progress_show(ledger->progress, record);
        record->result = RESULT_NONE;
    }
    return true;
}

static bool enter(Ledger *ledger, const Record *record, Error *error) {
    int turn = plan_turn_of_number(ledger->plan, record->number);
    ledger->window[turn % LEDGER_WINDOW] = *record;
    return pass_on(ledger, error);
}

bool ledger_add(Ledger *ledger, const Record *record, Error *error) {
    if (!ledger->state.path || state_write_record(&ledger->state, record, error))
        return enter(ledger, record, error);
    /* The message is the only place left for it. */
    char moves[MOVES_TEXT_SIZE];
    moves_format(&record->game, NOTATION_DIGITS, " ", moves);
    return error_prefix(error, "game %d (%s, %s) is not saved", record->number + 1, moves,
                        pgn_result(record->result));
}

static bool begin(Ledger *ledger, const char *pgn_path, Error *error) {
    if (pgn_path && !pgn_file_open_at_end(&ledger->pgn, pgn_path, error)) return false;
    return !ledger->state.path ||
           (append_file_truncate(&ledger->state, 0, error) &&
            state_write_plan(&ledger->state, ledger->plan, ledger->pgn.next, error));
}

/* Starts afresh over an old state, unless that would lose games that no PGN has for certain. */
static bool replace(Ledger *ledger, StateReader *reader, const Options *options, Error *error) {
    Record record;
    bool has_games = false;
    ReadStatus status;
    while ((status = state_read_record(reader, &record, error)) == READ_OK) has_games = true;
    if (status != READ_END) return false;
    if (has_games && !(reader->finished && options->state_is_implied))
        return error_set(error, "%s holds %s match; add -resume, or delete the file to start anew",
                         reader->path, reader->finished ? "a finished" : "an unfinished");
    return begin(ledger, options->pgn_path, error);
}

static bool resume(Ledger *ledger, StateReader *reader, const char *pgn_path, Error *error) {
    if (!state_plans_agree(&reader->plan, ledger->plan, error))
        return error_prefix(error, "%s is from another match", reader->path);
    if (pgn_path && !pgn_file_open_at(&ledger->pgn, pgn_path, reader->pgn_start, error))
        return false;
    Record record;
    for (ReadStatus status; (status = state_read_record(reader, &record, error)) != READ_END;) {
        if (status != READ_OK) return false;
        int turn = plan_turn_of_number(ledger->plan, record.number);
        if (turn < ledger->tally.games || !ledger_has_room(ledger, turn))
            return error_set(error, "%s:%lld: game %d is out of place", reader->path,
                             reader->lines.number, record.number + 1);
        if (!enter(ledger, &record, error)) return false;
    }
    ledger->state_has_end = reader->finished;
    if (ledger->pgn.next < ledger->pgn.file.size && !ledger_is_complete(ledger))
        return error_set(error, "%s holds more than the games of %s", pgn_path, reader->path);
    return append_file_truncate(&ledger->state, reader->intact_size, error);
}

bool ledger_open(Ledger *ledger, const Plan *plan, const Options *options, Error *error) {
    ledger->plan = ledger->tally.plan = plan;
    const char *path = options->state_path;
    if (path && !path_is_regular(path)) return error_set(error, "%s is not a regular file", path);
    if (path && !append_file_open(&ledger->state, path, error)) return false;
    if (ledger->state.size == 0) return begin(ledger, options->pgn_path, error);

    StateReader reader;
    if (!state_read_plan(&reader, ledger->state.descriptor, path, error)) return false;
    return options->resume ? resume(ledger, &reader, options->pgn_path, error)
                           : replace(ledger, &reader, options, error);
}

bool ledger_finish(Ledger *ledger, Error *error) {
    return !ledger->state.path || ledger->state_has_end || state_write_end(&ledger->state, error);
}

bool ledger_close(Ledger *ledger, Error *error) {
    bool pgn_ok = append_file_close(&ledger->pgn.file, error);
    return append_file_close(&ledger->state, error) && pgn_ok;
}
