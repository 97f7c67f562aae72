#include "eval/evaluation.h"

#include <string.h>

enum { NO_FEATURE = -1 };

static int at_most(int value, int most) { return value < most ? value : most; }

static int line_feature(LineState state, int connect) {
    int chasers = state & 15, closers = state >> 4 & 15, closers_gaps = state >> 8 & 15;
    int shape = state >> 12, gaps = connect - chasers - closers;
    if ((chasers && closers) || !gaps) return NO_FEATURE;
    Side side = chasers ? CHASER : CLOSER;
    int timely = side == CLOSER ? closers_gaps : gaps - closers_gaps;
    int gap_class = gaps == connect ? MOST_GAPS : at_most(gaps, MOST_GAPS) - 1;
    return LINE_FEATURES +
           ((side * SHAPES + shape) * GAP_CLASSES + gap_class) * TIMELINESS_CLASSES + (timely > 0) +
           (timely == gaps);
}

void evaluation_prepare(Position *pos, const Board *board, const Valuation *valuation) {
    int connect = board->geometry.connect;
    memset(pos->worths, 0, sizeof pos->worths);
    for (Shape shape = 0; shape < SHAPES; shape++)
        for (int discs = 0; discs < connect; discs++)
            for (int gaps = 0; gaps <= connect - discs; gaps++) {
                LineState closers = line_state(shape, gaps, discs, 0);
                LineState chasers = line_state(shape, gaps, 0, discs);
                pos->worths[closers] = valuation->of[line_feature(closers, connect)];
                pos->worths[chasers] = valuation->of[line_feature(chasers, connect)];
            }
    position_init(pos, board);
}

typedef struct {
    int count;
    uint16_t features[2 * 3 * MAX_CELLS];
} FeatureList;

static void note(FeatureList *list, int feature) { list->features[list->count++] = feature; }

/* One column's threats by side, with the playable cell as the lowest bit. */
typedef struct {
    unsigned threats[2];
    unsigned timely[2];
} Column;

/* The cells up to and including the lowest mark; all where there is none. */
static unsigned up_to(unsigned marks) { return marks ^ (marks - 1); }

static void note_threats(FeatureList *list, const Column *column, Side side) {
    unsigned threats = column->threats[side], live = up_to(column->threats[!side]);
    for (unsigned rest = threats; rest; rest &= rest - 1) {
        unsigned cell = rest & -rest;
        bool timely = cell & column->timely[side];
        int first = THREAT_FEATURES + (2 * side + timely) * THREAT_TRAITS;
        note(list, first + (cell & live ? THREAT_LIVE : THREAT_BURIED));
        if (cell & live & threats << 1) note(list, first + THREAT_STACKED);
        if (cell < 8) note(list, first + THREAT_PLAYABLE + __builtin_ctz(cell));
    }
}

/* A threat in a cell of the chaser's closes an odd number of cells, from the one below it to the
 * top, and so passes the zugzwang to the other side. One in a cell of the closer's leaves the
 * zugzwang where it is, so it does not matter how many there are. */
typedef struct {
    int chasers, closers, shared; /* columns, by who has the first threat of the former kind */
    bool closer_has_timely;
} Zugzwang;

static void add_to_zugzwang(Zugzwang *zugzwang, const Column *column) {
    unsigned chasers = column->threats[CHASER] & column->timely[CHASER];
    unsigned closers = column->threats[CLOSER] & up_to(column->threats[CHASER]);
    chasers &= up_to(column->threats[CLOSER]);
    if (chasers & closers & up_to(chasers))
        zugzwang->shared++;
    else if (chasers)
        zugzwang->chasers++;
    else if (closers & column->timely[CHASER])
        zugzwang->closers++;
    zugzwang->closer_has_timely |=
        (column->threats[CLOSER] & column->timely[CLOSER] & up_to(chasers)) != 0;
}

/* All but those of the lines, which the position sums as it goes. */
static void list_features(const Position *pos, FeatureList *list) {
    const Bitboard *threats = pos->now.threats;
    Zugzwang zugzwang = {0};
    list->count = 0;
    for (Bitboard rest = threats[CHASER] | threats[CLOSER]; rest;) {
        Bitboard cells = position_column(pos, pos->cells[lowest_cell(rest)].column);
        int playable = lowest_cell(cells & ~pos->now.filled);
        Side first = position_timely_for(pos, playable);
        Column column = {.threats = {(threats[CHASER] & cells) >> playable,
                                     (threats[CLOSER] & cells) >> playable}};
        column.timely[first] = 0x5555;
        column.timely[!first] = 0xAAAA;
        note_threats(list, &column, CHASER);
        note_threats(list, &column, CLOSER);
        add_to_zugzwang(&zugzwang, &column);
        rest &= ~cells;
    }
    int columns = 9 * at_most(zugzwang.chasers, 2) + 3 * at_most(zugzwang.closers, 2) +
                  at_most(zugzwang.shared, 2);
    note(list, ZUGZWANG_FEATURES + 2 * columns + zugzwang.closer_has_timely);
    note(list, MOVER_FEATURES + position_mover(pos));
}

int evaluate(const Position *pos, const Valuation *valuation) {
    FeatureList list;
    list_features(pos, &list);
    int early = pos->now.early, late = pos->now.late;
    for (int i = 0; i < list.count; i++) {
        early += valuation->of[list.features[i]].early;
        late += valuation->of[list.features[i]].late;
    }
    return -at_most(-at_most(position_blend(pos, early, late), MAX_ESTIMATE), MAX_ESTIMATE);
}

void evaluation_count_features(const Position *pos, int counts[EVALUATION_FEATURES]) {
    memset(counts, 0, EVALUATION_FEATURES * sizeof *counts);
    FeatureList list;
    list_features(pos, &list);
    for (int i = 0; i < list.count; i++) counts[list.features[i]]++;
    for (int line = 0; line < pos->line_count; line++) {
        int feature = line_feature(pos->states[line], pos->geometry.connect);
        if (feature != NO_FEATURE) counts[feature]++;
    }
}
