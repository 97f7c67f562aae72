#include "solver/advisor.h"

enum {
    /* In the ordering's units, for each centipawn and each unit of the policy. */
    VALUE_WEIGHT = 10,
    POLICY_WEIGHT = 2,
    DECIDED = 1000, /* no value counts for more */
    /* Below this all moves will have to be searched, in whatever order. */
    HOPELESS = -200,
};

static void play(Step *step, Move move) {
    position_play(&step[1].pos, &step->pos, position_cell(&step->pos, move));
    step[1].latest = step->latest;
}

static int evaluate(const Advisor *advisor, Step *step, int *policy) {
    const Evaluator *evaluator = advisor->evaluator;
    int value = evaluator->evaluate(evaluator, &step->pos, step->latest, &step->own, policy);
    step->latest = &step->own;
    return value > DECIDED ? DECIDED : value < -DECIDED ? -DECIDED : value;
}

/* For the side that makes the move. Forced replies are played out first. */
static int value_of_move(const Advisor *advisor, Step *step, Move move) {
    play(step++, move);
    Bitboard playable = position_playable(&step->pos);
    if (!playable) return 0;
    if (playable & step->pos.threats[position_mover(&step->pos)]) return -DECIDED;
    Bitboard replies = position_sensible_moves(&step->pos, playable);
    if (is_single(replies) && step < &advisor->steps[ADVISOR_STEPS - 1])
        return -value_of_move(advisor, step, position_move(&step->pos, lowest_cell(replies)));
    return -evaluate(advisor, step, NULL);
}

static Step *catch_up(Advisor *advisor, Trail *trail) {
    Step *steps = advisor->steps;
    if (!trail->seen) {
        position_init(&steps->pos, &advisor->evaluator->layout, trail->root);
        steps->latest = &steps->own;
        trail->seen = 1;
    }
    for (; trail->seen <= trail->length; trail->seen++)
        play(&steps[trail->seen - 1], trail->moves[trail->seen - 1]);
    return &steps[trail->length];
}

void advisor_rate(Advisor *advisor, Trail *trail, MoveSet moves, int bonuses[MAX_SIDE]) {
    Step *step = catch_up(advisor, trail);
    int policy[MAX_SIDE];
    bool is_hopeless = evaluate(advisor, step, policy) < HOPELESS;
    for (; moves; moves &= moves - 1) {
        Move move = (Move)__builtin_ctz(moves);
        int value = is_hopeless ? 0 : value_of_move(advisor, step, move);
        bonuses[move] = VALUE_WEIGHT * value + POLICY_WEIGHT * policy[move];
    }
}
