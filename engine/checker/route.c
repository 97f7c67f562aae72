#include "checker/route.h"

#include <stdio.h>
#include <string.h>

void route_play(Route *route, Move move) {
    route->moves[route->board.ply] = (char)('a' + move);
    board_play(&route->board, move);
    route->moves[route->board.ply] = '\0';
}

void route_undo(Route *route) {
    board_undo(&route->board, route->moves[route->board.ply - 1] - 'a');
    route->moves[route->board.ply] = route->board.ply ? '\0' : '-';
}

bool route_follow(Route *route, Geometry geometry, const char *moves) {
    *route = (Route){.moves = "-"};
    board_init(&route->board, geometry);
    for (moves += strcmp(moves, "-") == 0; *moves; moves++) {
        if (!board_can_play(&route->board, *moves - 'a')) return false;
        route_play(route, *moves - 'a');
    }
    return true;
}

void subject_format(const Route *route, char text[SUBJECT_SIZE]) {
    Geometry geometry = route->board.geometry;
    snprintf(text, SUBJECT_SIZE, "size %dx%d connect %d moves %s", geometry.width, geometry.height,
             geometry.connect, route->moves);
}

static bool is_within(int number, int least, int most) { return least <= number && number <= most; }

const char *subject_parse(Route *route, const char *text) {
    Geometry geometry;
    char moves[MOVES_SIZE + 1]; /* so that one move too many is seen, and found illegal */
    if (sscanf(text, "size %3dx%3d connect %3d moves %129s", &geometry.width, &geometry.height,
               &geometry.connect, moves) != 4)
        return "expected size, connect and moves";
    /* Past these, an identity would not tell positions apart. */
    if (!is_within(geometry.width, 3, MAX_SIDE) || !is_within(geometry.height, 3, MAX_SIDE) ||
        geometry.width * (geometry.height + 1) > MAX_CELLS)
        return "each side must be from 3 to 16, and width x (height + 1) at most 128";
    if (!is_within(geometry.connect, 3, 8)) return "connect must be from 3 to 8";
    return route_follow(route, geometry, moves) ? NULL : "the moves are illegal";
}
