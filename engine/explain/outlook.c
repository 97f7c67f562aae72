#include "explain/outlook.h"

#include <stdio.h>

#include "explain/lines.h"
#include "explain/threats.h"
#include "game/score.h"

/* Why a threat that has to wait wins. */
static void say_waiting(Reason *reason, const Subject *subject, Player owner, Cell threat) {
    const char *loser = name_of(subject, player_opponent(owner));
    if (say_row(reason, subject, threat.row) == owner)
        say(reason, ": %s runs out of other moves first, and has to play ", loser);
    else
        say(reason, " as a rule, but here other threats leave %s without a safe move except ",
            loser);
    say(reason, CELL_FORMAT ", right under it.",
        CELL_NAME(((Cell){threat.column, threat.row - 1})));
}

void reason_zugzwang(const Subject *subject, Player owner, Cell threat) {
    Reason *reason = reason_add(subject, "zugzwang", only(threat));
    say(reason, "After column %s, %s wins by waiting with the threat on ",
        label_of(subject, subject->move), name_of(subject, owner));
    say_threats(reason, &subject->after, owner, &reason->cells, "");
    say(reason, ".");
    say_waiting(reason, subject, owner, threat);
}

static void say_rule(Reason *reason, const Pairing *pairing, const char *opponent) {
    int exceptions = 0;
    bool has_claims = false;
    char *text = reason->pairs;
    for (const Pair *pair = pairing->pairs; pair < pairing->pairs + pairing->count; pair++) {
        text += sprintf(text, " " CELL_FORMAT "%c" CELL_FORMAT, CELL_NAME(pair->first),
                        pair->is_claim ? '<' : '~', CELL_NAME(pair->second));
        has_claims |= pair->is_claim;
    }
    say(reason, "answers every move in the same column%s.",
        has_claims ? "" : ", or in any other if that one is full");
    for (const Pair *pair = pairing->pairs; pair < pairing->pairs + pairing->count; pair++) {
        if (pair->first.column == pair->second.column) continue;
        say(reason, exceptions++ ? " The same goes for " : " The exception is ");
        say(reason, CELL_FORMAT " and " CELL_FORMAT, CELL_NAME(pair->first),
            CELL_NAME(pair->second));
        if (exceptions == 1) say(reason, ": if %s takes one of them, take the other", opponent);
        say(reason, ".");
    }
}

static void say_gain(Reason *reason, const Subject *subject, const GamePlan *plan) {
    CellLine line = plan_line(plan, &reason->cells);
    say(reason, " %s then completes no line, while %s gets ",
        name_of(subject, player_opponent(plan->owner)), name_of(subject, plan->owner));
    say_cells(reason, &reason->cells, " and ");
    say(reason, " and wins with ");
    say_line(reason, line);
    say(reason, ".");
    int row = reason->cells.at[0].row;
    if (row_suits(plan->board.geometry, row) == plan->owner) {
        say_row(reason, subject, row);
        say(reason, ".");
    }
}

void reason_plan(const Subject *subject, const GamePlan *plan, bool only_method) {
    Reason *reason = reason_add(subject, "plan", (Cells){0});
    const char *owner = name_of(subject, plan->owner);
    reason->variation = plan->variation;
    reason->goal = plan->wins ? "win" : "hold";
    if (plan->variation.length) reason->side = plan->owner;
    if (only_method && plan->wins)
        say(reason, "To keep safe while waiting, %s can follow a rule", owner);
    else
        say(reason, "After column %s, %s can %s by following a rule",
            label_of(subject, subject->move), owner, plan->wins ? "win" : "keep from losing");
    Cells cells = variation_cells(&subject->after, &plan->variation);
    for (int i = 0; i < cells.count; i++) {
        const char *joint = i                 ? ", "
                            : cells.count > 1 ? ". Against the longest defence, first "
                                              : ". First ";
        say(reason, "%s%s plays " CELL_FORMAT, joint,
            name_of(subject, i % 2 ? subject->mover : subject->opponent), CELL_NAME(cells.at[i]));
    }
    say(reason, ". From %s on, %s ", cells.count ? "then" : "now", owner);
    say_rule(reason, &plan->pairing, name_of(subject, player_opponent(plan->owner)));
    if (!plan->wins)
        say(reason, " That puts a disc of %s's into every line that %s could complete.", owner,
            name_of(subject, player_opponent(plan->owner)));
    else if (!only_method)
        say_gain(reason, subject, plan);
}

static void say_threat_of(Reason *reason, const Ending *ending, int index) {
    say(reason, CELL_FORMAT " (", CELL_NAME(ending->threats[index]));
    say_line(reason, ending->lines[index]);
    say(reason, ")");
}

void say_final_threats(Reason *reason, const Subject *subject, const Ending *ending) {
    reason->cells = only(ending->threats[0]);
    say(reason, ending->count > 1 ? "two threats at once for %s, on " : "a threat for %s on ",
        name_of(subject, ending->winner));
    for (int i = 0; i < ending->count; i++) {
        if (i) say(reason, " and ");
        say_threat_of(reason, ending, i);
    }
    say(reason, ".");
}

/* A line that has no disc yet is only one of many ways to win, so the rule stands in its place. */
static void say_aim(Reason *reason, const Subject *subject, Player winner) {
    say(reason,
        " %s should aim at a threat on an %s row: as the board fills up, %s is the one who has to "
        "play under such a cell.",
        name_of(subject, winner), row_suits(subject->before.geometry, 0) == winner ? "odd" : "even",
        name_of(subject, player_opponent(winner)));
}

static void say_ending(Reason *reason, const Subject *subject, const Ending *ending) {
    Cell threat = ending->threats[0];
    bool is_there = ending->count == 1 && board_completes_line(&subject->after, ending->winner,
                                                               threat.column, threat.row);
    say(reason,
        is_there ? " In the end it is decided by what is there already: " : " Best play leads to ");
    say_final_threats(reason, subject, ending);
    if (ending->count == 1) say_waiting(reason, subject, ending->winner, ending->threats[0]);
}

void reason_line(const Subject *subject, int score, const Variation *variation,
                 const Ending *ending) {
    Reason *reason = reason_add(subject, "line", (Cells){0});
    reason->variation = *variation;
    say(reason, "After column %s, ", label_of(subject, subject->move));
    if (score == 0) {
        say(reason, variation->length ? "best play ends in a draw." : "the game is a draw.");
        return;
    }
    int moves = (score_plies_left(&subject->after, -score) + 1) / 2;
    say(reason, "%s can force a win in %d more move%s%s.",
        name_of(subject, score > 0 ? subject->mover : subject->opponent), moves,
        moves > 1 ? "s" : "", moves > SHORT_WIN ? ", for which there is no short reason" : "");
    if (ending->is_begun || (ending->winner && moves <= SHORT_WIN))
        say_ending(reason, subject, ending);
    else if (ending->winner && score > 0)
        say_aim(reason, subject, ending->winner);
}

/* So many are named, and so the text has a bound. */
enum { NAMED_THREATS = 3 };

static void say_all_threats(Reason *reason, const Subject *subject, Player player) {
    Cells threats = landing_cells(&subject->after, threats_open(&subject->after, player));
    Cells waiting = threats_waiting(&subject->after, player);
    for (int i = 0; i < waiting.count; i++) cells_add(&threats, waiting.at[i]);
    for (int i = 0; i < threats.count; i++) {
        Cells threat = only(threats.at[i]);
        if (!cells_include(&reason->cells, *threat.at)) cells_add(&reason->cells, *threat.at);
        if (i >= NAMED_THREATS) continue;
        say(reason, " %s threatens ", name_of(subject, player));
        say_threats(reason, &subject->after, player, &threat, "");
        say(reason, ".");
        say_row(reason, subject, threat.at->row);
        say(reason, ".");
    }
}

void reason_estimate(const Subject *subject, Player favoured, bool is_sure) {
    Reason *reason = reason_add(subject, "estimate", (Cells){0});
    say(reason, "There was no time to follow column %s to the end, but ",
        label_of(subject, subject->move));
    if (favoured == PLAYER_NONE)
        say(reason, "the game looks even.");
    else
        say(reason, is_sure ? "%s can force a win." : "%s seems to stand better.",
            name_of(subject, favoured));
    say_all_threats(reason, subject, subject->mover);
    say_all_threats(reason, subject, subject->opponent);
}
