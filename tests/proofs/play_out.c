/* Tries random pairings in random positions. Each that the checker accepts is then played against
 * every defence, as checker/pairing.h describes it. Prints how many held and how many won, first
 * on small boards and then on large ones. */
#include <stdio.h>
#include <stdlib.h>

#include "base/random.h"
#include "checker/pairing.h"
#include "checker/route.h"

enum { TRIALS_PER_GAME = 16, MOST_FAILURES = 100 };

static bool is_at(Spot spot, Move move, int row) { return spot.column == move && spot.row == row; }

static Move reply_to(const Board *board, const Pairing *pairing, Move move) {
    MoveSet spare = board_legal_moves(board);
    for (const Pair *pair = pairing->pairs; pair < pairing->pairs + pairing->count; pair++) {
        Spot a = pair->first, b = pair->second;
        int row = board->heights[move] - 1;
        if (is_at(a, move, row) && !board->cells[b.column][b.row]) return b.column;
        if (is_at(b, move, row) && !board->cells[a.column][a.row]) return a.column;
        if (pair->is_claim && board->heights[a.column] == a.row) spare &= ~(1U << a.column);
    }
    return spare ? __builtin_ctz(spare) : NO_MOVE;
}

static bool works(const Board *start, const Pairing *pairing, bool must_win) {
    for (Move move = 0; move < start->geometry.width; move++) {
        if (!board_can_play(start, move)) continue;
        Board board = *start;
        board_play(&board, move);
        if (board.result == RESULT_NONE) {
            Move reply = reply_to(&board, pairing, move);
            if (!board_can_play(&board, reply)) return false;
            board_play(&board, reply);
            if (board.result == RESULT_NONE && !works(&board, pairing, must_win)) return false;
        } else if (board.result != RESULT_DRAW) {
            return false;
        }
        if (board.result == RESULT_DRAW && must_win) return false;
    }
    return true;
}

/* Small, tall or wide, so that no rule goes untested in the rows and columns of a large board. */
static Geometry random_geometry(Random *random) {
    static const Geometry LARGE[] = {{4, 16, 4}, {5, 13, 4}, {6, 13, 4}, {7, 10, 5}, {7, 16, 5},
                                     {16, 4, 4}, {13, 5, 4}, {16, 7, 5}, {10, 9, 5}};
    if (random_below(random, 2)) return LARGE[random_below(random, sizeof LARGE / sizeof *LARGE)];
    return (Geometry){4 + random_below(random, 3), 4 + random_below(random, 3),
                      3 + !!random_below(random, 4)};
}

/* A game without a line, which backs out of dead ends. */
static Route random_game(Random *random) {
    Geometry geometry = random_geometry(random);
    int plies = geometry_cells(geometry) - 2 - (int)random_below(random, 11);
    Route route;
    route_follow(&route, geometry, "-");
    for (int tries = 0; route.board.ply < plies; tries++) {
        if (tries > 20 * MAX_CELLS) return random_game(random);
        Move move = (Move)random_below(random, geometry.width);
        if (!board_can_play(&route.board, move)) continue;
        route_play(&route, move);
        if (route.board.result == RESULT_NONE) continue;
        for (int back = 1 + (int)random_below(random, 2); back; back--) route_undo(&route);
    }
    return route;
}

/* Mostly well formed, though a cell is now and then paired twice, or across when not playable. */
static Pairing random_pairing(Random *random, const Board *board) {
    Pairing pairing = {.count = 0};
    Spot single = {-1, 0};
    for (int column = 0; column < board->geometry.width; column++)
        for (int row = board->heights[column]; row < board->geometry.height; row++) {
            Spot spot = {column, row};
            bool is_odd = !random_below(random, 30);
            if (row + 1 < board->geometry.height && random_below(random, 3)) {
                pairing.pairs[pairing.count++] =
                    (Pair){spot, {column, row + 1}, random_below(random, 4)};
                row += !is_odd;
            } else if (row == board->heights[column] || is_odd) {
                if (single.column >= 0)
                    pairing.pairs[pairing.count++] = (Pair){single, spot, false};
                single = single.column >= 0 ? (Spot){-1, 0} : spot;
            }
        }
    return pairing;
}

static void print_failure(const Route *route, const Pairing *pairing, bool must_win) {
    char subject[SUBJECT_SIZE];
    subject_format(route, subject);
    fprintf(stderr, "accepted, but fails to %s: %s [", must_win ? "win" : "hold", subject);
    for (const Pair *pair = pairing->pairs; pair < pairing->pairs + pairing->count; pair++)
        fprintf(stderr, " %c%d%c%c%d", 'a' + pair->first.column, pair->first.row + 1,
                pair->is_claim ? '<' : '~', 'a' + pair->second.column, pair->second.row + 1);
    fputs(" ]\n", stderr);
}

int main(int argc, char **argv) {
    Random random = {1};
    long accepted[2][2] = {{0}}, trials = argc > 1 ? strtol(argv[1], NULL, 10) : 0;
    int failures = 0;
    Route route;
    const Board *board = &route.board;
    for (long trial = 0; trial < trials && failures < MOST_FAILURES; trial++) {
        if (trial % TRIALS_PER_GAME == 0) route = random_game(&random);
        Pairing pairing = random_pairing(&random, board);
        bool must_win = trial % 2;
        if (pairing_flaw(board, &pairing, must_win, (Spot[MAX_SIDE]){{0}})) continue;
        accepted[board->geometry.width > 8 || board->geometry.height > 8][must_win]++;
        if (works(board, &pairing, must_win)) continue;
        print_failure(&route, &pairing, must_win);
        failures++;
    }
    printf("%ld %ld %ld %ld\n", accepted[0][0], accepted[0][1], accepted[1][0], accepted[1][1]);
    return failures ? EXIT_FAILURE : EXIT_SUCCESS;
}
