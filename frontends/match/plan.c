#include "match/plan.h"

#include <stdio.h>
#include <string.h>

int plan_pairings(const Plan *plan, int entrants) {
    return plan->gauntlet ? entrants - 1 : entrants * (entrants - 1) / 2;
}

static int pairing_count(const Plan *plan) { return plan_pairings(plan, plan->entrant_count); }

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

int plan_opening_count(const Plan *plan) { return (plan->games * plan->rounds + 1) / 2; }

int plan_opening_games(const Plan *plan) { return 2 * pairing_count(plan); }

bool plan_note_growth(Plan *plan, Extent before, Error *error) {
    if (before.entrant_count == plan->entrant_count && before.rounds == plan->rounds) return true;
    if (plan->growths == MAX_GROWTHS)
        return error_set(error, "a match can grow %d times; start another, and -merge them",
                         MAX_GROWTHS);
    plan->earlier[plan->growths++] = before;
    return true;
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
