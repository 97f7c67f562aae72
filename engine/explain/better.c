#include "explain/better.h"

#include "explain/lines.h"
#include "explain/outlook.h"
#include "explain/reasons.h"
#include "explain/threats.h"

static void say_discs(Reason *reason, const Board *board, CellLine line) {
    Cells cells = line_cells(line), discs = {0};
    for (const Cell *cell = cells.at; cell < cells.at + cells.count; cell++)
        if (board->cells[cell->column][cell->row]) cells_add(&discs, *cell);
    say_cells(reason, &discs, " and ");
}

/* What follows "which", for the next disc on this board. */
static void say_purpose(Reason *reason, const Subject *subject, const Board *board,
                        Purpose purpose) {
    Player player = board_side_to_move(board);
    const char *own = name_of(subject, player), *other = name_of(subject, player_opponent(player));
    if (purpose.kind == PURPOSE_THREATENS || purpose.kind == PURPOSE_PREVENTS) {
        if (purpose.kind == PURPOSE_THREATENS)
            say(reason, "makes a threat on ");
        else
            say(reason, "keeps %s from making a threat on ", other);
        say(reason, CELL_FORMAT " (", CELL_NAME(purpose.threat));
        say_line(reason, purpose.line);
        say(reason, ").");
        return;
    }
    say(reason, purpose.kind == PURPOSE_CUTS ? "cuts off %s's " : "joins %s's ",
        purpose.kind == PURPOSE_CUTS ? other : own);
    say_discs(reason, board, purpose.line);
    say(reason, " in ");
    say_line(reason, purpose.line);
    say(reason, ".");
}

static const char *would_have(int result) { return result > 0 ? "won" : "held a draw"; }

static const char *only_if(int count) { return count ? "only " : ""; }

/* Three rules of thumb. A count speaks only if it is large and plainly favours the better cell. */
enum { MANY_LINES = 4, PLAIN_MARGIN = 2 };

static bool say_reach(Reason *reason, const Subject *subject, Cell better) {
    Cell played = landing_cell(&subject->before, subject->move);
    CellLine lines[MOST_LINES_THROUGH];
    int more = lines_open_through(&subject->before, subject->mover, better, lines);
    int fewer = lines_open_through(&subject->before, subject->mover, played, lines);
    if (more < MANY_LINES || more < fewer + PLAIN_MARGIN) return false;
    say(reason, " Prefer cells that lie on many lines: " CELL_FORMAT, CELL_NAME(better));
    say(reason, " is on %d that %s could still complete, and " CELL_FORMAT " on %s%d.", more,
        name_of(subject, subject->mover), CELL_NAME(played), only_if(fewer), fewer);
    return true;
}

static bool say_cut(Reason *reason, const Subject *subject, Cell better) {
    const Board *board = &subject->before;
    Cell played = landing_cell(board, subject->move);
    CellLine lines[MOST_LINES_THROUGH], cut = {0};
    int most = 0;
    for (int i = lines_open_through(board, subject->opponent, better, lines); i--;) {
        int discs = line_discs(board, subject->opponent, lines[i]);
        if (discs <= most || line_includes(lines[i], played)) continue;
        most = discs;
        cut = lines[i];
    }
    if (!most) return false;
    say(reason, " Look at what a disc blocks: " CELL_FORMAT " cuts off %s's ", CELL_NAME(better),
        name_of(subject, subject->opponent));
    say_discs(reason, board, cut);
    say(reason, " in ");
    say_line(reason, cut);
    say(reason, ", which " CELL_FORMAT " leaves open.", CELL_NAME(played));
    return true;
}

static bool say_gift(Reason *reason, const Subject *subject, Cell better) {
    Board other = subject->before;
    board_play(&other, better.column);
    Cell given = landing_cell(&subject->after, subject->move);
    Cell instead = landing_cell(&other, better.column);
    const char *opponent = name_of(subject, subject->opponent);
    CellLine lines[MOST_LINES_THROUGH];
    int more = lines_open_through(&subject->after, subject->opponent, given, lines);
    int fewer = lines_open_through(&other, subject->opponent, instead, lines);
    if (more < MANY_LINES || more < fewer + PLAIN_MARGIN || instead.row == other.geometry.height)
        return false;
    say(reason, " Look at the cell above a disc: " CELL_FORMAT " lets %s play on top of it, on ",
        CELL_NAME(landing_cell(&subject->before, subject->move)), opponent);
    say(reason, CELL_FORMAT ", a strong cell with %d possible lines. ", CELL_NAME(given), more);
    say(reason, "A disc on " CELL_FORMAT " would have offered %s only " CELL_FORMAT ", with %d.",
        CELL_NAME(better), opponent, CELL_NAME(instead), fewer);
    return true;
}

static Reason *add_key(const Subject *subject, const char *kind, Move key, Purpose purpose) {
    Cell cell = landing_cell(&subject->after, key);
    Reason *reason = reason_add(subject, kind, only(cell));
    const char *opponent = name_of(subject, subject->opponent);
    reason->variation = (Variation){{key}, 1};
    if (moves_include(threats_open(&subject->after, subject->mover), key))
        say(reason, "The block gives %s ", opponent);
    else
        say(reason,
            key == subject->move ? "Column %s lets %s play on top of it, on "
                                 : "Column %s lets %s take ",
            label_of(subject, subject->move), opponent);
    say(reason, CELL_FORMAT ", which ", CELL_NAME(cell));
    say_purpose(reason, subject, &subject->after, purpose);
    return reason;
}

void reason_misses_key(const Subject *subject, Move key, Purpose purpose, int best_result) {
    Reason *reason = add_key(subject, "misses-key", key, purpose);
    reason->better = key;
    say(reason, " %s would have %s by taking " CELL_FORMAT " first.",
        name_of(subject, subject->mover), would_have(best_result), CELL_NAME(*reason->cells.at));
    say_reach(reason, subject, *reason->cells.at);
}

void reason_opens_key(const Subject *subject, Purpose purpose) {
    add_key(subject, "opens-key", subject->move, purpose);
}

void reason_better(const Subject *subject, const Alternative *better, Purpose purpose) {
    Reason *reason = reason_add(subject, REASON_BETTER, (Cells){0});
    reason->variation = better->variation;
    reason->better = better->variation.moves[0];
    Cell cell = landing_cell(&subject->before, reason->better);
    say(reason, "Column %s would have %s for %s", label_of(subject, reason->better),
        would_have(better->result), name_of(subject, subject->mover));
    if (better->is_run) {
        say(reason, " by a run of threats: ");
        say_run(reason, subject, &subject->before, &better->variation);
        return;
    }
    const Ending *ending = &better->ending;
    int moves = (better->variation.length + 1) / 2;
    if (ending->winner && moves <= SHORT_WIN) say(reason, " in %d moves", moves);
    say(reason, ".");
    /* A line through both cells is no reason for either. */
    if (purpose.kind && line_includes(purpose.line, landing_cell(&subject->before, subject->move)))
        purpose.kind = PURPOSE_NONE;
    if (purpose.kind) {
        say(reason, " It takes " CELL_FORMAT ", which ", CELL_NAME(cell));
        say_purpose(reason, subject, &subject->before, purpose);
    }
    bool is_plain = say_reach(reason, subject, cell) || purpose.kind ||
                    say_gift(reason, subject, cell) || say_cut(reason, subject, cell);
    Player suited = row_suits(subject->before.geometry, ending->threats[0].row);
    if (ending->is_begun && (ending->count > 1 || suited == ending->winner)) {
        say(reason, " Best play would then have led to ");
        say_final_threats(reason, subject, ending);
        if (ending->count > 1) return;
        say_row(reason, subject, ending->threats[0].row);
        say(reason, ".");
    } else if (!is_plain) {
        say(reason, " No rule of thumb tells the two apart, only deep calculation.");
    }
}
