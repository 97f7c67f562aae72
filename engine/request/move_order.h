/* Moves in the order in which the prover tries them. It is advice for a caller that splits a
 * question up: no result may rest on it, nor on a move's absence. */
#ifndef REQUEST_MOVE_ORDER_H
#define REQUEST_MOVE_ORDER_H

#include "request/cession.h"

typedef struct {
    Offer offers[2 * MAX_SIDE]; /* the cessions that it tries before any move */
    int offer_count;
    uint8_t moves[MAX_SIDE];
    int length;
} MoveOrder;

#endif
