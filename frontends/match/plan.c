#include "match/plan.h"

#include <stdio.h>
#include <string.h>

/* An encounter is a pair of games or, at the end of an odd number of games, a single one. */

static int pairing_count(const Plan *plan) {
    int others = plan->entrant_count - 1;
    return plan->gauntlet ? others : others * (others + 1) / 2;
}

static int pair_count(const Plan *plan) {
    return plan->games * plan->rounds / 2 * pairing_count(plan);
}

static int encounter_of(const Plan *plan, int number) {
    return number < 2 * pair_count(plan) ? number / 2 : number - pair_count(plan);
}

/* How many of the first `encounters` go to this shard. */
static int share_of(const Plan *plan, int encounters) {
    return encounters / plan->shard.count + (encounters % plan->shard.count > plan->shard.index);
}

static bool check_sprt(const Plan *plan, Error *error) {
    const Sprt *sprt = &plan->sprt;
    if (plan->entrant_count != 2) return error_set(error, "-sprt compares exactly two engines");
    if (!(sprt->elo0 < sprt->elo1)) return error_set(error, "-sprt needs elo0 below elo1");
    return (sprt->alpha > 0 && sprt->beta > 0 && sprt->alpha + sprt->beta < 1) ||
           error_set(error, "-sprt needs alpha and beta above 0, with a sum below 1");
}

bool plan_check(const Plan *plan, Error *error) {
    if (plan->entrant_count < 2) return error_set(error, "a match needs -engine at least twice");
    if ((long long)plan->games * plan->rounds > MAX_GAMES / pairing_count(plan))
        return error_set(error, "a match has at most %d games", MAX_GAMES);
    return !plan->sprt.enabled || check_sprt(plan, error);
}

int plan_total_games(const Plan *plan) { return plan->games * plan->rounds * pairing_count(plan); }

int plan_shard_games(const Plan *plan) {
    int pairs = pair_count(plan);
    return share_of(plan, plan_total_games(plan) - pairs) + share_of(plan, pairs);
}

int plan_opening_count(const Plan *plan) { return (plan->games * plan->rounds + 1) / 2; }

int plan_number_of_turn(const Plan *plan, int turn) {
    int pairs = pair_count(plan), own_pairs = share_of(plan, pairs);
    if (turn < 2 * own_pairs)
        return 2 * (turn / 2 * plan->shard.count + plan->shard.index) + turn % 2;
    return pairs + (turn - own_pairs) * plan->shard.count + plan->shard.index;
}

int plan_turn_of_number(const Plan *plan, int number) {
    int pairs = pair_count(plan), earlier = share_of(plan, encounter_of(plan, number));
    return number < 2 * pairs ? 2 * earlier + number % 2 : earlier + share_of(plan, pairs);
}

Fixture plan_fixture(const Plan *plan, int number) {
    int encounter = encounter_of(plan, number), opening = encounter / pairing_count(plan);
    bool swapped = number < 2 * pair_count(plan) && number % 2;
    /* Pairings run 0-1, 0-2, ..., 1-2, ...; those of a gauntlet are the first of them. */
    int one = 0, other = 1 + encounter % pairing_count(plan);
    while (other >= plan->entrant_count) other -= plan->entrant_count - ++one - 1;
    return (Fixture){
        .entrants = {swapped ? other : one, swapped ? one : other},
        .opening = opening,
        .round = (2 * opening + swapped) / plan->games + 1,
        .shard = encounter % plan->shard.count,
        .ends_pair = swapped,
    };
}

static bool name_is_taken(const Plan *plan, int index) {
    for (int i = 0; i < index; i++)
        if (strcmp(plan->entrants[i].name, plan->entrants[index].name) == 0) return true;
    return false;
}

void plan_name_entrant(Plan *plan, int index, const char *name) {
    char *own = plan->entrants[index].name;
    text_copy_printable(own, ENGINE_NAME_SIZE, name);
    size_t length = strlen(own);
    for (int copy = 2; name_is_taken(plan, index); copy++)
        snprintf(own + length, ENTRANT_NAME_SIZE - length, " (%d)", copy);
}
