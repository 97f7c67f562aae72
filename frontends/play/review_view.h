/* A review as text: the moves, a chart of who was winning, a summary, and the reasons. */
#ifndef PLAY_REVIEW_VIEW_H
#define PLAY_REVIEW_VIEW_H

#include "play/console.h"
#include "play/review.h"

/* On the full screen the person turns its pages, and may quit. */
Step review_show(const Review *review, Setup setup, Error *error);

/* Says whose move this was, and what was wrong with it. */
void review_say_fault(const Review *review, int turn);

#endif
