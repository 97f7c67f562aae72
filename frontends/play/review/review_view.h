/* A review as text: the moves, a chart of who was winning, a summary, and the reasons. */
#ifndef PLAY_REVIEW_VIEW_H
#define PLAY_REVIEW_VIEW_H

#include "play/review/review.h"
#include "play/screen/console.h"

/* Unless it `is_whole`, only the moments get their reasons. On the full screen the person turns its
 * pages, and may quit. */
Flow review_show(const Review *review, Setup setup, bool is_whole, Error *error);

/* Says whose move this was, and what was wrong with it. */
void review_say_fault(const Review *review, int turn);

#endif
