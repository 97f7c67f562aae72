#include "match/state_format.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "game/geometry.h"
#include "match/setting.h"
#include "notation/fen.h"
#include "notation/pgn.h"

#define MOVE_LETTERS "-abcdefghijklmnops" /* from NO_MOVE to SWAP_MOVE */

enum { FIXED_PLAN_LINES = 7 };

/* Cuts the next field off `rest`. It is empty past the last. */
static char *next_field(char **rest, char separator) {
    char *field = *rest;
    *rest += strcspn(field, (char[]){separator, '\0'});
    if (**rest) *(*rest)++ = '\0';
    return field;
}

static char *next_text(char **rest) { return next_field(rest, '\t'); }

static bool next_int(char **rest, const char *name, int least, int most, int *value, Error *error) {
    return setting_to_int(next_text(rest), name, least, most, value, error);
}

static bool next_choice(char **rest, const char *choices, bool *is_second, Error *error) {
    int index;
    if (!setting_to_choice(next_text(rest), "a field", choices, &index, error)) return false;
    *is_second = index == 1;
    return true;
}

static uint64_t next_fingerprint(char **rest) { return strtoull(next_text(rest), NULL, 16); }

void state_format_entrant(const Entrant *entrant, char line[STATE_LINE_SIZE]) {
    sprintf(line, "engine\t%s\t%s\t%" PRIx64, entrant->name, entrant->time_control,
            entrant->fingerprint);
}

void state_format_growth(const Plan *plan, char line[STATE_LINE_SIZE]) {
    sprintf(line, "grow\t%d\t%d", plan->entrant_count, plan->rounds);
}

bool state_parse_growth(Plan *plan, int entrants_before, char *line, Error *error) {
    Extent before = {entrants_before, plan->rounds};
    next_text(&line);
    return next_int(&line, "the engines", entrants_before, plan->entrant_count,
                    &plan->entrant_count, error) &&
           next_int(&line, "rounds", before.rounds, MAX_GAMES, &plan->rounds, error) &&
           plan_note_growth(plan, before, error) && plan_check(plan, error);
}

bool state_format_plan(const Plan *plan, int index, char line[STATE_LINE_SIZE]) {
    const Geometry *board = &plan->geometry;
    const Sprt *sprt = &plan->sprt;
    if (index == 0) {
        line += sprintf(line, "board\t%d\t%d\t%d", board->width, board->height, board->connect);
        if (plan->swap_after) sprintf(line, "\t%d", plan->swap_after);
    } else if (index == 1) {
        sprintf(line, "schedule\t%s\t%d\t%d", plan->gauntlet ? "gauntlet" : "roundrobin",
                plan->games, plan->rounds);
    } else if (index == 2) {
        sprintf(line, "shard\t%d/%d", plan->shard.index + 1, plan->shard.count);
    } else if (index == 3) {
        sprintf(line, "openings\t%" PRIx64, plan->openings_fingerprint);
    } else if (index == 4) {
        sprintf(line, "judge\t%" PRIx64, plan->judge_fingerprint);
    } else if (index == 5 && !sprt->enabled) {
        sprintf(line, "sprt");
    } else if (index == 5) {
        sprintf(line, "sprt\t%s\t%.15g\t%.15g\t%.15g\t%.15g",
                sprt->normalized ? "normalized" : "logistic", sprt->elo0, sprt->elo1, sprt->alpha,
                sprt->beta);
    } else if (index == 6) {
        sprintf(line, "event\t%s\t%s", plan->event, plan->site);
    } else if (index - FIXED_PLAN_LINES < plan->entrant_count) {
        state_format_entrant(&plan->entrants[index - FIXED_PLAN_LINES], line);
    } else {
        return false;
    }
    return true;
}

static bool parse_board(Plan *plan, char *rest, Error *error) {
    Geometry *board = &plan->geometry;
    return next_int(&rest, "the width", MIN_SIDE, MAX_SIDE, &board->width, error) &&
           next_int(&rest, "the height", MIN_SIDE, MAX_SIDE, &board->height, error) &&
           next_int(&rest, "the line length", MIN_CONNECT, MAX_CONNECT, &board->connect, error) &&
           geometry_check_area(*board, error) &&
           (!*rest || swap_parse_rule(&plan->swap_after, rest, "the swap rule", error));
}

static bool parse_sprt(Sprt *sprt, char *rest, Error *error) {
    sprt->enabled = *rest != '\0';
    return !sprt->enabled ||
           (next_choice(&rest, "logistic|normalized", &sprt->normalized, error) &&
            setting_to_real(next_text(&rest), "elo0", -MAX_ELO, MAX_ELO, &sprt->elo0, error) &&
            setting_to_real(next_text(&rest), "elo1", -MAX_ELO, MAX_ELO, &sprt->elo1, error) &&
            setting_to_real(next_text(&rest), "alpha", 0, 1, &sprt->alpha, error) &&
            setting_to_real(next_text(&rest), "beta", 0, 1, &sprt->beta, error));
}

static bool parse_entrant(Plan *plan, char *rest, Error *error) {
    if (plan->entrant_count == MAX_ENGINES) return error_set(error, "too many engines");
    Entrant *entrant = &plan->entrants[plan->entrant_count++];
    text_copy_printable(entrant->name, sizeof entrant->name, next_text(&rest));
    text_copy_printable(entrant->time_control, sizeof entrant->time_control, next_text(&rest));
    entrant->fingerprint = next_fingerprint(&rest);
    return true;
}

bool state_parse_plan(Plan *plan, char *line, Error *error) {
    const char *kind = next_text(&line);
    if (strcmp(kind, "board") == 0) return parse_board(plan, line, error);
    if (strcmp(kind, "shard") == 0) return text_to_shard(line, &plan->shard, error);
    if (strcmp(kind, "sprt") == 0) return parse_sprt(&plan->sprt, line, error);
    if (strcmp(kind, "engine") == 0) return parse_entrant(plan, line, error);
    if (strcmp(kind, "schedule") == 0)
        return next_choice(&line, "roundrobin|gauntlet", &plan->gauntlet, error) &&
               next_int(&line, "games", 1, MAX_GAMES, &plan->games, error) &&
               next_int(&line, "rounds", 1, MAX_GAMES, &plan->rounds, error);
    if (strcmp(kind, "openings") == 0) {
        plan->openings_fingerprint = next_fingerprint(&line);
    } else if (strcmp(kind, "judge") == 0) {
        plan->judge_fingerprint = next_fingerprint(&line);
    } else if (strcmp(kind, "event") == 0) {
        text_copy_printable(plan->event, sizeof plan->event, next_text(&line));
        text_copy_printable(plan->site, sizeof plan->site, next_text(&line));
    } else {
        return error_set(error, "unexpected '%.40s'", kind);
    }
    return true;
}

static int format_proof(char *text, Score proof) {
    if (proof.kind == SCORE_EXACT) return sprintf(text, "%d", proof.value);
    return sprintf(text, "%s", proof.kind == SCORE_NONE ? "?" : proof.value > 0 ? "+" : "-");
}

static bool parse_proof(Score *proof, const char *text, Error *error) {
    int score = 0;
    if (strcmp(text, "?") == 0)
        *proof = (Score){SCORE_NONE, 0};
    else if (strcmp(text, "+") == 0 || strcmp(text, "-") == 0)
        *proof = (Score){SCORE_DECIDED, *text == '+' ? 1 : -1};
    else if (setting_to_int(text, "a score", -MAX_CELLS / 2, MAX_CELLS / 2, &score, error))
        *proof = (Score){SCORE_EXACT, score};
    else
        return false;
    return true;
}

void state_format_record(const GameRecord *record, char line[STATE_LINE_SIZE]) {
    char start[FEN_SIZE] = "startpos", moves[MOVES_TEXT_SIZE], cause[sizeof record->cause];
    if (record->game.start.ply > 0) fen_format(&record->game.start, start);
    moves_format(&record->game, NOTATION_LETTERS, "", moves);
    text_copy_printable(cause, sizeof cause, record->cause);
    line += sprintf(line, "game\t%d\t%s\t%s\t%s\t%d\t%s\t%s\t%s\t", record->number + 1,
                    record->date, start, moves, record->opening_length, pgn_result(record->result),
                    termination_name(record->termination), cause);
    for (int i = record->opening_length; record->judged && i <= record->game.length; i++) {
        if (i > record->opening_length) *line++ = ' ';
        line += format_proof(line, record->proofs[i]);
    }
    *line++ = '\t';
    for (int i = record->opening_length; record->judged && i <= record->game.length; i++)
        *line++ = MOVE_LETTERS[1 + record->best_moves[i]];
    *line++ = '\t';
    line += move_note_format(line, record->swap_note);
    for (int i = record->opening_length; i < record->game.length; i++) {
        *line++ = ' ';
        line += move_note_format(line, record->notes[i]);
    }
}

static bool parse_ending(GameRecord *record, char **rest, Error *error) {
    const char *result = next_text(rest), *termination = next_text(rest);
    text_copy_printable(record->cause, sizeof record->cause, next_text(rest));
    for (Result known = RESULT_FIRST_WINS; known <= RESULT_DRAW; known++)
        if (strcmp(result, pgn_result(known)) == 0) record->result = known;
    while (strcmp(termination, termination_name(record->termination)) != 0)
        if (++record->termination == TERMINATION_COUNT)
            return error_set(error, "unknown termination '%.40s'", termination);
    Result on_board = swap_apply_to_result(&record->game, record->game.board.result);
    bool fits = record->termination == TERMINATION_NORMAL
                    ? record->result == on_board
                    : on_board == RESULT_NONE &&
                          (record->result != RESULT_DRAW || !record_is_forfeit(record));
    return (record->result != RESULT_NONE && fits) ||
           error_set(error, "the result does not fit the moves");
}

/* Version 1 ends after the proofs. */
static bool parse_remarks(GameRecord *record, char *rest, Error *error) {
    char *proofs = next_text(&rest), *letters = next_text(&rest), *notes = next_text(&rest);
    record->judged = *proofs != '\0';
    for (int i = record->opening_length; record->judged && i <= record->game.length; i++) {
        if (!parse_proof(&record->proofs[i], next_field(&proofs, ' '), error)) return false;
        const char *letter = strchr(MOVE_LETTERS, *letters ? *letters++ : '-');
        if (!letter) return error_set(error, "a best move is no move");
        record->best_moves[i] = (int8_t)(strlen(MOVE_LETTERS) - strlen(letter) - 1);
    }
    if (!move_note_parse(&record->swap_note, next_field(&notes, ' '), error)) return false;
    for (int i = record->opening_length; i < record->game.length; i++)
        if (!move_note_parse(&record->notes[i], next_field(&notes, ' '), error)) return false;
    return true;
}

bool state_parse_game(GameRecord *record, const Plan *plan, char *line, Error *error) {
    *record = (GameRecord){0};
    Game *game = &record->game;
    if (strcmp(next_text(&line), "game") != 0) return error_set(error, "expected a game");
    if (!next_int(&line, "the game's number", 1, MAX_GAMES, &record->number, error)) return false;
    record->number--;
    text_copy_printable(record->date, sizeof record->date, next_text(&line));
    if (!position_parse(game, plan->geometry, next_text(&line), false, error) ||
        !moves_parse(game, next_text(&line), false, error) ||
        !swap_adopt_rule(game, plan->swap_after, error) ||
        !next_int(&line, "the opening's length", 0, game->length, &record->opening_length, error) ||
        !parse_ending(record, &line, error))
        return false;
    if (game->is_swapped && game->start.ply + record->opening_length > game->swap_after)
        return error_set(error, "the swap lies within the opening");
    return parse_remarks(record, line, error);
}

bool state_parse_record(GameRecord *record, const Plan *plan, char *line, Error *error) {
    if (!state_parse_game(record, plan, line, error)) return false;
    if (record->number >= plan_total_games(plan))
        return error_set(error, "the match has no game %d", record->number + 1);
    record->fixture = schedule_fixture(plan, record->number);
    return record->fixture.shard == plan->shard.index ||
           error_set(error, "the game belongs to another shard");
}
