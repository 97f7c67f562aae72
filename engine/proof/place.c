#include "proof/place.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>

/* How a smaller game ends is the solver's business, so the tree gives one up before that. */
enum { LEAST_FREE_CELLS = 6 };

Place place_at(const Route *route) {
    Place place = {.board = route->board};
    memcpy(place.steps, route->moves, MOVES_SIZE);
    return place;
}

static int top_of(const Place *place, int column) {
    Cession cession = place->cessions.of[column];
    return cession.end ? cession.base : place->board.geometry.height;
}

bool place_allows(const Place *place, Step step) {
    const Board *board = &place->board;
    if (!board_can_play(board, step.column)) return false;
    if (!is_cession(step)) return board->heights[step.column] < top_of(place, step.column);
    int base = step.cession.base, end = step.cession.end;
    return !place->cessions.are_opponents && !place->cessions.of[step.column].end &&
           board->heights[step.column] <= base && base < end && end < board->geometry.height &&
           (end - base) % 2;
}

void place_take(Place *place, Step step) {
    char *end = *place->steps == '-' ? place->steps : strchr(place->steps, '\0');
    if (is_cession(step)) {
        snprintf(end, place->steps + STEPS_SIZE - end, "+%c%d%c%d", 'a' + step.column,
                 step.cession.base + 1, step.has_wall ? '=' : '-', step.cession.end + 1);
        place->ceder = board_side_to_move(&place->board);
        place->cessions.of[step.column] = step.cession;
        place->cessions.has_wall |= step.has_wall;
    } else {
        end[0] = (char)('a' + step.column);
        end[1] = '\0';
        board_play(&place->board, step.column);
        place->cessions.are_opponents = place->ceder && !place->cessions.are_opponents;
    }
}

/* Counted from 0; MAX_SIDE if there is none. */
static uint8_t parse_row(const char **text) {
    char *end = (char *)*text;
    long row = isdigit((unsigned char)**text) ? strtol(*text, &end, 10) : 0;
    *text = end;
    return row < 1 || row > MAX_SIDE ? MAX_SIDE : row - 1;
}

Step step_parse(const char **text) {
    static const Step NO_STEP = {.column = MAX_SIDE};
    bool cedes = **text == '+';
    *text += cedes;
    if (!islower((unsigned char)**text)) return NO_STEP;
    Step step = {.column = *(*text)++ - 'a'};
    if (!cedes) return step;
    step.cession.base = parse_row(text);
    if (**text != '-' && **text != '=') return NO_STEP;
    step.has_wall = *(*text)++ == '=';
    step.cession.end = parse_row(text);
    return is_cession(step) ? step : NO_STEP;
}

bool place_follow(Place *place, Geometry geometry, const char *steps) {
    *place = (Place){.steps = "-"};
    board_init(&place->board, geometry);
    for (steps += strcmp(steps, "-") == 0; *steps;) {
        Step step = step_parse(&steps);
        if (!place_allows(place, step)) return false;
        place_take(place, step);
    }
    return true;
}

static PlaceKey key_in_order(const Place *place, bool is_mirrored) {
    Geometry geometry = place->board.geometry;
    Ceded ceded = {{0}};
    uint64_t ends = 0;
    for (int i = 0; i < geometry.width; i++) {
        ceded.rows[i] = geometry.height - top_of(place, i);
        ends = ends << 4 | place->cessions.of[is_mirrored ? geometry.width - 1 - i : i].end;
    }
    return (PlaceKey){identity_in_order(&place->board, &ceded, is_mirrored), ends,
                      2 * place->ceder + place->cessions.has_wall};
}

PlaceKey place_key(const Place *place, bool *is_mirrored) {
    PlaceKey plain = key_in_order(place, false), mirrored = key_in_order(place, true);
    *is_mirrored = memcmp(&mirrored, &plain, sizeof plain) < 0;
    return *is_mirrored ? mirrored : plain;
}

/* The ceder's opponent is given the cell under each claim at once, and may have a line by them. */
static bool ceder_has_failed(const Place *place) {
    Board worst = place->board;
    Player opponent = player_opponent(place->ceder);
    int free_cells = 0;
    for (int column = 0; column < worst.geometry.width; column++) {
        Cession cession = place->cessions.of[column];
        free_cells += top_of(place, column) - worst.heights[column];
        for (int row = cession.base; row < cession.end; row += 2) {
            worst.cells[column][row] = opponent;
            if (board_completes_line(&worst, opponent, column, row)) return true;
        }
    }
    return free_cells < LEAST_FREE_CELLS;
}

Verdict place_verdict(const Place *place, Goal goal) {
    const Board *board = &place->board;
    if (board->result != RESULT_NONE)
        return board->result == RESULT_DRAW && goal == GOAL_HOLD ? VERDICT_YES : VERDICT_NO;
    if (place->ceder && ceder_has_failed(place))
        return place->cessions.are_opponents ? VERDICT_YES : VERDICT_NO;
    for (int column = 0; column < board->geometry.width; column++)
        if (board->heights[column] < top_of(place, column) &&
            board_completes_line(board, board_side_to_move(board), column, board->heights[column]))
            return VERDICT_YES;
    return VERDICT_OPEN;
}

/* Behind a wall, holding the rest of the board wins the game. */
Task place_task(const Place *place, Goal goal, Cessions *cessions) {
    *cessions = place->cessions;
    if (cessions->has_wall) goal = cessions->are_opponents ? GOAL_WIN : GOAL_HOLD;
    return (Task){.board = place->board, .has_goal = true, .goal = (int)goal, .cessions = cessions};
}
