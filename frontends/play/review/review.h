/* A game compared, move by move, with the engine's best play. */
#ifndef PLAY_REVIEW_REVIEW_H
#define PLAY_REVIEW_REVIEW_H

#include "play/computer.h"

/* Turns and positions count from 0; position i comes before turn i. */
typedef struct {
    Game game;
    int opening_length; /* the turns that a match prescribed, which have no verdicts */
    View view;          /* in whose words the reasons are */
    Judgement verdicts[MAX_CELLS];
    Reasons reasons[MAX_CELLS]; /* in full only where there is a remark */
} Review;

bool review_make(Review *review, Computer *adviser, const Game *game, int opening_length,
                 const View *view, Error *error);

/* Whether it has been made, and of this game. */
bool review_is_of(const Review *review, const Game *game, int opening_length, const View *view);

Game review_game_before(const Review *review, int turn);

static inline Player review_player(const Review *review, int turn) {
    return (review->game.start.ply + turn) % 2 ? PLAYER_SECOND : PLAYER_FIRST;
}

/* For the side to move in a position after the opening. Some turn must have a verdict. */
Score review_score(const Review *review, int position);

enum { MOST_MOMENTS = 3 };

/* A move that changed the result, or seems to have, or has an oversight, or left a threat. */
typedef struct {
    int turn;
    int repeats; /* how many other faults of that player passed over the same better cell */
} Remark;

/* Lists first the moments, which are the faults that the engine weighs most, without their repeats.
 * The other remarks follow in the order of play. With `player`, only that one's. Returns how many
 * there are in all. */
int review_list_remarks(const Review *review, Player player, Remark remarks[MAX_CELLS],
                        int *moments);

/* As grade_deciding_ply(). */
int review_deciding_turn(const Review *review);

#endif
