/* The engine's answer to `explain`, ready to be shown. */
#ifndef PLAY_REASONS_H
#define PLAY_REASONS_H

#include "play/scene.h"

enum { MOST_REASONS_SHOWN = 5 };

typedef struct {
    char text[1024];
    /* By column, a bit for each row. Of its lines, only the discs are marked. */
    uint16_t marks[MAX_SIDE], lines[MAX_SIDE];
    bool names_better_move;
} ShownReason;

typedef struct {
    ShownReason at[MOST_REASONS_SHOWN];
    int count;          /* 0 from an engine that gives no reasons */
    bool has_skipped;   /* a reason for which there was no room */
    bool leaves_threat; /* a win in one for the opponent that was already there */
} Reasons;

/* Takes in what follows "reason" on a line, and cuts that up. */
void reasons_add(Reasons *reasons, char *line, Geometry geometry);

/* The same for "lines", which belong to the last reason. */
void reasons_add_lines(Reasons *reasons, char *line);

/* Drops those that name a better move, for a person who is still looking for one. */
void reasons_drop_spoilers(Reasons *reasons);

/* Says the sentences, and shows the scene with their cells marked. Returns whether there are any.
 */
bool reasons_show(const Reasons *reasons, Scene scene);

#endif
