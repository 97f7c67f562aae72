/* Asks what ceding alone secures for the side to move, whether or not the guide would try it. It is
 * compiled as a kernel is, and reads games in letters. For each it prints the best score of each
 * kind of cession, or NOTHING. One table serves all goals, as in the solver. */
#include <stdio.h>

#include "book/probe.h"
#define VARIANT variant_of_the_probe
#define INSTRUCTION_SET USES_portable
/* The probe has no book. */
#define book_score(book, board, score) ((void)(book), *(score) = 0)
#include "solver/kernel/prove.c" // NOLINT(bugprone-suspicious-include): for its static functions

enum { NOTHING = -99 };
enum { PLAIN, BY_CLAIMS, ON_THE_WALL, BEFORE_THE_WALL, TWO_COLUMNS, KINDS };

static bool rested_on_claims; /* the last smaller game that was searched */

static Finding cede_and_search(Search *search, const Node *node, int goal, Offer offer, int more) {
    Node smaller;
    if (!accept_offer(node, goal, offer, &smaller)) return NO_FINDING;
    int rest = goal_after(offer, goal);
    rested_on_claims = has_line_of_claims(&smaller);
    Finding found = more ? NO_FINDING : search_node(search, &smaller, rest, 0);
    Offer offers[MOST_COLUMNS];
    for (int i = more ? list_offers(&smaller, rest, offers) : 0; i-- && found.bound < rest;)
        found = cede_and_search(search, &smaller, rest, offers[i], more - 1);
    return found.bound >= rest ? after_ceding(offer, found) : NO_FINDING;
}

static void note(int *best, Finding found, int goal) {
    if (found.bound == NO_FINDING.bound) return;
    assert(found.bound >= goal);
    if (found.bound > *best) *best = found.bound;
}

static void probe_goal(Search *search, const Node *root, int goal, int best[KINDS]) {
    Offer offers[MOST_COLUMNS];
    for (int i = list_offers(root, goal, offers); i--;) {
        Finding found = cede_and_search(search, root, goal, offers[i], 0);
        int kind = found.bound == wall_score(offers[i]) ? ON_THE_WALL : BEFORE_THE_WALL;
        note(&best[offers[i].has_wall ? kind : PLAIN], found, goal);
        found = cede_and_search(search, root, goal, offers[i], 1);
        note(&best[rested_on_claims ? BY_CLAIMS : TWO_COLUMNS], found, goal);
    }
}

int main(int argc, char **argv) {
    if (argc != 4) return 2;
    Geometry geometry = {(int)strtol(argv[1], NULL, 10), (int)strtol(argv[2], NULL, 10),
                         (int)strtol(argv[3], NULL, 10)};
    shape_adopt(geometry);
    static Prover prover = {.next_poll = UINT64_MAX};
    static SolverContext context;
    context.tt = tt_create(1, &(Error){0});
    for (char game[MAX_CELLS + 2]; fgets(game, sizeof game, stdin);) {
        Board board;
        board_init(&board, geometry);
        for (const char *move = game; *move != '\n'; move++)
            board_play(&board, (Move)(*move - 'a'));
        int best[KINDS] = {NOTHING, NOTHING, NOTHING, NOTHING, NOTHING};
        for (int goal = 0; 2 * goal < CELLS - board.ply; goal++) {
            Question question = {&board, board_legal_moves(&board), .goal = goal};
            Node root;
            if (!make_root(&question, &root, &(Answer){0})) break;
            Search search;
            start_search(&search, &prover, &context, &question, &root);
            probe_goal(&search, &root, goal, best);
        }
        for (int kind = 0; kind < KINDS; kind++)
            printf("%d%c", best[kind], kind < KINDS - 1 ? ' ' : '\n');
    }
    return 0;
}
