#include "explain/reasons.h"

#include <assert.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "explain/threats.h"
#include "game/score.h"

__attribute__((format(printf, 2, 3))) static void say(Reason *reason, const char *format, ...) {
    size_t length = strlen(reason->text);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(reason->text + length, sizeof reason->text - length, format, arguments);
    va_end(arguments);
}

static const char *name(const Subject *subject, Player player) {
    return subject->explanation->names[player == PLAYER_SECOND];
}

static int letter(int column) { return 'A' + column; }

/* "a1", "a1 and b2" or "a1, b2 and c3", with `joint` for the "and". */
static void say_cells(Reason *reason, const Cells *cells, const char *joint) {
    for (int i = 0; i < cells->count; i++) {
        if (i > 0) say(reason, "%s", i < cells->count - 1 ? ", " : joint);
        say(reason, CELL_FORMAT, CELL_NAME(cells->at[i]));
    }
}

static Cells only(Cell cell) { return (Cells){{cell}, 1}; }
static Cells both(const Cell fork[2]) { return (Cells){{fork[0], fork[1]}, 2}; }
static Cell played_cell(const Subject *subject) {
    return landing_cell(&subject->before, subject->move);
}

static Reason *add(const Subject *subject, const char *kind, Cells cells) {
    Explanation *explanation = subject->explanation;
    assert(explanation->count < MAX_REASONS);
    Reason *reason = &explanation->reasons[explanation->count++];
    *reason = (Reason){.kind = kind, .cells = cells};
    return reason;
}

void reason_wins(const Subject *subject) {
    Reason *reason = add(subject, "wins", line_through(&subject->after, played_cell(subject)));
    const Cells *line = &reason->cells;
    say(reason, "Column %c wins: %s has %d in a row, from " CELL_FORMAT " to " CELL_FORMAT ".",
        letter(subject->move), name(subject, subject->mover), line->count, CELL_NAME(line->at[0]),
        CELL_NAME(line->at[line->count - 1]));
}

void reason_blocks(const Subject *subject) {
    Cell cell = played_cell(subject);
    say(add(subject, "blocks", only(cell)),
        "Column %c blocks " CELL_FORMAT ", where %s would have won.", letter(subject->move),
        CELL_NAME(cell), name(subject, subject->opponent));
}

void reason_misses_win(const Subject *subject, MoveSet wins) {
    Reason *reason = add(subject, "misses-win", landing_cells(&subject->before, wins));
    for (int i = 0; i < reason->cells.count; i++)
        say(reason, "%s %c", i ? " or column" : "Column", letter(reason->cells.at[i].column));
    say(reason, " would have won at once, on ");
    say_cells(reason, &reason->cells, " or ");
    say(reason, ".");
}

void reason_misses_block(const Subject *subject, MoveSet threats) {
    Reason *reason = add(subject, "misses-block", landing_cells(&subject->before, threats));
    say(reason, "%s was threatening to win on ", name(subject, subject->opponent));
    say_cells(reason, &reason->cells, " and ");
    MoveSet all = threats_open(&subject->before, subject->opponent);
    if (all != threats)
        say(reason, ", among others. One disc can block only one threat.");
    else
        say(reason, ", and column %c does not stop that.", letter(subject->move));
}

void reason_opens_cell(const Subject *subject) {
    Cell cell = landing_cell(&subject->after, subject->move);
    say(add(subject, "opens-cell", only(cell)),
        "Column %c lets %s play right on top of it, and win on " CELL_FORMAT ".",
        letter(subject->move), name(subject, subject->opponent), CELL_NAME(cell));
}

static void say_fork(Reason *reason, const char *defender) {
    const Cell *fork = reason->cells.at;
    say(reason, "two threats, ");
    say_cells(reason, &reason->cells, " and ");
    if (fork[0].column == fork[1].column)
        say(reason, ". By blocking the lower one, %s opens the upper one.", defender);
    else
        say(reason, ". %s can block only one of them.", defender);
}

void reason_fork(const Subject *subject, const Cell fork[2]) {
    Reason *reason = add(subject, "fork", both(fork));
    say(reason, "Column %c leaves %s with ", letter(subject->move), name(subject, subject->mover));
    say_fork(reason, name(subject, subject->opponent));
}

void reason_allows_fork(const Subject *subject, Move reply, const Cell fork[2]) {
    Reason *reason = add(subject, "allows-fork", both(fork));
    reason->variation = (Variation){{reply}, 1};
    say(reason, "After column %c, %s can play column %c and make ", letter(subject->move),
        name(subject, subject->opponent), letter(reply));
    say_fork(reason, name(subject, subject->mover));
}

void reason_misses_fork(const Subject *subject, Move instead, const Cell fork[2]) {
    Reason *reason = add(subject, "misses-fork", both(fork));
    reason->variation = (Variation){{instead}, 1};
    say(reason, "Column %c would have won by making ", letter(instead));
    say_fork(reason, name(subject, subject->opponent));
}

void reason_run(const Subject *subject, Player attacker, const Variation *run) {
    bool is_own = attacker == subject->mover;
    Reason *reason =
        add(subject, is_own ? "forcing" : "allows-forcing", variation_cells(&subject->after, run));
    reason->variation = *run;
    if (is_own)
        say(reason, "Column %c starts a run of threats.", letter(subject->move));
    else
        say(reason, "After column %c, %s has a run of threats, starting in column %c.",
            letter(subject->move), name(subject, attacker), letter(run->moves[0]));
    Cells blocks = {0};
    for (int i = !is_own; i < run->length; i += 2) cells_add(&blocks, reason->cells.at[i]);
    say(reason, " %s has to block ", name(subject, player_opponent(attacker)));
    say_cells(reason, &blocks, " and ");
    say(reason, " in turn, and then %s wins on " CELL_FORMAT ".", name(subject, attacker),
        CELL_NAME(reason->cells.at[run->length - 1]));
}

void reason_zugzwang(const Subject *subject, Player owner, Cell threat) {
    Cell under = {threat.column, threat.row - 1};
    say(add(subject, "zugzwang", only(threat)),
        "After column %c, %s threatens " CELL_FORMAT
        ". %s will run out of other moves and have to play " CELL_FORMAT ", right under it.",
        letter(subject->move), name(subject, owner), CELL_NAME(threat),
        name(subject, player_opponent(owner)), CELL_NAME(under));
}

static const char *would_have(int result) { return result > 0 ? "won" : "held a draw"; }
static const char *can_now(int result) { return result > 0 ? "force a win" : "hold a draw"; }

void reason_misses_key(const Subject *subject, Move key, int best_result, int result) {
    Cell cell = landing_cell(&subject->before, key);
    Reason *reason = add(subject, "misses-key", only(cell));
    reason->variation = (Variation){{key}, 1};
    say(reason,
        "Both sides want " CELL_FORMAT
        ". %s would have %s by taking it. Now %s can take it and %s.",
        CELL_NAME(cell), name(subject, subject->mover), would_have(best_result),
        name(subject, subject->opponent), can_now(-result));
}

void reason_opens_key(const Subject *subject, int result) {
    Cell cell = landing_cell(&subject->after, subject->move);
    Reason *reason = add(subject, "opens-key", only(cell));
    reason->variation = (Variation){{subject->move}, 1};
    say(reason, "Column %c opens " CELL_FORMAT ", the one cell that %s needs to %s.",
        letter(subject->move), CELL_NAME(cell), name(subject, subject->opponent), can_now(-result));
}

/* Best play loses only when every move does: to a fork, or for want of a harmless move. */
static void say_ending(Reason *reason, const Subject *subject, Player winner) {
    const Variation *variation = &reason->variation;
    Board board = subject->after;
    for (int i = 0; i < variation->length - 2; i++) board_play(&board, variation->moves[i]);
    Cell last = variation_cells(&subject->after, variation).at[variation->length - 1];
    reason->cells = only(last);
    say(reason, " With best play %s %s, and loses on " CELL_FORMAT ".",
        name(subject, player_opponent(winner)),
        threats_open(&board, winner) ? "faces two threats at once" : "runs out of safe moves",
        CELL_NAME(last));
}

void reason_line(const Subject *subject, int score, const Variation *variation) {
    Reason *reason = add(subject, "line", (Cells){0});
    reason->variation = *variation;
    say(reason, "After column %c, ", letter(subject->move));
    if (score == 0) {
        say(reason, variation->length ? "best play ends in a draw." : "the game is a draw.");
        return;
    }
    Player winner = score > 0 ? subject->mover : subject->opponent;
    int plies = score_plies_left(&subject->after, -score);
    say(reason, "%s can force a win in %d more move%s", name(subject, winner), (plies + 1) / 2,
        plies > 2 ? "s" : "");
    if (score < 0 && variation->length)
        say(reason, ", starting in column %c", letter(variation->moves[0]));
    say(reason, ".");
    if (variation->length == plies) say_ending(reason, subject, winner);
}

static void say_threats(Reason *reason, const Subject *subject, Player player) {
    Cells threats = landing_cells(&subject->after, threats_open(&subject->after, player));
    Cells waiting = threats_waiting(&subject->after, player);
    for (int i = 0; i < waiting.count; i++) cells_add(&threats, waiting.at[i]);
    if (!threats.count) return;
    say(reason, " %s threatens ", name(subject, player));
    say_cells(reason, &threats, " and ");
    say(reason, ".");
    for (int i = 0; i < threats.count; i++)
        if (!cells_include(&reason->cells, threats.at[i])) cells_add(&reason->cells, threats.at[i]);
}

void reason_estimate(const Subject *subject, Player favoured, bool is_sure) {
    Reason *reason = add(subject, "estimate", (Cells){0});
    say(reason, "There was no time to follow column %c to the end, but ", letter(subject->move));
    if (favoured == PLAYER_NONE)
        say(reason, "the game looks even.");
    else
        say(reason, is_sure ? "%s can force a win." : "%s seems to stand better.",
            name(subject, favoured));
    say_threats(reason, subject, subject->mover);
    say_threats(reason, subject, subject->opponent);
}

void reason_add_better_move(const Subject *subject, Move better, int result, const char *how) {
    Explanation *explanation = subject->explanation;
    say(&explanation->reasons[explanation->count - 1], " Column %c would have %s%s.",
        letter(better), would_have(result), how);
}
