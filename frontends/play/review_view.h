/* A review as text: the moves, a chart of who was winning, and a summary. */
#ifndef PLAY_REVIEW_VIEW_H
#define PLAY_REVIEW_VIEW_H

#include "play/review.h"

void review_print(const Review *review, const View *view);

#endif
