#include "explain/reasons.h"

#include "explain/lines.h"
#include "explain/threats.h"
#include "game/grade.h"

static Cells both(const Cell fork[2]) { return (Cells){{fork[0], fork[1]}, 2}; }
static Cell played_cell(const Subject *subject) {
    return landing_cell(&subject->before, subject->move);
}

static Board after_move(Board board, Move move) {
    board_play(&board, move);
    return board;
}

void reason_wins(const Subject *subject) {
    Reason *reason =
        reason_add(subject, "wins", line_through(&subject->after, played_cell(subject)));
    const Cells *line = &reason->cells;
    say(reason, "Column %s wins: %s has %d in a row, from " CELL_FORMAT " to " CELL_FORMAT ".",
        label_of(subject, subject->move), name_of(subject, subject->mover), line->count,
        CELL_NAME(line->at[0]), CELL_NAME(line->at[line->count - 1]));
}

void reason_blocks(const Subject *subject) {
    Reason *reason = reason_add(subject, "blocks", only(played_cell(subject)));
    say(reason, "Column %s blocks ", label_of(subject, subject->move));
    say_threats(reason, &subject->before, subject->opponent, &reason->cells, "");
    say(reason, ", where %s would have won.", name_of(subject, subject->opponent));
}

void reason_misses_win(const Subject *subject, MoveSet wins) {
    Reason *reason = reason_add(subject, "misses-win", landing_cells(&subject->before, wins));
    reason->better = moves_first(wins);
    for (int i = 0; i < reason->cells.count; i++)
        say(reason, "%s %s", i ? " or column" : "Column",
            label_of(subject, reason->cells.at[i].column));
    say(reason, " would have won at once, on ");
    say_threats(reason, &subject->before, subject->mover, &reason->cells, " or ");
    say(reason, ".");
}

void reason_misses_block(const Subject *subject, MoveSet threats) {
    Reason *reason = reason_add(subject, "misses-block", landing_cells(&subject->before, threats));
    say(reason, "%s was threatening to win on ", name_of(subject, subject->opponent));
    say_threats(reason, &subject->before, subject->opponent, &reason->cells, " and ");
    MoveSet all = threats_open(&subject->before, subject->opponent);
    if (all != threats)
        say(reason, ", among others. One disc can block only one threat.");
    else
        say(reason, ", and column %s does not stop that.", label_of(subject, subject->move));
}

void reason_opens_cell(const Subject *subject) {
    Reason *reason =
        reason_add(subject, "opens-cell", only(landing_cell(&subject->after, subject->move)));
    say(reason, "Column %s lets %s play right on top of it, and win on ",
        label_of(subject, subject->move), name_of(subject, subject->opponent));
    say_threats(reason, &subject->after, subject->opponent, &reason->cells, "");
    say(reason, ".");
}

/* The fork is that of the last mover on this board. */
static void say_fork(Reason *reason, const Subject *subject, Board board) {
    const Cell *fork = reason->cells.at;
    const char *defender = name_of(subject, board_side_to_move(&board));
    say(reason, "two threats, ");
    say_threats(reason, &board, last_mover(&board), &reason->cells, " and ");
    if (fork[0].column == fork[1].column)
        say(reason, ". By blocking the lower one, %s opens the upper one.", defender);
    else
        say(reason, ". %s can block only one of them.", defender);
}

void reason_fork(const Subject *subject, const Cell fork[2]) {
    Reason *reason = reason_add(subject, "fork", both(fork));
    say(reason, "Column %s leaves %s with ", label_of(subject, subject->move),
        name_of(subject, subject->mover));
    say_fork(reason, subject, subject->after);
}

void reason_allows_fork(const Subject *subject, Move reply, const Cell fork[2]) {
    Reason *reason = reason_add(subject, "allows-fork", both(fork));
    reason->variation = (Variation){{reply}, 1};
    say(reason, "After column %s, %s can play column %s and make ",
        label_of(subject, subject->move), name_of(subject, subject->opponent),
        label_of(subject, reply));
    say_fork(reason, subject, after_move(subject->after, reply));
}

void reason_misses_fork(const Subject *subject, Move instead, const Cell fork[2]) {
    Reason *reason = reason_add(subject, "misses-fork", both(fork));
    reason->variation = (Variation){{instead}, 1};
    reason->better = instead;
    say(reason, "Column %s would have won by making ", label_of(subject, instead));
    say_fork(reason, subject, after_move(subject->before, instead));
}

void say_run(Reason *reason, const Subject *subject, const Board *board, const Variation *run) {
    Cells cells = variation_cells(board, run);
    Board last = *board;
    for (int i = 0; i < run->length - 1; i++) {
        if ((run->length - i) % 2)
            say(reason, "after " CELL_FORMAT ", ", CELL_NAME(cells.at[i]));
        else
            say(reason, "%s must block " CELL_FORMAT "; ",
                name_of(subject, board_side_to_move(&last)), CELL_NAME(cells.at[i]));
        board_play(&last, run->moves[i]);
    }
    Player attacker = board_side_to_move(&last);
    say(reason, "then %s wins on ", name_of(subject, attacker));
    Cells win = only(cells.at[run->length - 1]);
    say_threats(reason, &last, attacker, &win, "");
    say(reason, ".");
}

void reason_run(const Subject *subject, Player attacker, const Variation *run) {
    bool is_own = attacker == subject->mover;
    Reason *reason = reason_add(subject, is_own ? "forcing" : "allows-forcing",
                                variation_cells(&subject->after, run));
    reason->variation = *run;
    if (is_own)
        say(reason, "Column %s starts a run of threats: ", label_of(subject, subject->move));
    else
        say(reason, "After column %s, %s has a run of threats: ", label_of(subject, subject->move),
            name_of(subject, attacker));
    say_run(reason, subject, &subject->after, run);
}

void reason_spoils_threat(const Subject *subject) {
    Cell threat = landing_cell(&subject->after, subject->move);
    Reason *reason = reason_add(subject, "spoils-threat", only(threat));
    say(reason, "%s had a threat on ", name_of(subject, subject->mover));
    say_threats(reason, &subject->before, subject->mover, &reason->cells, "");
    say(reason, ", and %s could not play under it. Column %s goes right under it, so %s blocks it.",
        name_of(subject, subject->opponent), label_of(subject, subject->move),
        name_of(subject, subject->opponent));
    say(reason, " Leave the cell under your own threat to your opponent.");
    if (row_suits(subject->before.geometry, threat.row) != subject->mover) {
        say_row_aside(reason, subject, threat.row,
                      "any threat keeps the opponent out of its column");
        return;
    }
    say_row(reason, subject, threat.row);
    say(reason, ", and such a threat can win by waiting.");
}

void reason_threatens(const Subject *subject, Cells threats, bool is_mistake) {
    Reason *reason = reason_add(subject, "threatens", threats);
    say(reason, "Column %s threatens to win on ", label_of(subject, subject->move));
    say_threats(reason, &subject->after, subject->mover, &threats, " and ");
    say(reason, is_mistake ? ", but %s simply blocks it." : ", so %s has to block it.",
        name_of(subject, subject->opponent));
    if (is_mistake)
        say(reason, " Do not threaten just because you can: the block kills that line.");
    say_row_aside(reason, subject, threats.at[0].row, "rows count only if a threat has to wait");
}

static bool say_lower_threat(Reason *reason, const Subject *subject, const Cells *threats) {
    Cells others = threats_waiting(&subject->after, subject->opponent);
    for (const Cell *own = threats->at; own < threats->at + threats->count; own++)
        for (const Cell *other = others.at; other < others.at + others.count; other++) {
            if (other->column != own->column || other->row >= own->row) continue;
            say(reason, ". %s has a threat below " CELL_FORMAT ", on " CELL_FORMAT,
                name_of(subject, subject->opponent), CELL_NAME(*own), CELL_NAME(*other));
            say(reason, ", and the lower threat in a column comes first.");
            return true;
        }
    return false;
}

void reason_builds_threat(const Subject *subject, Cells threats, bool is_mistake) {
    Reason *reason = reason_add(subject, "builds-threat", threats);
    const char *mover = name_of(subject, subject->mover);
    say(reason, "Column %s gives %s %s on ", label_of(subject, subject->move), mover,
        threats.count > 1 ? "threats" : "a threat");
    say_threats(reason, &subject->after, subject->mover, &threats, " and ");
    say(reason, ", which cannot be played yet.");
    bool is_suited = false;
    for (int i = 0; i < threats.count; i++) {
        if (i > 0 && threats.at[i].row == threats.at[i - 1].row) continue;
        if (i > 0) say(reason, ".");
        is_suited |= say_row(reason, subject, threats.at[i].row) == subject->mover;
    }
    if (say_lower_threat(reason, subject, &threats)) return;
    if (!is_suited)
        say(reason, ", so %s will probably get to block it in the end.",
            name_of(subject, subject->opponent));
    else
        say(reason, is_mistake ? ", so the idea is sound. The fault lies elsewhere." : ".");
}

void reason_opening(const Subject *subject, Score score) {
    Reason *reason = reason_add(subject, "opening", (Cells){0});
    say(reason, "The other player will pick a side, so the opening should favour neither. ");
    say(reason, "With column %s, the fairest one ", label_of(subject, subject->move));
    if (!score_is_proven(score))
        say(reason, "gives the better side a chance of about %d%%.", 100 - score_chance(score));
    else
        say(reason, score.value ? "is still a win for one side." : "is a draw with best play.");
}

void reason_side(const Subject *subject, Score score) {
    static const char *const OUTCOMES[] = {"loses", "draws", "wins"};
    Reason *reason = reason_add(subject, "side", (Cells){0});
    bool swaps = subject->move == SWAP_MOVE;
    const char *side = name_of(subject, swaps ? subject->opponent : subject->mover);
    if (swaps)
        say(reason, "A swap means playing %s, ", side);
    else
        say(reason, "Column %s means playing %s, ", label_of(subject, subject->move), side);
    if (score_is_proven(score))
        say(reason, "and %s then %s with best play.", side, OUTCOMES[1 + score_outcome(score)]);
    else
        say(reason, "and %s then has a chance of about %d%%.", side, score_chance(score));
}
