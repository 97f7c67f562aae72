/* The engine's answer to `explain`, ready to be shown. */
#ifndef PLAY_REASONS_H
#define PLAY_REASONS_H

#include "play/scene.h"

enum { MOST_REASONS_SHOWN = 3 };

typedef struct {
    int count; /* 0 from an engine that gives no reasons */
    char sentences[MOST_REASONS_SHOWN][512];
    bool has_marks;
    bool marks[MAX_SIDE][MAX_SIDE];
    bool blocks, misses_block, misses_win;
} Reasons;

/* Takes in what follows "reason" on a line, and cuts that up. */
void reasons_add(Reasons *reasons, char *line, Geometry geometry, const View *view);

/* Says the sentences, and shows the scene with their cells marked. */
void reasons_show(const Reasons *reasons, Scene scene);

/* To block one of two threats is all that a move can do. */
static inline bool reasons_blame_block(const Reasons *reasons) {
    return reasons->misses_block && !reasons->blocks;
}

#endif
