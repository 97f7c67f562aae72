/* The arguments of `go`. */
#ifndef PROTOCOL_GO_REQUEST_H
#define PROTOCOL_GO_REQUEST_H

#include "base/error.h"
#include "fourfold.h"

typedef struct {
    Limits limits;
    bool infinite, ponder;
    bool perft;
    int perft_depth;
} GoRequest;

bool go_request_parse(GoRequest *request, const Board *board, char *arguments, Error *error);

#endif
