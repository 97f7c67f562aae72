#include "eval/features.h"

/* A line that is open to one side is one of that side's kinds. */
enum { FAINT, SINGLE, PAIR, PLAYABLE_PAIR, THREAT, KINDS_OF_SIDE };
enum { BARE = 2 * KINDS_OF_SIDE, DEAD, KINDS };

static uint8_t at_most(uint8_t value, uint8_t most) { return value < most ? value : most; }

static uint8_t kind_of_line(int chasers, int closers, int connect) {
    static const uint8_t BY_GAPS[] = {[1] = THREAT, PAIR, SINGLE, FAINT};
    int gaps = connect - chasers - closers;
    if ((chasers && closers) || gaps <= 0) return DEAD;
    if (gaps == connect) return BARE;
    return (chasers ? CHASER : CLOSER) * KINDS_OF_SIDE + BY_GAPS[at_most(gaps, 4)];
}

void live_lines_init(LiveLines *live, const Position *pos) {
    for (int discs = 0; discs < 1 << 8; discs++)
        live->kind_of[discs] = kind_of_line(discs & 15, discs >> 4, pos->geometry.connect);
    live->count = 0;
    for (int line = 0; line < pos->line_count; line++) {
        Bitboard cells = pos->cells_of[line];
        int first = lowest_cell(cells), step = lowest_cell(cells & (cells - 1)) - first;
        if (step == 1 || live->kind_of[(uint8_t)pos->states[line]] == DEAD) continue;
        live->lines[live->count++] = (LineSpan){line, first, step};
    }
}

static inline void count_lines(const LiveLines *live, const Position *pos, int connect,
                               uint8_t counts[restrict KINDS][MAX_CELLS]) {
    Bitboard playable = position_playable(pos);
    for (int i = 0; i < live->count; i++) {
        LineSpan span = live->lines[i];
        unsigned kind = live->kind_of[(uint8_t)pos->states[span.line]];
        bool is_pair = (kind == PAIR) | (kind == KINDS_OF_SIDE + PAIR);
        kind += is_pair & ((pos->cells_of[span.line] & playable) != 0);
        uint8_t *count = counts[kind] + span.first_cell;
        for (int cell = 0; cell < connect; cell++, count += span.step) ++*count;
    }
}

/* Free of branches, so that the compiler takes many cells at once. */
static void rate_cells(uint8_t counts[restrict KINDS_OF_SIDE][MAX_CELLS],
                       const uint8_t *restrict bare, uint8_t *restrict prospects) {
    for (int cell = 0; cell < MAX_CELLS; cell++) {
        uint8_t singles = at_most(counts[SINGLE][cell], 4);
        uint8_t pairs =
            3 * at_most(counts[PLAYABLE_PAIR][cell], 2) + at_most(counts[PAIR][cell], 2);
        uint8_t prospect = at_most(counts[FAINT][cell] | bare[cell], FAINT_PROSPECT);
        prospect = singles ? SINGLES_PROSPECTS - 1 + singles : prospect;
        prospect = pairs ? PAIRS_PROSPECTS - 1 + pairs : prospect;
        prospects[cell] = counts[THREAT][cell] ? THREAT_PROSPECT : prospect;
    }
}

static uint8_t top_of(const Position *pos, int playable, int empty_cells) {
    int discs = pos->geometry.height - empty_cells;
    unsigned closers = (unsigned)(pos->now.closers_discs >> (playable - discs)) << 1;
    unsigned downwards = closers << (31 - discs);
    Side side = downwards >> 31;
    int run = at_most(__builtin_clz((side == CLOSER ? ~downwards : downwards) | 1), discs);
    int gaps = pos->geometry.connect - run;
    int run_class = run && gaps > 0 && gaps <= empty_cells ? 3 * side + at_most(gaps, 3) : 0;
    /* Tall columns keep their parity. */
    int room_class = at_most(empty_cells - 1, ROOM_CLASSES - 1 - (empty_cells & 1));
    return room_class * RUN_CLASSES + run_class;
}

void features_extract(const LiveLines *live, const Position *pos, int estimate,
                      Features *features) {
    uint8_t counts[KINDS][MAX_CELLS] = {0};
    if (pos->geometry.connect == 4)
        count_lines(live, pos, 4, counts);
    else
        count_lines(live, pos, pos->geometry.connect, counts);
    rate_cells(counts, counts[BARE], features->prospects[CHASER]);
    rate_cells(counts + KINDS_OF_SIDE, counts[BARE], features->prospects[CLOSER]);
    features->mover = position_mover(pos);
    features->estimate = estimate;
    features->column_count = 0;
    for (Bitboard rest = position_playable(pos); rest; rest &= rest - 1) {
        int cell = lowest_cell(rest), empty_cells = pos->geometry.height - pos->cells[cell].row;
        features->columns[features->column_count++] =
            (OpenColumn){top_of(pos, cell, empty_cells), cell, empty_cells};
    }
}
