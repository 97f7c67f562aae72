#include "match/pgn_file.h"

#include <string.h>
#include <unistd.h>

#include "notation/pgn.h"

enum { COMMENT_SIZE = 48 };

bool pgn_file_open_at_end(PgnFile *pgn, const char *path, Error *error) {
    AppendFile *file = &pgn->file;
    if (!append_file_open(file, path, error)) return false;
    char last;
    bool ends_in_a_line =
        file->size > 0 && pread(file->descriptor, &last, 1, file->size - 1) == 1 && last != '\n';
    if (ends_in_a_line && !append_file_write(file, "\n\n", 2, error)) return false;
    pgn->next = file->size;
    return true;
}

bool pgn_file_open_at(PgnFile *pgn, const char *path, off_t start, Error *error) {
    if (!append_file_open(&pgn->file, path, error)) return false;
    pgn->next = pgn->file.is_regular ? start : 0;
    return pgn->next <= pgn->file.size ||
           error_set(error, "%s is shorter than it was when the match began", path);
}

static void describe_mistake(const Record *record, int ply, bool decisive,
                             char text[COMMENT_SIZE]) {
    static const char *const OUTCOMES[] = {"loss", "draw", "win"};
    snprintf(text, COMMENT_SIZE, "%smistake: a %s becomes a %s", decisive ? "decisive " : "",
             OUTCOMES[1 + proof_outcome(record->proofs[ply])],
             OUTCOMES[1 - proof_outcome(record->proofs[ply + 1])]);
}

static void print_game(FILE *out, const Plan *plan, const Record *record) {
    Fixture fixture = plan_fixture(plan, record->number);
    const Entrant *white = &plan->entrants[fixture.entrants[0]];
    const Entrant *black = &plan->entrants[fixture.entrants[1]];
    bool same_time = strcmp(white->time_control, black->time_control) == 0;
    char round[16], number[16], opening_length[16];
    snprintf(round, sizeof round, "%d", fixture.round);
    snprintf(number, sizeof number, "%d", record->number + 1);
    snprintf(opening_length, sizeof opening_length, "%d", record->opening_length);
    const PgnTag tags[] = {
        {"GameNumber", number},
        {"OpeningPlies", opening_length},
        {"TimeControl", same_time ? white->time_control : NULL},
        {"WhiteTimeControl", same_time ? NULL : white->time_control},
        {"BlackTimeControl", same_time ? NULL : black->time_control},
        {NULL, NULL},
    };
    PgnGame pgn = {.event = "Fourfold match",
                   .date = record->date,
                   .round = round,
                   .white = white->name,
                   .black = black->name,
                   .result = record->result,
                   .termination = termination_name(record->termination),
                   .more_tags = tags,
                   .game = &record->game};

    char mistakes[MAX_CELLS][COMMENT_SIZE], forfeit[sizeof "White " + sizeof record->cause];
    int decisive = record_deciding_ply(record);
    for (int ply = record->opening_length; ply < record->game.length; ply++) {
        if (grade_move(record->proofs, ply) != GRADE_MISTAKE) continue;
        describe_mistake(record, ply, ply == decisive, mistakes[ply]);
        pgn.comments[ply] = mistakes[ply];
    }
    if (record->termination != TERMINATION_NORMAL) {
        snprintf(forfeit, sizeof forfeit, "%s %s", record_points(record, 0) ? "Black" : "White",
                 record->cause);
        pgn.last_comment = forfeit;
    }
    pgn_write(out, &pgn);
}

static bool file_holds(const AppendFile *file, off_t offset, const char *text, size_t length) {
    char block[1024];
    for (size_t done = 0, part; done < length; done += part) {
        part = length - done < sizeof block ? length - done : sizeof block;
        if (pread(file->descriptor, block, part, offset + (off_t)done) != (ssize_t)part ||
            memcmp(block, text + done, part) != 0)
            return false;
    }
    return true;
}

bool pgn_file_add(PgnFile *pgn, const Plan *plan, const Record *record, Error *error) {
    AppendFile *file = &pgn->file;
    if (!file->path) return true;
    print_game(file->draft, plan, record);
    if (!append_file_take_draft(file, error)) return false;
    size_t length = file->draft_length, present = (size_t)(file->size - pgn->next);
    if (present > length) present = length;
    if (!file_holds(file, pgn->next, file->draft_text, present))
        return error_set(error, "%s holds something else where game %d belongs; name a new file",
                         file->path, record->number + 1);
    if (!append_file_write(file, file->draft_text + present, length - present, error)) return false;
    pgn->next += (off_t)length;
    return true;
}
