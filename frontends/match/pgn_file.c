#include "match/pgn_file.h"

#include <string.h>
#include <unistd.h>

#include "notation/pgn.h"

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

/* The texts of a move's comments. */
typedef struct {
    char note[MOVE_NOTE_SIZE], mistake[MISTAKE_SIZE];
} Remarks;

static void comment_on(PgnComments comments, MoveNote note, Change change, bool decisive,
                       Remarks *texts) {
    comments[0] = move_note_describe(note, texts->note);
    if (change_grade(change) == GRADE_MISTAKE)
        comments[1] = change_describe(change, decisive, texts->mistake);
}

static const char *known(const char *text) { return *text ? text : NULL; }

static void print_game(FILE *out, const Plan *plan, const GameRecord *record) {
    Fixture fixture = record->fixture;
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
        {"TimeControl", same_time ? known(white->time_control) : NULL},
        {"WhiteTimeControl", same_time ? NULL : known(white->time_control)},
        {"BlackTimeControl", same_time ? NULL : known(black->time_control)},
        {NULL, NULL},
    };
    PgnGame pgn = {.event = *plan->event ? plan->event : DEFAULT_EVENT,
                   .site = known(plan->site),
                   .date = known(record->date),
                   .round = round,
                   .white = white->name,
                   .black = black->name,
                   .result = record->result,
                   .termination = termination_name(record->termination),
                   .more_tags = tags,
                   .game = &record->game};

    Remarks texts[MAX_CELLS + 1];
    char forfeit[sizeof "White " + sizeof record->cause];
    int decisive = record_deciding_ply(record);
    for (int ply = record->opening_length; ply < record->game.length; ply++)
        comment_on(pgn.comments[ply], record->notes[ply], record_change(record, ply),
                   ply == decisive, &texts[ply]);
    comment_on(pgn.swap_comments, record->swap_note, record_swap_change(record), false,
               &texts[MAX_CELLS]);
    if (record_is_forfeit(record) && *record->cause) {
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

bool pgn_file_add(PgnFile *pgn, const Plan *plan, const GameRecord *record, Error *error) {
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
