#include "explain/better.h"

#include <stdlib.h>
#include <string.h>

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
    const char *own = name_of(subject, board_side_to_move(board));
    const char *other = name_of(subject, last_mover(board));
    PurposeKind kind = purpose.kind;
    if (kind == PURPOSE_THREATENS || kind == PURPOSE_FORCES || kind == PURPOSE_PREVENTS) {
        if (kind == PURPOSE_THREATENS) say(reason, "makes a threat on ");
        if (kind == PURPOSE_FORCES) say(reason, "forces %s to block ", other);
        if (kind == PURPOSE_PREVENTS) say(reason, "keeps %s from making a threat on ", other);
        say_cell_of_line(reason, purpose.threat, purpose.line);
    } else {
        bool is_own = kind == PURPOSE_BUILDS || kind == PURPOSE_EXTENDS;
        say(reason, is_own ? "joins %s's " : "cuts off %s's ", is_own ? own : other);
        say_discs(reason, board, purpose.line);
        say(reason, " in ");
        say_line(reason, purpose.line);
    }
    if (kind == PURPOSE_THREATENS)
        say(reason, ". %s cannot block that yet, and must not play under it", other);
    if (kind == PURPOSE_BUILDS) say(reason, ", a line that helps %s to win in the end", own);
    if (kind == PURPOSE_CUTS) say(reason, ", a line that would help %s to win", other);
    if (kind == PURPOSE_EXTENDS) say(reason, ", a line that %s has not blocked anywhere", other);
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
    int last = subject->before.geometry.width - 1;
    int off_centre = abs(2 * better.column - last);
    bool is_central = 2 * off_centre <= last && off_centre < abs(2 * played.column - last);
    say(reason, is_central ? " Prefer the centre, where a cell lies on more winning lines: "
                           : " Prefer cells that lie on many winning lines: ");
    say(reason, CELL_FORMAT, CELL_NAME(better));
    say(reason, " is on %d that %s could still complete, and " CELL_FORMAT " on %s%d.", more,
        name_of(subject, subject->mover), CELL_NAME(played), only_if(fewer), fewer);
    return true;
}

/* Counts the opponent's begun lines through the cell. `fullest` has most discs, and misses `other`.
 */
static int count_begun_lines(const Subject *subject, Cell cell, Cell other, CellLine *fullest) {
    CellLine lines[MOST_LINES_THROUGH];
    int count = 0, most = 0;
    for (int i = lines_open_through(&subject->before, subject->opponent, cell, lines); i--;) {
        int discs = line_discs(&subject->before, subject->opponent, lines[i]);
        count += discs > 0;
        if (discs <= most || line_includes(lines[i], other)) continue;
        most = discs;
        *fullest = lines[i];
    }
    return count;
}

static bool say_cut(Reason *reason, const Subject *subject, Cell better) {
    Cell played = landing_cell(&subject->before, subject->move);
    CellLine cut = {0};
    int more = count_begun_lines(subject, better, played, &cut);
    int fewer = count_begun_lines(subject, played, better, &(CellLine){0});
    if (more <= fewer) return false;
    say(reason, " Get in the way early: " CELL_FORMAT " blocks %d line%s that %s has begun",
        CELL_NAME(better), more, more > 1 ? "s" : "", name_of(subject, subject->opponent));
    say(reason, more > 1 ? ", such as " : ", ");
    say_line(reason, cut);
    say(reason, ", and " CELL_FORMAT " blocks ", CELL_NAME(played));
    say(reason, fewer ? "only %d." : "none.", fewer);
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
    if (more < fewer + MANY_LINES || instead.row == other.geometry.height) return false;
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
    Reason *reason = add_key(subject, "opens-key", subject->move, purpose);
    if (reason != subject->explanation->reasons) return;
    CellLine lines[MOST_LINES_THROUGH];
    int count = lines_open_through(&subject->after, subject->opponent, *reason->cells.at, lines);
    say(reason, " Before you play, look at the cell above");
    if (count >= MANY_LINES)
        say(reason, ": " CELL_FORMAT " lies on %d lines that %s could complete",
            CELL_NAME(*reason->cells.at), count, name_of(subject, subject->opponent));
    say(reason, ".");
}

static bool has_reason(const Subject *subject, const char *kind) {
    for (int i = 0; i < subject->explanation->count; i++)
        if (strcmp(subject->explanation->reasons[i].kind, kind) == 0) return true;
    return false;
}

void reason_better(const Subject *subject, const Alternative *better, Purpose purpose,
                   bool has_cause) {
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
    if (ending->is_near) say(reason, " in %d moves", (better->variation.length + 1) / 2);
    say(reason, ".");
    if (has_reason(subject, "spoils-threat") && purpose.kind != PURPOSE_THREATENS) {
        say(reason, " It leaves %s's threat standing.", name_of(subject, subject->mover));
        return;
    }
    /* A line through both cells is no reason for either, and nor is forcing a block if both do. */
    if ((purpose.kind &&
         line_includes(purpose.line, landing_cell(&subject->before, subject->move))) ||
        (purpose.kind == PURPOSE_FORCES && has_reason(subject, "threatens")))
        purpose.kind = PURPOSE_NONE;
    /* A far aim is the weakest reason, and beside a real one it only distracts. */
    if (purpose.kind == PURPOSE_EXTENDS && has_cause) purpose.kind = PURPOSE_NONE;
    if (purpose.kind) {
        say(reason, " It takes " CELL_FORMAT ", which ", CELL_NAME(cell));
        say_purpose(reason, subject, &subject->before, purpose);
    }
    bool is_plain = say_reach(reason, subject, cell) || purpose.kind ||
                    (!has_reason(subject, "opens-key") && say_gift(reason, subject, cell)) ||
                    say_cut(reason, subject, cell);
    /* A second far ending is one more than a reader can follow. */
    if (has_cause && is_plain && !ending->is_near) return;
    Cell threat = ending->threats[0];
    Player suited = row_suits(subject->before.geometry, threat.row);
    /* A threat that the mover has after the mistake too cannot be the difference. */
    if (ending->is_begun && (ending->count > 1 || suited == ending->winner) &&
        !board_completes_line(&subject->after, subject->mover, threat.column, threat.row)) {
        say(reason, " Best play would then have led to ");
        say_final_threats(reason, subject, ending);
        if (ending->count > 1) return;
        say_row(reason, subject, threat.row);
        say(reason, ".");
    } else if (!is_plain && !has_cause) {
        say(reason, " No rule of thumb tells the two apart, only deep calculation.");
    }
}
