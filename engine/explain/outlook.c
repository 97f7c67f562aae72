#include "explain/outlook.h"

#include <stdio.h>

#include "explain/lines.h"
#include "explain/threats.h"
#include "game/score.h"

/* If the loser is to play under a cell whose row suits the loser, an odd number of cells is left in
 * other columns. Only another threat keeps the loser from those. */
static void say_second_threat(Reason *reason, const Subject *subject, Player owner, Cell first) {
    Cells threats = threats_waiting(&subject->after, owner), second = {0};
    for (int i = 0; i < threats.count && !second.count; i++)
        if (threats.at[i].column != first.column) second = only(threats.at[i]);
    say(reason, second.count ? ", but %s also has a threat on " : ", but %s can add a threat",
        name_of(subject, owner));
    say_threats(reason, &subject->after, owner, &second, "");
    say(reason, "%s, which takes further moves away from %s.",
        second.count ? "" : " in another column", name_of(subject, player_opponent(owner)));
}

/* Why a threat that has to wait wins. */
static void say_waiting(Reason *reason, const Subject *subject, Player owner, Cell threat) {
    bool is_suited = say_row(reason, subject, threat.row) == owner;
    if (!is_suited) say_second_threat(reason, subject, owner, threat);
    say(reason, "%s the board fills up, %s runs out of other moves and has to play " CELL_FORMAT,
        is_suited ? ": as" : " As", name_of(subject, player_opponent(owner)),
        CELL_NAME(((Cell){threat.column, threat.row - 1})));
    say(reason, is_suited ? ", right under it." : ", right under " CELL_FORMAT ".",
        CELL_NAME(threat));
}

void reason_zugzwang(const Subject *subject, Player owner, Cell threat) {
    Reason *reason = reason_add(subject, "zugzwang", only(threat));
    say(reason, "After column %s, %s wins by waiting with the threat on ",
        label_of(subject, subject->move), name_of(subject, owner));
    say_threats(reason, &subject->after, owner, &reason->cells, "");
    say(reason, ".");
    say_waiting(reason, subject, owner, threat);
}

static bool lies_under_threat(const GamePlan *plan, Spot spot) {
    Cells threats = threats_waiting(&plan->board, plan->owner);
    return cells_include(&threats, (Cell){spot.column, spot.row + 1});
}

/* The first exception is spelt out, and stands for the others. */
static void say_exceptions(Reason *reason, const GamePlan *plan, const char *owner,
                           const char *opponent) {
    const Pairing *pairing = &plan->pairing;
    int count = 0;
    bool hides_win = false;
    for (const Pair *pair = pairing->pairs; pair < pairing->pairs + pairing->count; pair++) {
        if (pair->first.column == pair->second.column) continue;
        hides_win |= lies_under_threat(plan, pair->first) || lies_under_threat(plan, pair->second);
        if (count++ == 0)
            say(reason,
                " But if %s takes " CELL_FORMAT ", %s takes " CELL_FORMAT
                ", and the other way round",
                opponent, CELL_NAME(pair->first), owner, CELL_NAME(pair->second));
        else
            say(reason, "%s for " CELL_FORMAT " and " CELL_FORMAT,
                count == 2 ? ". The same goes" : ", and", CELL_NAME(pair->first),
                CELL_NAME(pair->second));
    }
    if (count) say(reason, hides_win ? ", unless %s can win at once." : ".", owner);
}

static void say_rule(Reason *reason, const Pairing *pairing) {
    bool has_claims = false;
    char *text = reason->pairs;
    for (const Pair *pair = pairing->pairs; pair < pairing->pairs + pairing->count; pair++) {
        text += sprintf(text, " " CELL_FORMAT "%c" CELL_FORMAT, CELL_NAME(pair->first),
                        pair->is_claim ? '<' : '~', CELL_NAME(pair->second));
        has_claims |= pair->is_claim;
    }
    say(reason, "answers every move in the same column%s.",
        has_claims ? "" : ", or in any other if that one is full");
}

/* The aim comes before the rule, so that the reader knows what the rule is for. */
static void say_plans_aim(Reason *reason, const Subject *subject, const GamePlan *plan) {
    say(reason, "After column %s, %s can force a win, and aims at ",
        label_of(subject, subject->move), name_of(subject, plan->owner));
    say_line(reason, plan_line(plan, &reason->cells));
    say(reason, ", by waiting for ");
    say_cells(reason, &reason->cells, " and ");
    int row = reason->cells.at[0].row;
    if (row_suits(plan->board.geometry, row) != plan->owner) return;
    say(reason, ".");
    say_row(reason, subject, row);
}

void reason_plan(const Subject *subject, const GamePlan *plan, bool only_method) {
    Reason *reason = reason_add(subject, "plan", (Cells){0});
    const char *owner = name_of(subject, plan->owner);
    const char *opponent = name_of(subject, player_opponent(plan->owner));
    reason->variation = plan->variation;
    reason->goal = plan->wins ? "win" : "hold";
    if (plan->variation.length) reason->side = plan->owner;
    if (only_method && plan->wins)
        say(reason, "To keep safe while waiting, %s can follow a plan", owner);
    else if (plan->wins)
        say_plans_aim(reason, subject, plan);
    else
        say(reason, "After column %s, %s can keep from losing by following a plan",
            label_of(subject, subject->move), owner);
    Cells cells = variation_cells(&subject->after, &plan->variation);
    if (cells.count) {
        say(reason,
            cells.count > 1 ? ". It takes a few exact moves to set up: %s starts, and against the "
                              "longest defence play goes "
                            : ". First %s plays ",
            name_of(subject, subject->opponent));
        say_cells(reason, &cells, " and ");
    }
    say(reason, ". From %s on, %s ", cells.count ? "then" : "now", owner);
    say_rule(reason, &plan->pairing);
    say_exceptions(reason, plan, owner, opponent);
    if (!plan->wins) {
        say(reason, " That puts a disc of %s's into every line that %s could complete.", owner,
            opponent);
    } else if (!only_method) {
        say(reason, " Sooner or later %s has to play under ", opponent);
        say_cells(reason, &reason->cells, " and ");
        say(reason, ", and %s's answer%s the line.", owner,
            reason->cells.count > 1 ? "s complete" : " completes");
    }
}

void say_final_threats(Reason *reason, const Subject *subject, const Ending *ending) {
    reason->cells = only(ending->threats[0]);
    /* Of a far fork, the other threat would be a line on which nothing can be seen yet. */
    say(reason,
        ending->count == 1 ? "a threat for %s on "
        : ending->is_near  ? "two threats at once for %s, on "
                           : "two threats at once for %s, who then wins on ",
        name_of(subject, ending->winner));
    for (int i = 0; i < (ending->is_near ? ending->count : 1); i++) {
        if (i) say(reason, " and ");
        say_cell_of_line(reason, ending->threats[i], ending->lines[i]);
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

static bool is_there_already(const Subject *subject, const Ending *ending) {
    Cell threat = ending->threats[0];
    return ending->count == 1 &&
           board_completes_line(&subject->after, ending->winner, threat.column, threat.row);
}

static void say_ending(Reason *reason, const Subject *subject, const Ending *ending) {
    say(reason, is_there_already(subject, ending)
                    ? " In the end it is decided by what is there already: "
                    : " Best play leads to ");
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
    bool is_obscure = moves > SHORT_WIN && !(ending->is_begun && is_there_already(subject, ending));
    say(reason, "%s can force a win in %d more move%s%s.",
        name_of(subject, score > 0 ? subject->mover : subject->opponent), moves,
        moves > 1 ? "s" : "", is_obscure ? ", for which there is no short reason" : "");
    if (ending->is_begun || ending->is_near)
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
