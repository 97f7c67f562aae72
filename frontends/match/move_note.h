/* What an engine said of its move, and how long it took. */
#ifndef MATCH_MOVE_NOTE_H
#define MATCH_MOVE_NOTE_H

#include "common/client.h"

enum { MOVE_NOTE_SIZE = 40 };

typedef enum { NOTE_NONE, NOTE_TIME, NOTE_CENTIPAWNS, NOTE_MATE } NoteKind;

typedef struct {
    uint8_t kind; /* a NoteKind */
    uint8_t depth;
    int16_t score; /* of a mate, the plies */
    uint32_t milliseconds;
} MoveNote;

MoveNote move_note_of(const Game *game, const Analysis *search, Microseconds time);

/* As cutechess writes it: "+0.35/12 0.098s", "-M4/4 0.001s" or "0.098s". Returns NULL for none. */
const char *move_note_describe(MoveNote note, char text[MOVE_NOTE_SIZE]);

/* The form in a match state: "35/12/98", "M-4/4/1", "98" or "-". */
int move_note_format(char *text, MoveNote note);
bool move_note_parse(MoveNote *note, const char *text, Error *error);

#endif
