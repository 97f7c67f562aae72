#include "match/move_note.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "game/score.h"

enum { PROVEN_CENTIPAWNS = 20000 }; /* as in the protocol */

static long long within(long long value, long long least, long long most) {
    return value < least ? least : value > most ? most : value;
}

MoveNote move_note_of(const Game *game, const Analysis *search, Microseconds time) {
    Score score = search->lines[0].score;
    if (swap_is_ahead(game)) score = score_without_distance(score);
    MoveNote note = {score.kind ? NOTE_CENTIPAWNS : NOTE_TIME,
                     within(search->lines[0].depth, 0, UINT8_MAX),
                     (int16_t)within(score.value, -INT16_MAX, INT16_MAX),
                     within((time + MILLISECOND / 2) / MILLISECOND, 0, INT32_MAX)};
    if (score.kind == SCORE_DECIDED) note.score = (int16_t)(score.value * PROVEN_CENTIPAWNS);
    if (score.kind != SCORE_EXACT || !score.value) return note;
    note.kind = NOTE_MATE;
    note.score = (int16_t)(score_outcome(score) * score_plies_left(&game->board, score.value));
    return note;
}

const char *move_note_describe(MoveNote note, char text[MOVE_NOTE_SIZE]) {
    const char *sign = note.score > 0 ? "+" : note.score < 0 ? "-" : "";
    int size = abs(note.score), length = 0;
    if (note.kind == NOTE_MATE) length = sprintf(text, "%sM%d/%d ", sign, size, note.depth);
    if (note.kind == NOTE_CENTIPAWNS)
        length = sprintf(text, "%s%d.%02d/%d ", sign, size / 100, size % 100, note.depth);
    sprintf(text + length, "%u.%03us", note.milliseconds / 1000, note.milliseconds % 1000);
    return note.kind ? text : NULL;
}

int move_note_format(char *text, MoveNote note) {
    if (note.kind == NOTE_NONE) return sprintf(text, "-");
    if (note.kind == NOTE_TIME) return sprintf(text, "%u", note.milliseconds);
    return sprintf(text, "%s%d/%d/%u", note.kind == NOTE_MATE ? "M" : "", note.score, note.depth,
                   note.milliseconds);
}

bool move_note_parse(MoveNote *note, const char *text, Error *error) {
    *note = (MoveNote){.kind = NOTE_NONE};
    if (!*text || strcmp(text, "-") == 0) return true;
    char *next = (char *)text, again[MOVE_NOTE_SIZE];
    note->kind = *text == 'M' ? NOTE_MATE : strchr(text, '/') ? NOTE_CENTIPAWNS : NOTE_TIME;
    if (note->kind != NOTE_TIME) {
        note->score = (int16_t)strtol(text + (*text == 'M'), &next, 10);
        note->depth = strtol(next + (*next == '/'), &next, 10);
    }
    note->milliseconds = strtoul(next + (*next == '/'), NULL, 10);
    move_note_format(again, *note);
    return strcmp(text, again) == 0 || error_set(error, "'%.40s' is no note of a move", text);
}
