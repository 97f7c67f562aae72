/* A position of a proof's tree, with the steps that lead to it from the empty board. A step is a
 * move or a cession. After a cession the place is in a smaller game, which is no better for the
 * side that has ceded than the real one: its success there counts, and its failure says nothing. */
#ifndef PROOF_PLACE_H
#define PROOF_PLACE_H

#include "checker/identity.h"
#include "checker/route.h"
#include "request/task.h"

/* As scores: the least that is good enough. */
typedef enum { GOAL_HOLD, GOAL_WIN, GOALS } Goal;

static inline Goal goal_of_reply(Goal goal) { return goal == GOAL_WIN ? GOAL_HOLD : GOAL_WIN; }

typedef enum { VERDICT_OPEN, VERDICT_YES, VERDICT_NO } Verdict;

enum { STEPS_SIZE = MOVES_SIZE + MAX_SIDE * sizeof "+a10-15" };

/* An offer without a cession is the move in its column. */
typedef Offer Step;

static inline bool is_cession(Step step) { return step.cession.end; }

static inline bool has_cessions(const Cessions *cessions) {
    return memcmp(cessions->of, (Cession[MAX_SIDE]){{0}}, sizeof cessions->of) != 0;
}

typedef struct {
    Board board;
    Cessions cessions;
    Player ceder;           /* PLAYER_NONE in the real game; only one side ever cedes */
    char steps[STEPS_SIZE]; /* as README.md writes them */
} Place;

/* Stands for a place and its mirror image, and for no other. */
typedef struct {
    Identity identity;
    uint64_t ends; /* of the cessions, four bits each */
    uint64_t kind; /* the ceder, and whether it has a wall */
} PlaceKey;

Place place_at(const Route *route);

bool place_allows(const Place *place, Step step);

/* The step must be allowed. */
void place_take(Place *place, Step step);

/* Reads the step at `*text` and moves past it. What is no step gives one that is never allowed. */
Step step_parse(const char **text);

/* Takes the steps from the empty board. Returns false if one is not allowed. */
bool place_follow(Place *place, Geometry geometry, const char *steps);

/* `is_mirrored` gets whether the key is that of the mirror image. */
PlaceKey place_key(const Place *place, bool *is_mirrored);

/* Whether the side to move reaches the goal, if that takes no search. */
Verdict place_verdict(const Place *place, Goal goal);

/* The question for the solver. The task may change `cessions`, which must outlast it. */
Task place_task(const Place *place, Goal goal, Cessions *cessions);

#endif
