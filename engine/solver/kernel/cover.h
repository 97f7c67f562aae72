/* The search for claims and pairs that stop every line of the opponent, in one position in which
 * the opponent is to move. strategies.h says why they work. */
#ifndef SOLVER_KERNEL_COVER_H
#define SOLVER_KERNEL_COVER_H

#include "solver/kernel/bitboard/lines.h"

typedef struct {
    Bits empty, threats; /* ours */
    Bits guarded;        /* cells that cannot be paired if the third above them is claimed */
    int spare;           /* the most cells that may be empty when we are stuck */
    bool closer;
    int steps_left;
} Cover;

/* What has been chosen so far, and what is left to choose from. */
typedef struct {
    Bits lines[SIDEWAYS]; /* not stopped yet */
    Bits claims, claimable, pairable;
} Choice;

/* Whether we are stuck late enough. This is the first argument of overdraft(). */
INLINE bool lasts(const Cover *cover, Bits claims) {
    Bits reserved = UPWARDS_FROM(SHR(claims, UP));
    int count = bits_count(reserved);
    if (count <= cover->spare) return true;
    if (count % 2 == cover->closer) return false;
    Bits odd = claims & UP_TO(claims) & ~CLOSER_ROWS & ~COLUMNS_WITH(claims & cover->threats);
    return !bits_any(odd & ~bottom_rows(HEIGHT + 2 - (count - cover->spare)));
}

static bool completes_cover(Cover *cover, Choice *choice);

INLINE bool tries_pair(Cover *cover, const Choice *choice, Bits pair, int direction) {
    Choice next = *choice;
    next.lines[direction] &= ~LINES_WITH_TWO(pair, direction);
    next.pairable &= ~pair;
    next.claimable &= ~(SHL(pair, UP) | SHL(pair & cover->guarded, 3 * UP));
    return completes_cover(cover, &next);
}

INLINE bool tries_claim(Cover *cover, const Choice *choice, Bits cell) {
    Bits above = UPWARDS_FROM(cell);
    Bits rows = CLOSER_ROWS ^ -(uint64_t)!bits_any(cell & CLOSER_ROWS);
    Choice next = {.claims = choice->claims | (above & rows)};
    if (!lasts(cover, next.claims)) return false;
    Bits denied = (above & rows) | UPWARDS_FROM(above & rows & cover->threats);
    EACH_SIDEWAYS (direction)
        next.lines[direction] = choice->lines[direction] & ~LINES_TOUCHING(denied, direction);
    next.claimable = choice->claimable & ~above & ~(COLUMNS_WITH(cell) & ~rows);
    next.pairable = choice->pairable & ~(SHR(cell, UP) | (SHR(cell, 3 * UP) & cover->guarded));
    return completes_cover(cover, &next);
}

/* Takes a line that leaves as little choice as any, and tries each way to stop it. */
static bool completes_cover(Cover *cover, Choice *choice) {
    if (!bits_any(choice->lines[DOWNHILL] | choice->lines[LEVEL] | choice->lines[UPHILL]))
        return true;
    if (--cover->steps_left < 0) return false;
    Bits by_options[3][SIDEWAYS];
    unsigned found = 0;
    EACH_SIDEWAYS (direction) {
        Bits lines = choice->lines[direction];
        by_options[0][direction] = lines & ~LINES_TOUCHING(choice->claimable, direction);
        by_options[1][direction] = lines & ~LINES_WITH_TWO(choice->claimable, direction);
        by_options[2][direction] = lines;
        for (int options = 0; options < 3; options++)
            found |= (unsigned)bits_any(by_options[options][direction])
                     << (4 * options + direction);
    }
    int direction = __builtin_ctz(found) % 4;
    Bits lines = by_options[__builtin_ctz(found) / 4][direction];
    Bits cells = CELLS_OF(lines ^ WITHOUT_LOWEST(lines), direction) & cover->empty;

    for (Bitboard first = bitboard_of(cells & choice->pairable); first; first &= first - 1)
        for (Bitboard second = first & (first - 1); second; second &= second - 1)
            if (tries_pair(cover, choice, bits_of((first & -first) | (second & -second)),
                           direction))
                return true;
    Bits walls = cover->threats & UP_TO(cells) & COLUMNS_WITH(cells);
    for (Bitboard left = bitboard_of((cells | walls) & choice->claimable); left; left &= left - 1) {
        Bits cell = bits_of(left & -left);
        if (tries_claim(cover, choice, cell)) return true;
        choice->claimable &= ~cell;
    }
    return false;
}

#endif
